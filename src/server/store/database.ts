/** Opens the store: PostgreSQL where there is a URL, and otherwise the campaign's SQLite file. */
import { Kysely } from 'kysely';
import { watchHealth } from './health.js';
import { migrate } from './migrations.js';
import { connectionAdvice, postgresDialect } from './postgres.js';
import type { Db, DialectName, Schema, Write } from './schema.js';
import { createWriter } from './sqlite-writer.js';
import { sqliteFile } from './sqlite.js';

export interface Store {
  db: Db;
  dialect: DialectName;
  write: Write;
  /** Throws unless the database answers, and has room to write. */
  checkHealth(): Promise<void>;
  /** Leaves no copy of deleted rows in SQLite's files. False while another program's long read prevents that. */
  clearDeleted(): Promise<boolean>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** DATABASE_URL by default. Empty means SQLite. */
  databaseUrl?: string;
  /**
   * For a server: how long one query or transaction may hold a PostgreSQL connection, with no limit by default.
   * Once it is given, SQLite waits for a lock without stopping the thread, and this process makes the checkpoints.
   */
  timeoutMs?: number;
}

export function checkDatabaseUrl(databaseUrl: string | undefined): void {
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new Error('DATABASE_URL must begin with postgres://. Leave it unset to use SQLite.');
}

/** The store, with its tables brought up to date. A failure's message is for the person who runs it, and holds no password. */
export async function openStore(
  { database }: { database: string },
  { databaseUrl = process.env.DATABASE_URL, timeoutMs }: StoreOptions = {},
): Promise<Store> {
  checkDatabaseUrl(databaseUrl);
  const dialect = databaseUrl ? 'postgres' : 'sqlite';
  const file = databaseUrl ? undefined : await sqliteFile(database);
  let db = new Kysely<Schema>({ dialect: file?.dialect ?? postgresDialect(databaseUrl!) });
  try {
    await migrate(db, dialect);
  } catch (cause) {
    await db.destroy().catch(() => {});
    const { message, code } = cause as NodeJS.ErrnoException;
    const place = databaseUrl ? 'at DATABASE_URL' : database;
    const advice = databaseUrl && connectionAdvice(cause as Error);
    const problem = `The database ${place} cannot be opened: ${message || code}.`;
    throw new Error(advice ? `${problem} ${advice}` : problem, { cause });
  }
  // A migration may take longer than a request is allowed to.
  if (databaseUrl && timeoutMs) {
    await db.destroy();
    db = new Kysely<Schema>({ dialect: postgresDialect(databaseUrl, timeoutMs) });
  }
  const write: Write =
    !databaseUrl && timeoutMs
      ? await createWriter(db)
      : (work): ReturnType<typeof work> => db.transaction().execute(work);
  if (timeoutMs) file?.log?.maintain();
  return {
    db,
    dialect,
    ...watchHealth(db, write, file && database),
    clearDeleted: async () => file?.log?.clear() ?? true,
    close: () => db.destroy(),
  };
}

export const isPostgres = (db: Db): boolean => 'isPostgres' in db.getExecutor().adapter;
