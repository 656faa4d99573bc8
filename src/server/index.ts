/** `arcade-elements/server`: the campaign server as a Fetch handler, to mount in a Node site. */
import { parseCampaign, readCampaignFile } from './domain/campaign-file.js';
import { openHandler } from './http/handler.js';

export interface ServerOptions {
  /** A postgres:// URL. DATABASE_URL by default; empty means the campaign's SQLite file. */
  databaseUrl?: string;
  /** Takes the log, a line of JSON at a time. Standard output by default, and `false` for none. */
  log?: { write(line: string): unknown } | false;
  /** The clock, in milliseconds since 1970. */
  now?: () => number;
}

/** Who sent a request. Without this or a trusted proxy, all clients share one flood limit. */
export interface Client {
  address?: string;
  /** Node's own request, as @hono/node-server passes it. */
  incoming?: { socket: { remoteAddress?: string } };
}

export interface CampaignServer {
  /** Answers `/health` and `/campaigns/<name>/…`. */
  fetch(request: Request, client?: Client): Promise<Response>;
  /** Finishes the requests in hand, then lets go of the database and the workers. */
  close(): Promise<void>;
}

/** `campaign` is the path of a campaign file, or what one would hold. A mistake in it rejects, naming the key. */
export async function createCampaignServer(
  campaign: string | object,
  options?: ServerOptions,
): Promise<CampaignServer> {
  return openHandler(
    typeof campaign === 'string' ? await readCampaignFile(campaign) : parseCampaign(campaign),
    options,
  );
}
