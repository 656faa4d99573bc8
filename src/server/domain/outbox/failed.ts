/** What a manager sees of the webhooks and mails that have not arrived, and can do about them. */
import {
  disabledWebhooks,
  enableWebhook,
  failedDeliveries,
  findDelivery,
  lockOutbox,
  updateDelivery,
  type Delivery,
} from '../../store/outbox.js';
import type { Campaign } from '../campaign-file.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';

const LONGEST_LIST = 200;

/** Times are milliseconds since 1970. */
export interface FailedDelivery {
  /** For `retryDelivery`. */
  id: number;
  /** The `webhook-id` that the receiver sees. */
  eventId: string;
  channel: 'webhook' | 'email';
  /** The hook's URL, or the address. */
  target: string;
  /** Such as `lead.created`. A mail's is `code` or `confirm`. */
  type: string;
  createdAt: number;
  tries: number;
  /** Null where it was never tried, since its hook is disabled. */
  failedAt: number | null;
  error: string;
  /** Null where only `retryDelivery` will send it. */
  nextTryAt: number | null;
}

const isConfigured = ({ webhooks, email }: Campaign, { channel, target }: Delivery): boolean =>
  channel === 'email' ? !!email : !!webhooks?.some(({ url }) => url === target);

/** Newest first. Those that will be tried again are included. */
export async function listFailedDeliveries(
  { campaign, store }: CampaignContext,
  limit = LONGEST_LIST,
): Promise<FailedDelivery[]> {
  const disabled = await disabledWebhooks(store.db, campaign.name);
  return (await failedDeliveries(store.db, campaign.name, limit)).map((row) => ({
    id: row.id,
    eventId: row.event_id,
    channel: row.channel,
    target: row.channel === 'email' ? row.email! : row.target,
    type: row.type,
    createdAt: row.created_at,
    tries: row.tries,
    failedAt: row.failed_at,
    error: row.error ?? 'The hook is disabled, since it answered 410.',
    nextTryAt: isConfigured(campaign, row) && !disabled.includes(row.target) ? row.due_at : null,
  }));
}

/** Makes a delivery due at once, for the running server to send. A disabled hook is enabled, and gets all that waited. */
export function retryDelivery({ campaign, store, now }: CampaignContext, id: number): Promise<void> {
  return store.write(async (transaction) => {
    await lockOutbox(transaction, campaign.name);
    const delivery = await findDelivery(transaction, campaign.name, id);
    if (!delivery) throw new RequestError('not-found', 'That delivery has arrived since, or was erased.');
    if (!isConfigured(campaign, delivery)) {
      const missing = delivery.channel === 'email' ? 'the key email' : `the webhook ${delivery.target}`;
      throw new RequestError('not-found', `The campaign file no longer has ${missing}.`);
    }
    await enableWebhook(transaction, campaign.name, delivery.target);
    await updateDelivery(transaction, id, { due_at: now() });
  });
}
