/** SQLite waits for another process's lock by stopping the thread, which would stop every other request too. */
import { setTimeout as wait } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db, Write } from './schema.js';
import { BUSY_TIMEOUT_MS } from './sqlite.js';

const PAUSE_MS = 5;

const isBusy = (error: unknown): boolean => /database is locked/.test(String(error));

/** Writes are queued, and retry the lock on a timer while reads go on. */
export async function createWriter(db: Db): Promise<Write> {
  await sql.raw(`pragma busy_timeout = ${PAUSE_MS}`).execute(db);
  let queue: Promise<unknown> = Promise.resolve();
  let committedAt = -Infinity;

  async function writeWhenFree<Result>(
    work: (transaction: Db) => Promise<Result>,
    queuedAt: number,
  ): Promise<Result> {
    for (; ; await wait(PAUSE_MS)) {
      try {
        const result = await db.transaction().execute(work);
        committedAt = performance.now();
        return result;
      } catch (error) {
        // Time spent in a queue that was moving is no sign of a fault.
        if (!isBusy(error) || performance.now() - Math.max(queuedAt, committedAt) > BUSY_TIMEOUT_MS)
          throw error;
      }
    }
  }

  return (work) => {
    const queuedAt = performance.now();
    const written = queue.then(() => writeWhenFree(work, queuedAt));
    queue = written.catch(() => {});
    return written;
  };
}
