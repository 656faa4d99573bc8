/** Opens a campaign's store, workers and routes as one Fetch handler, and closes them. */
import { pino } from 'pino';
import { openAdmin } from '../admin/app.js';
import { checkPasswordLength } from '../domain/admin/sessions.js';
import { createApp } from './app.js';
import { startBackground } from './background.js';
import type { Campaign } from '../domain/campaign-file.js';
import { readIdentityKey } from '../domain/identity.js';
import { createMailSender, readSmtpUrl } from '../domain/mail/smtp.js';
import { loadMailTexts } from '../domain/mail/texts.js';
import { createWebhookSenders } from '../domain/outbox/webhooks.js';
import type { CampaignServer, ServerOptions } from './types.js';
import { openStore } from '../store/database.js';
import { createVerifierPool } from '../verifier.js';

/** Inside the ten seconds for which a browser waits. */
const DATABASE_TIMEOUT_MS = 8000;
/** What RFC 7518 asks of an HS256 key. */
const SAFE_KEY_BYTES = 32;

export async function openHandler(
  campaign: Campaign,
  { databaseUrl, adminPassword = process.env.ADMIN_PASSWORD, log, now = Date.now }: ServerOptions = {},
): Promise<CampaignServer> {
  if (adminPassword) checkPasswordLength(adminPassword);
  const identityKey = readIdentityKey(campaign);
  const senders = createWebhookSenders(campaign, now);
  const smtpUrl = readSmtpUrl(campaign);
  const mailTexts = loadMailTexts(campaign);
  const store = await openStore(campaign, { databaseUrl, timeoutMs: DATABASE_TIMEOUT_MS });
  const verifierPool = createVerifierPool(campaign.limits);
  const logger = pino({ enabled: log !== false, base: { campaign: campaign.name } }, log || process.stdout);
  if (identityKey && identityKey.length < SAFE_KEY_BYTES)
    logger.warn(
      `identity.secretEnv: a secret of under ${SAFE_KEY_BYTES} bytes may be guessed from one token`,
    );
  const admin = adminPassword
    ? openAdmin({ campaign, store, now, password: adminPassword }, databaseUrl)
    : undefined;
  const context = { campaign, store, verifierPool, now, identityKey, mailTexts };
  const app = createApp(context, logger, admin?.routes);
  if (smtpUrl) senders.push(createMailSender(context, smtpUrl));
  const background = startBackground(context, senders, logger);
  const inFlight = new Set<Promise<Response>>();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.allSettled(inFlight);
    await admin?.close();
    await background.close();
    await Promise.all([verifierPool.close(), store.close()]);
  }

  return {
    async fetch(request, client): Promise<Response> {
      const address = client?.address ?? client?.incoming?.socket.remoteAddress;
      const env = { address, isClosing: !!closing, isFromNode: !!client?.incoming };
      const response = Promise.resolve(app.fetch(request, env));
      inFlight.add(response);
      return response.finally(() => {
        inFlight.delete(response);
        if (request.method === 'POST') background.wake();
      });
    },
    close: () => (closing ??= close()),
  };
}
