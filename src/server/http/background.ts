/** What a running server does beside answering requests: it empties the outbox, and erases what has expired. */
import { setMaxListeners } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { CampaignContext } from '../domain/context.js';
import { sendDue, type Sender } from '../domain/outbox/queue.js';
import { eraseExpiredData } from '../domain/retention.js';

/** Retries come due, and commands and other copies write too, with nothing to tell this process. */
const POLL_MS = 1000;
/** Lets a busy server's events gather, so that they share their two commits. */
const GATHER_MS = 20;
const ERASE_EVERY_MS = 3_600_000;
/** For a try that is under way at shutdown. One that is cut short may arrive twice. */
const STOP_GRACE_MS = 2000;

export interface Background {
  /** Something may have been queued. */
  wake(): void;
  close(): Promise<void>;
}

export function startBackground(context: CampaignContext, senders: Sender[], log: Logger): Background {
  const closing = new AbortController();
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);

  async function send(sender: Sender): Promise<void> {
    while (!closing.signal.aborted) {
      const outcomes = await sendDue(context, sender, cutOff.signal);
      if (!outcomes) return;
      for (const { delivery, failure } of outcomes) {
        const { event_id: id, channel, type, tries } = delivery;
        if (failure && failure !== 'stopped')
          log.warn({ id, channel, type, tries: tries + 1, error: failure.summary }, 'A delivery failed');
      }
      if (outcomes.length < sender.concurrency) return;
      await wait(0);
    }
  }

  let eraseAt = -Infinity;
  async function erase(): Promise<void> {
    if (context.now() < eraseAt) return;
    const startedAt = context.now();
    await eraseExpiredData(context, closing.signal);
    eraseAt = startedAt + ERASE_EVERY_MS;
  }

  const jobs = senders.map((sender) => (): Promise<void> => send(sender));
  if (context.campaign.retentionDays) jobs.push(erase);
  const running = new Map<() => Promise<void>, Promise<void>>();
  const wanted = new Set<() => Promise<void>>();

  async function run(job: () => Promise<void>): Promise<void> {
    try {
      while (wanted.has(job)) {
        await wait(GATHER_MS);
        wanted.delete(job);
        if (!closing.signal.aborted) await job();
      }
    } catch (error) {
      // Its message may quote the values of a query. The next poll tries again.
      const { name, code } = error as NodeJS.ErrnoException;
      if (!closing.signal.aborted)
        log.error({ name, code }, job === erase ? 'Erasing expired data failed' : 'The outbox failed');
    }
    running.delete(job);
  }

  function wake(): void {
    if (closing.signal.aborted) return;
    for (const job of jobs) {
      wanted.add(job);
      if (!running.has(job)) running.set(job, run(job));
    }
  }

  const poll = jobs.length ? setInterval(wake, POLL_MS).unref() : undefined;
  wake();

  return {
    wake,
    async close(): Promise<void> {
      clearInterval(poll);
      closing.abort();
      const grace = setTimeout(() => cutOff.abort(), STOP_GRACE_MS);
      await Promise.all(running.values());
      clearTimeout(grace);
    },
  };
}
