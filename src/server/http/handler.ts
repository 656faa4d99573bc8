/** Puts a campaign's store, workers and routes together, and takes them apart again. */
import { pino } from 'pino';
import { createApp } from './app.js';
import type { Campaign } from '../domain/campaign-file.js';
import type { CampaignServer, ServerOptions } from '../index.js';
import { openStore } from '../store/database.js';
import { createVerifier } from '../verifier.js';

/** Inside the ten seconds for which a browser waits. */
const DATABASE_PATIENCE_MS = 8000;

export async function openHandler(
  campaign: Campaign,
  { databaseUrl, log, now = Date.now }: ServerOptions = {},
): Promise<CampaignServer> {
  const store = await openStore(campaign, { databaseUrl, patienceMs: DATABASE_PATIENCE_MS });
  const verifier = createVerifier(campaign.limits);
  const logger = pino({ enabled: log !== false, base: { campaign: campaign.name } }, log || process.stdout);
  const app = createApp({ campaign, store, verifier, now }, logger);
  const answering = new Set<Promise<Response>>();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.allSettled(answering);
    await Promise.all([verifier.close(), store.close()]);
  }

  return {
    async fetch(request, client): Promise<Response> {
      const address = client?.address ?? client?.incoming?.socket.remoteAddress;
      const answer = Promise.resolve(app.fetch(request, { address, isClosing: !!closing }));
      answering.add(answer);
      return answer.finally(() => answering.delete(answer));
    },
    close: () => (closing ??= close()),
  };
}
