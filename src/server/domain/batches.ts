/** Lets requests that come together share their statements, their transaction and its wait for the disk. */
import { isDeadlock, isOutage } from '../store/health.js';

const LARGEST_BATCH = 64;
/** The longest that a batch waits for items that are still being prepared. */
const GATHER_MS = 10;

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Returns a function that takes an item still being prepared, and answers once its batch is done.
 * `handle` takes all of its items or none, and answers in their order. No two items of a batch have the same key.
 */
export function createBatcher<Item, Answer>(
  handle: (items: Item[]) => Promise<Answer[]>,
  keyOf?: (item: Item) => string,
): (prepared: Promise<Item>) => Promise<Answer> {
  type Batch = Waiting<Item, Answer>[];
  let waiting: Batch = [];
  let preparing = 0;
  let isRunning = false;
  let timer: NodeJS.Timeout | undefined;

  function takeBatch(): Batch {
    const batch = new Map<unknown, Waiting<Item, Answer>>();
    const later: Batch = [];
    for (const entry of waiting) {
      const key = keyOf?.(entry.item) ?? entry;
      if (batch.has(key) || batch.size === LARGEST_BATCH) later.push(entry);
      else batch.set(key, entry);
    }
    waiting = later;
    return [...batch.values()];
  }

  async function runBatch(batch: Batch): Promise<void> {
    try {
      const answers = await handle(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(answers[index]!));
    } catch (error) {
      // Those behind would each wait out the same outage in turn.
      if (isOutage(error) && !isDeadlock(error))
        for (const { reject } of [...batch, ...waiting.splice(0)]) reject(error);
      else if (batch.length === 1) batch[0]!.reject(error);
      // One bad item must not fail the others.
      else await Promise.all(batch.map((entry) => runBatch([entry])));
    }
  }

  async function runNext(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    isRunning = true;
    await runBatch(takeBatch());
    isRunning = false;
    schedule();
  }

  function schedule(): void {
    if (isRunning || !waiting.length) return;
    // Starting once half are ready lets the others be prepared while these are handled.
    if (waiting.length < Math.min(preparing, LARGEST_BATCH)) timer ??= setTimeout(runNext, GATHER_MS);
    else void runNext();
  }

  return (prepared) =>
    new Promise((resolve, reject) => {
      preparing++;
      void prepared
        .then((item) => waiting.push({ item, resolve, reject }), reject)
        .then(() => {
          preparing--;
          schedule();
        });
    });
}
