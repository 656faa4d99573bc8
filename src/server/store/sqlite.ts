/** The embedded database, which the server and the commands may have open at once. */
import { setTimeout as wait } from 'node:timers/promises';
import { CompiledQuery, SqliteAdapter, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Dialect, SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';
import { openLog, type WriteAheadLog } from './sqlite-log.js';

export const BUSY_TIMEOUT_MS = 3000;
const KEPT_STATEMENTS = 200;

/** A plain `begin` that reads and then writes fails, without waiting, when another process wrote between. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    // After a full disk SQLite has rolled back by itself, and a second error would hide the cause.
    await super.rollbackTransaction(connection).catch((error: Error) => {
      if (!error.message.includes('no transaction is active')) throw error;
    });
  }
}

/** Kysely assumes one process, and would migrate outside a transaction. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Changing the journal does not wait for a lock, as other statements do. */
async function useWriteAheadLog(database: Database.Database): Promise<void> {
  for (const giveUpAt = Date.now() + BUSY_TIMEOUT_MS; ; await wait(20)) {
    try {
      database.exec('pragma journal_mode = wal');
      return;
    } catch (error) {
      if (!/locked/.test(String(error)) || Date.now() > giveUpAt) throw error;
    }
  }
}

/** libsql is native code, which the package cannot bundle. Only those who use SQLite need to install it. */
async function loadLibsql(): Promise<typeof Database> {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem =
      code === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : `cannot be loaded (${message.split('\n')[0]})`;
    throw new Error(
      `SQLite needs the libsql package, which ${problem}. Run \`npm install libsql\`, or set DATABASE_URL to use PostgreSQL.`,
      { cause },
    );
  }
}

async function configure(database: Database.Database): Promise<void> {
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  await useWriteAheadLog(database);
  // A commit is on the disk before it is acknowledged, and what is erased is overwritten.
  database.exec('pragma synchronous = full; pragma secure_delete = on');
}

function adapt(database: Database.Database, log: WriteAheadLog): SqliteDatabase {
  // A statement holds native memory that the garbage collector does not see, so each is made once.
  const statements = new Map<string, SqliteStatement>();
  const compile = (text: string): SqliteStatement => database.prepare(text) as unknown as SqliteStatement;
  return {
    prepare(text): SqliteStatement {
      // A statement that found the file locked stays open, and would hold back every later commit.
      if (/^(begin|commit|rollback)\b/.test(text)) return unprepared(() => database.exec(text));
      if (statements.size > KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? compile(text);
      statements.set(text, statement);
      return {
        reader: statement.reader,
        all: (parameters) => statement.all(parameters),
        run: (parameters) => statement.run(parameters),
        iterate: (parameters) => compile(text).iterate(parameters),
      };
    },
    close(): void {
      try {
        log.close();
      } finally {
        database.close();
      }
    },
  };
}

const unprepared = (execute: () => void): SqliteStatement => ({
  reader: false,
  all: () => [],
  iterate: (): IterableIterator<never> => [].values(),
  run(): ReturnType<SqliteStatement['run']> {
    execute();
    return { changes: 0, lastInsertRowid: 0 };
  },
});

export interface SqliteFile {
  dialect: Dialect;
  /** The file is opened by the first query, and has no log until then. */
  log?: WriteAheadLog;
}

export async function sqliteFile(path: string): Promise<SqliteFile> {
  const Libsql = await loadLibsql();
  const connect = (): Database.Database => new Libsql(path);
  const config = {
    async database(): Promise<SqliteDatabase> {
      const database = connect();
      await configure(database);
      file.log = openLog(database, connect);
      return adapt(database, file.log);
    },
  };
  const file: SqliteFile = {
    dialect: Object.assign(new SqliteDialect(config), {
      createDriver: (): SqliteDriver => new ImmediateDriver(config),
      createAdapter: (): SqliteAdapter => new TransactionalAdapter(),
    }),
  };
  return file;
}
