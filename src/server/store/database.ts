/** Opens the store: PostgreSQL where there is a URL, and otherwise the campaign's SQLite file. */
import { Kysely, PostgresAdapter } from 'kysely';
import { migrate } from './migrations.js';
import { postgresDialect } from './postgres.js';
import type { Db, DialectName, Schema, Write } from './schema.js';
import { createWriter } from './sqlite-writer.js';
import { sqliteDialect } from './sqlite.js';

export interface Store {
  db: Db;
  dialect: DialectName;
  write: Write;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** DATABASE_URL by default. Empty means SQLite. */
  databaseUrl?: string;
  /**
   * For a server: how long one query or transaction may hold a PostgreSQL connection, with no limit by default.
   * Once it is given, SQLite waits for a lock without stopping the thread.
   */
  timeoutMs?: number;
}

async function connect(path: string, url: string | undefined, timeoutMs?: number): Promise<Db> {
  const dialect = url ? postgresDialect(url, timeoutMs) : await sqliteDialect(path);
  return new Kysely<Schema>({ dialect });
}

/** The store, with its tables brought up to date. A failure's message is for the person who runs it, and holds no password. */
export async function openStore(
  { database }: { database: string },
  { databaseUrl = process.env.DATABASE_URL, timeoutMs }: StoreOptions = {},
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
  if (databaseUrl && timeoutMs) {
    await db.destroy();
    db = await connect(database, databaseUrl, timeoutMs);
  }
  const write: Write =
    !databaseUrl && timeoutMs
      ? await createWriter(db)
      : (work): ReturnType<typeof work> => db.transaction().execute(work);
  return { db, dialect, write, close: () => db.destroy() };
}

export const isPostgres = (db: Db): boolean => db.getExecutor().adapter instanceof PostgresAdapter;
