/** Tells a database that is unavailable from a fault in our own code. */
import type { Db } from './schema.js';

const SQLITE_FAULT = /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY|PROTOCOL|NOMEM)/;
const NETWORK_FAULT = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|NOENT|AI_)/;
/** Connection, read-only standby, login, missing database, deadlock, resources, lock, shutdown, disk. */
const POSTGRES_FAULT = /^(08|25006|28|3D|40|53|55|57|58)/;
/** pg gives these no code. */
const LOST_CONNECTION =
  /connection terminated|not queryable|trying to connect|timeout expired|database is locked/i;

/** True where the database is unreachable or busy, and the same request may work later. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  return (
    [SQLITE_FAULT, NETWORK_FAULT, POSTGRES_FAULT].some((fault) => fault.test(code)) ||
    LOST_CONNECTION.test(message)
  );
}

/** Throws unless the database answers. */
export async function ping(db: Db): Promise<void> {
  await db.selectFrom('tickets').select('run_id').limit(1).execute();
}
