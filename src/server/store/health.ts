/** Tells a database that is unavailable from a fault in our own code. */
import { randomBytes, randomUUID } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import type { Db, Write } from './schema.js';

const SQLITE_FAULT = /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY|PROTOCOL|NOMEM)/;
const NETWORK_FAULT = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|NOENT|NOSPC|AI_)|CERT|LEAF_SIGNATURE/;
/** Connection, read-only standby, login, missing database, deadlock, resources, lock, shutdown, disk. */
const POSTGRES_FAULT = /^(08|25006|28|3D|40|53|55|57|58)/;
/** pg gives these no code. */
const LOST_CONNECTION =
  /connection terminated|not queryable|trying to connect|timeout expired|database is locked/i;

/** Reads still work after these: a full or failing disk, or a database that has become read-only. */
const WRITE_FAULT = /^(SQLITE_(IOERR|FULL|READONLY)|25006|53100|58)/;

const MIN_FREE_BYTES = 1_000_000;
/** More than a usual request writes, so that it does not fit in the room that a failed one left. */
const TRIAL_BYTES = 250_000;

/** True where the database is unreachable or busy, and the same request may work later. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  return (
    [SQLITE_FAULT, NETWORK_FAULT, POSTGRES_FAULT].some((fault) => fault.test(code)) ||
    LOST_CONNECTION.test(message)
  );
}

/** PostgreSQL ended this transaction so that another could go on. */
export const isDeadlock = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === '40P01';

/** Writes a row of no campaign, and deletes it. Its text is random, so that it cannot be compressed. */
async function tryWriting(transaction: Db): Promise<void> {
  const row = { campaign: '', player: randomUUID(), nickname: randomBytes(TRIAL_BYTES / 2).toString('hex') };
  await transaction.insertInto('players').values(row).execute();
  await transaction
    .deleteFrom('players')
    .where('campaign', '=', '')
    .where('player', '=', row.player)
    .execute();
}

async function checkFreeSpace(path: string): Promise<void> {
  const { blocks, bavail, bsize } = await statfs(path);
  // Some network and virtual file systems report no size at all.
  if (blocks && bavail * bsize < MIN_FREE_BYTES)
    throw Object.assign(new Error('The disk is full.'), { code: 'ENOSPC' });
}

/**
 * Returns `write`, watched for faults, and the check behind /health. `path` is the SQLite file.
 * The check writes only after a write has failed, and until one of its own succeeds.
 */
export function watchHealth(
  db: Db,
  write: Write,
  path?: string,
): { write: Write; checkHealth(): Promise<void> } {
  let hasWriteFailed = false;
  let trial: Promise<void> | undefined;
  return {
    write: (work) =>
      write(work).catch((error) => {
        hasWriteFailed ||= WRITE_FAULT.test(error?.code);
        throw error;
      }),
    async checkHealth(): Promise<void> {
      await db.selectFrom('tickets').select('run_id').limit(1).execute();
      if (path) await checkFreeSpace(path);
      if (!hasWriteFailed) return;
      await (trial ??= write(tryWriting).finally(() => (trial = undefined)));
      hasWriteFailed = false;
    },
  };
}
