/** `arcade-elements/server`: the campaign server as a Fetch handler, to mount in a Node site. */
import { parseCampaign, readCampaignFile } from './domain/campaign-file.js';
import { openHandler } from './http/handler.js';
import type { CampaignServer, ServerOptions } from './http/types.js';

export type { CampaignServer, Client, ServerOptions } from './http/types.js';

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
