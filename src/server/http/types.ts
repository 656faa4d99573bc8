/** The public types of `arcade-elements/server`. */

export interface ServerOptions {
  /** A postgres:// URL. DATABASE_URL by default; empty means the campaign's SQLite file. */
  databaseUrl?: string;
  /** Opens the manager's page at /admin, with 12 characters or more. ADMIN_PASSWORD by default; empty means no page. */
  adminPassword?: string;
  /** Takes the log, a line of JSON at a time. Standard output by default, and `false` for none. */
  log?: { write(line: string): unknown } | false;
  /** The clock, in milliseconds since 1970. */
  now?: () => number;
}

/** Who sent a request. Without this or a trusted proxy, all clients share one rate limit. */
export interface Client {
  address?: string;
  /** Node's own request, as @hono/node-server passes it. */
  incoming?: { socket: { remoteAddress?: string } };
}

export interface CampaignServer {
  /** Answers `/health`, `/campaigns/<name>/…` and, with a password, `/admin`. */
  fetch(request: Request, client?: Client): Promise<Response>;
  /** Finishes the requests in flight, then closes the database and the workers. */
  close(): Promise<void>;
}
