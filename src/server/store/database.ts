/** Opens the store: PostgreSQL where there is a URL, and else the campaign's SQLite file. */
import { Kysely, PostgresAdapter, sql } from 'kysely';
import { migrate } from './migrations.js';
import type { Db, DialectName, Schema } from './schema.js';

export interface Store {
  db: Db;
  dialect: DialectName;
  /** One transaction, durable once it resolves. Inside it use only its argument: SQLite has one connection. */
  write<Result>(work: (transaction: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** DATABASE_URL by default. Empty means SQLite. */
  databaseUrl?: string;
  /**
   * For a server: how long one query or transaction may hold a PostgreSQL connection, with no limit by default.
   * Once it is given, SQLite waits for a lock without stopping the thread.
   */
  patienceMs?: number;
}

/** Only the driver in use is loaded, so the other need not be installed. */
async function connect(path: string, url: string | undefined, patienceMs?: number): Promise<Db> {
  const dialect = url
    ? (await import('./postgres.js')).postgresDialect(url, patienceMs)
    : (await import('./sqlite.js')).sqliteDialect(path);
  return new Kysely<Schema>({ dialect });
}

/** The store, with its tables brought up to date. A failure's message is for the person who runs it, and holds no password. */
export async function openStore(
  { database }: { database: string },
  { databaseUrl = process.env.DATABASE_URL, patienceMs }: StoreOptions = {},
): Promise<Store> {
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new Error('DATABASE_URL must begin with postgres://. Leave it unset to use SQLite.');
  const dialect = databaseUrl ? 'postgres' : 'sqlite';
  let db = await connect(database, databaseUrl);
  try {
    await migrate(db, dialect);
  } catch (cause) {
    await db.destroy().catch(() => {});
    const { message, code } = cause as NodeJS.ErrnoException;
    const place = databaseUrl ? 'at DATABASE_URL' : database;
    throw new Error(`The database ${place} cannot be opened: ${message || code}.`, { cause });
  }
  // A migration may take longer than a request is allowed to.
  if (databaseUrl && patienceMs) {
    await db.destroy();
    db = await connect(database, databaseUrl, patienceMs);
  }
  const write: Store['write'] =
    !databaseUrl && patienceMs
      ? await (await import('./sqlite-writer.js')).createWriter(db)
      : (work): ReturnType<typeof work> => db.transaction().execute(work);
  return { db, dialect, write, close: () => db.destroy() };
}

export const isPostgres = (db: Db): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/**
 * Until this transaction ends, others that ask for the same lock wait. Take a player's before an email's.
 * SQLite has one writer at a time, and needs none.
 */
export async function lock(
  transaction: Db,
  campaign: string,
  kind: 'player' | 'email',
  name: string,
): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select pg_advisory_xact_lock(hashtextextended(${`${campaign} ${kind} ${name}`}, 0))`.execute(
    transaction,
  );
}

const SQLITE_FAULT = /^SQLITE_(BUSY|LOCKED|IOERR|FULL|CANTOPEN|READONLY|PROTOCOL|NOMEM)/;
const NETWORK_FAULT = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|NOENT|AI_)/;
/** Connection, read-only standby, login, missing database, deadlock, resources, lock, shutdown, disk. */
const POSTGRES_FAULT = /^(08|25006|28|3D|40|53|55|57|58)/;
/** pg gives these no code. */
const LOST_CONNECTION =
  /connection terminated|not queryable|trying to connect|timeout expired|database is locked/i;

/** True where the database is away or busy, and the same request may work later. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  return (
    [SQLITE_FAULT, NETWORK_FAULT, POSTGRES_FAULT].some((fault) => fault.test(code)) ||
    LOST_CONNECTION.test(message)
  );
}
