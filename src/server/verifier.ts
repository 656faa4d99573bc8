/** Verifies replays on worker threads: once for each run, with clients taking turns in a queue that can be full. */
import { Piscina } from 'piscina';
import QuickLRU from 'quick-lru';
import { range, secondsToTicks } from '../core/math.js';
import type { ResultRequest } from '../protocol/messages.js';
import type { Verdict } from '../rules.js';
import type { Limits } from './domain/campaign-file.js';
import { createFairQueue } from './domain/fair-queue.js';
import { RequestError } from './domain/request-error.js';
import { sha256 } from './domain/sha256.js';
import { workerOptions } from './worker-options.js';

const BUSY_RETRY_MS = 2000;
/** A verdict is needed until its run is stored, which a database outage may delay. */
const REMEMBERED_RUNS = 5000;
/** Bounds the memory of waiting replays. Small ones are bounded by the queue's length, and are still taken. */
const MAX_HELD_CHARACTERS = 25_000_000;
const SMALL_REPLAY_CHARACTERS = 20_000;
/** A worker is handed several short replays at once, so that it need not wait for this thread between them. */
const SHORT_REPLAYS_AT_ONCE = 8;
const SHORT_REPLAY_TICKS = secondsToTicks(75);

type SentReplay = ResultRequest['replay'];

interface Sender {
  runId: string;
  client: string;
}

interface Verification {
  fingerprint: string;
  verdict: Promise<Verdict>;
}

export interface VerifierPool {
  /** The replay must already agree with the run's ticket. */
  verify(replay: SentReplay, sender: Sender): Promise<Verdict>;
  close(): Promise<void>;
}

const busy = (): RequestError =>
  new RequestError('busy', 'Too many runs are waiting to be checked. Send it again shortly.', BUSY_RETRY_MS);

export function createVerifierPool({ workers, verificationQueue }: Limits): VerifierPool {
  const pool = new Piscina<object, Verdict>({
    ...workerOptions('verify-worker'),
    minThreads: workers,
    maxThreads: workers,
    recordTiming: false,
    concurrentTasksPerWorker: SHORT_REPLAYS_AT_ONCE,
  });
  // A worker that dies is replaced, and its task is rejected; without a listener, this would end the process.
  pool.on('error', () => {});
  // Node 20 aborts the process if a worker is stopped while it loads its code. Each has loaded once it has answered.
  const started = Promise.allSettled(range(workers).map(() => pool.run({})));
  const queue = createFairQueue(workers, verificationQueue);
  const verifications = new QuickLRU<string, Verification>({ maxSize: REMEMBERED_RUNS });
  let heldCharacters = 0;

  async function verifyOnce(replay: SentReplay, { runId, client }: Sender): Promise<Verdict> {
    // The rest of a replay has been compared with its ticket.
    const fingerprint = sha256(`${replay.version} ${replay.ticks} ${replay.inputs}`);
    for (let earlier; (earlier = verifications.get(runId));) {
      if (earlier.fingerprint === fingerprint) return earlier.verdict;
      if ((await earlier.verdict).valid)
        throw new RequestError('ticket-used', 'This run already has another result.');
      // An invalid replay does not use up the ticket.
      if (verifications.get(runId) === earlier) break;
    }
    if (!queue.hasRoomFor(client)) throw busy();
    const isShort = replay.ticks <= SHORT_REPLAY_TICKS && replay.inputs.length <= SMALL_REPLAY_CHARACTERS;
    const verdict = queue.run(client, isShort ? 1 / SHORT_REPLAYS_AT_ONCE : 1, () => pool.run(replay));
    verifications.set(runId, { fingerprint, verdict });
    verdict.catch(() => verifications.delete(runId));
    return verdict;
  }

  return {
    async verify(replay, sender): Promise<Verdict> {
      const { length } = replay.inputs;
      if (length > SMALL_REPLAY_CHARACTERS && heldCharacters + length > MAX_HELD_CHARACTERS) throw busy();
      heldCharacters += length;
      try {
        return await verifyOnce(replay, sender);
      } finally {
        heldCharacters -= length;
      }
    },
    close: () => started.then(() => pool.destroy()),
  };
}
