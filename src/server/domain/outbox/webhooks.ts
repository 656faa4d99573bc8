/** Posts events as Standard Webhooks. */
import { createHmac } from 'node:crypto';
import { campaignError, readSecret, type Campaign } from '../campaign-file.js';
import { DeliveryError, type Sender } from './queue.js';

const CONCURRENCY = 16;
const TIMEOUT_MS = 15_000;
/** The least that the standard allows. */
const SHORTEST_KEY_BYTES = 24;

function readKey(campaign: Campaign, key: string, variable: string): Buffer {
  const [, base64 = ''] =
    /^whsec_([A-Za-z\d+/]+={0,2})$/.exec(readSecret(campaign, key, variable).trim()) ?? [];
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length >= SHORTEST_KEY_BYTES) return bytes;
  const reason = `${variable} must hold whsec_ and then ${SHORTEST_KEY_BYTES} or more random bytes in base64, such as \`openssl rand -base64 32\` prints`;
  throw campaignError(`The campaign ${campaign.name}`, [[key, reason]]);
}

function refusalOf(status: number): DeliveryError {
  if (status === 410) return new DeliveryError('It answered 410, so the hook is disabled.', true);
  const isRedirect = status >= 300 && status < 400;
  return new DeliveryError(`It answered ${status}${isRedirect ? ', and redirects are not followed' : ''}.`);
}

/** Throws where a secret is missing or malformed. `now` dates each try. */
export const createWebhookSenders = (campaign: Campaign, now: () => number): Sender[] =>
  (campaign.webhooks ?? []).map(({ url, secretEnv }, index) => {
    const key = readKey(campaign, `webhooks[${index}].secretEnv`, secretEnv);
    return {
      url,
      concurrency: CONCURRENCY,
      timeoutMs: TIMEOUT_MS,
      async send({ event_id: id, payload }, signal): Promise<void> {
        const timestamp = String(Math.floor(now() / 1000));
        const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${payload}`).digest('base64');
        const response = await fetch(url, {
          method: 'POST',
          headers: {
            'content-type': 'application/json',
            'user-agent': 'arcade-elements',
            'webhook-id': id,
            'webhook-timestamp': timestamp,
            'webhook-signature': `v1,${signature}`,
          },
          body: payload,
          redirect: 'manual',
          signal,
        }).catch((error: Error) => {
          const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
          throw new DeliveryError(`It cannot be reached: ${message || code}.`);
        });
        // The status is the whole answer, whatever becomes of the body.
        await response.body?.cancel().catch(() => {});
        if (!response.ok) throw refusalOf(response.status);
      },
    };
  });
