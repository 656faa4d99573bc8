/** Takes deliveries from the outbox, tries them, and records what happened. Copies of the server share the work. */
import {
  deleteDelivery,
  disableWebhook,
  dueDeliveries,
  findDelivery,
  lockOutbox,
  updateDelivery,
  type Delivery,
} from '../../store/outbox.js';
import type { Db } from '../../store/schema.js';
import type { CampaignContext } from '../context.js';

const MINUTE_MS = 60_000;
/** The wait after each failed try, as Standard Webhooks suggests. */
const RETRY_MS = [
  5000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * 60 * MINUTE_MS),
];
const LONGEST_ERROR = 300;

/** Why a try failed. Its message is for the manager. */
export class DeliveryError extends Error {
  /** No later try can work: the hook is gone, or the address does not exist. */
  readonly isFinal: boolean;
  /** For the log, where the message may quote an address. */
  readonly summary: string;

  constructor(message: string, isFinal = false, summary = message) {
    super(message);
    this.summary = summary;
    this.isFinal = isFinal;
  }
}

export interface Sender {
  /** A hook's. Mail has none. */
  url?: string;
  /** How many deliveries it may have under way at once. */
  concurrency: number;
  timeoutMs: number;
  /** Called as a delivery is taken. Returns a later time, if it must wait until then. */
  postpone?(transaction: Db, delivery: Delivery, now: number): Promise<number | undefined>;
  /** Resolves once the receiver has accepted it. */
  send(delivery: Delivery, signal: AbortSignal): Promise<void>;
}

export interface Outcome {
  delivery: Delivery;
  /** `stopped` is a try that the server's own shutdown cut short, which does not count. */
  failure?: DeliveryError | 'stopped';
}

/** Each is put off for longer than a try can take, so that it comes due again only if this process dies. */
function takeDue({ campaign, store, now }: CampaignContext, sender: Sender): Promise<Delivery[]> {
  return store.write(async (transaction) => {
    await lockOutbox(transaction, campaign.name);
    const time = now();
    const taken = [];
    const queue = { campaign: campaign.name, url: sender.url };
    for (const delivery of await dueDeliveries(transaction, queue, time, sender.concurrency)) {
      const later = await sender.postpone?.(transaction, delivery, time);
      await updateDelivery(transaction, delivery.id, { due_at: later ?? time + 2 * sender.timeoutMs });
      if (!later) taken.push(delivery);
    }
    return taken;
  });
}

async function attempt(sender: Sender, delivery: Delivery, stop: AbortSignal): Promise<Outcome> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, sender.timeoutMs);
  stop.addEventListener('abort', abort);
  try {
    stop.throwIfAborted();
    await sender.send(delivery, request.signal);
    return { delivery };
  } catch (error) {
    if (stop.aborted) return { delivery, failure: 'stopped' };
    if (request.signal.aborted)
      return { delivery, failure: new DeliveryError(`No answer in ${sender.timeoutMs / 1000} seconds.`) };
    return {
      delivery,
      failure:
        error instanceof DeliveryError
          ? error
          : new DeliveryError(String(error), false, (error as Error).name),
    };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}

async function record(transaction: Db, { delivery, failure }: Outcome, now: number): Promise<void> {
  const { id, campaign, channel, target } = delivery;
  if (!failure) return deleteDelivery(transaction, id);
  if (failure === 'stopped') return updateDelivery(transaction, id, { due_at: now });
  // It may have been erased meanwhile, or tried by another copy.
  const current = await findDelivery(transaction, campaign, id);
  if (current?.tries !== delivery.tries) return;
  const disablesHook = failure.isFinal && channel === 'webhook';
  if (disablesHook) await disableWebhook(transaction, campaign, target);
  // What a disabled hook refused goes out with the rest, once it is enabled.
  const waitMs = disablesHook ? 0 : failure.isFinal ? undefined : RETRY_MS[delivery.tries];
  await updateDelivery(transaction, id, {
    tries: delivery.tries + 1,
    failed_at: now,
    error: failure.message.replace(/\p{C}+/gu, ' ').slice(0, LONGEST_ERROR),
    due_at: waitMs === undefined ? null : now + waitMs,
  });
}

/** Tries one batch. Returns nothing where nothing was due. No transaction is open while a receiver is awaited. */
export async function sendDue(
  context: CampaignContext,
  sender: Sender,
  stop: AbortSignal,
): Promise<Outcome[] | undefined> {
  const { campaign, store, now } = context;
  // Most looks find nothing, and should not take the write lock.
  if (!(await dueDeliveries(store.db, { campaign: campaign.name, url: sender.url }, now(), 1)).length)
    return undefined;
  const taken = await takeDue(context, sender);
  const outcomes = await Promise.all(taken.map((delivery) => attempt(sender, delivery, stop)));
  await store.write(async (transaction) => {
    await lockOutbox(transaction, campaign.name);
    for (const outcome of outcomes) await record(transaction, outcome, now());
  });
  // That event was the last row to name the person.
  if (outcomes.some(({ delivery, failure }) => delivery.type === 'person.erased' && !failure))
    await store.clearDeleted();
  return outcomes;
}
