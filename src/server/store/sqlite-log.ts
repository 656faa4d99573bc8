/**
 * Checkpoints: moving SQLite's write-ahead log into the main file.
 *
 * Before 3.51.3, SQLite can lose a commit that restarts the log just as another process begins a checkpoint (the
 * WAL-reset bug), and libsql has 3.45.1. So automatic checkpoints are off, commands leave checkpoints to a running
 * server, and each is made under the write lock, when nobody can commit.
 */
import { statSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import type Database from 'libsql';

const CHECK_EVERY_MS = 200;
const MAX_LOG_BYTES = 16_000_000;
/** The header of the log, and that of one page in it. */
const HEADER_BYTES = 32 + 24;
const WAIT_FOR_SERVER_MS = 2000;
const WAIT_FOR_READERS_MS = 10_000;

export interface WriteAheadLog {
  /** For a server: restarts the log whenever it is large, and empties it when a command asks. */
  maintain(): void;
  /** Waits until the log, and so every old copy of a deleted row, is gone. False if a reader prevents that. */
  clear(): Promise<boolean>;
  /** Where no other connection is open, leaves everything in the one file, ready to be copied. */
  close(): void;
}

/** False where `work` threw, as it does while the file is locked or the disk is full. */
function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** `connect` opens another connection, since one that is in a transaction cannot checkpoint. */
export function openLog(database: Database.Database, connect: () => Database.Database): WriteAheadLog {
  // With a size limit of 0, the file is cut short each time the log restarts.
  database.exec('pragma wal_autocheckpoint = 0; pragma journal_size_limit = 0');
  const pragma = (name: string): (() => unknown[]) => {
    const statement = database.prepare(`pragma ${name}`).raw();
    return () => statement.all()[0] as unknown[];
  };
  const [, , path] = pragma('database_list')();
  const [pageBytes] = pragma('page_size')();
  const userVersion = pragma('user_version');
  /** The file's `user_version` counts the unanswered requests to clear the log. */
  const requests = (): number => Number(userVersion()[0]);
  const logBytes = (): number => statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  let timer: NodeJS.Timeout | undefined;

  function withWriteLock(work: () => void): void {
    database.exec('begin immediate');
    try {
      work();
      database.exec('commit');
    } finally {
      if (database.inTransaction) database.exec('rollback');
    }
  }

  const updateRequests = (update: (count: number) => number): void =>
    withWriteLock(() => database.exec(`pragma user_version = ${update(requests())}`));

  function checkpoint(): void {
    const answered = requests();
    withWriteLock(() => {
      const other = connect();
      succeeds(() => other.exec('pragma synchronous = full; pragma wal_checkpoint(passive)'));
      other.close();
    });
    // A commit reaches the disk sooner where the file need not grow, so it keeps its size unless old rows must go.
    database.exec(`pragma journal_size_limit = ${answered ? 0 : MAX_LOG_BYTES}`);
    // The next commit restarts the log, unless a reader still needs it.
    updateRequests((count) => count);
    if (answered && logBytes() <= HEADER_BYTES + Number(pageBytes))
      updateRequests((count) => (count === answered ? 0 : count));
  }

  /** Any other open connection holds a shared lock on the file, so the exclusive one is then refused. */
  function checkpointIfAlone(): void {
    const [timeoutMs] = pragma('busy_timeout')();
    database.exec('pragma busy_timeout = 0; pragma locking_mode = exclusive');
    try {
      succeeds(() => {
        withWriteLock(() => requests() && database.exec('pragma user_version = 0'));
        database.exec('pragma wal_checkpoint(truncate)');
      });
    } finally {
      database.exec(`pragma busy_timeout = ${timeoutMs}; pragma locking_mode = normal`);
      // The lock is given up at the next read.
      succeeds(requests);
    }
  }

  return {
    maintain(): void {
      const checkpointIfDue = (): unknown => (logBytes() > MAX_LOG_BYTES || requests()) && checkpoint();
      timer = setInterval(() => succeeds(checkpointIfDue), CHECK_EVERY_MS).unref();
    },
    async clear(): Promise<boolean> {
      const startedAt = performance.now();
      let hasAsked = false;
      for (let waitedMs = 0; waitedMs < WAIT_FOR_READERS_MS; waitedMs = performance.now() - startedAt) {
        hasAsked ||= succeeds(() => updateRequests((count) => count + 1));
        if (hasAsked) checkpointIfAlone();
        // By then, what has the file open is not a server, or is one that has stopped answering.
        if (hasAsked && waitedMs > WAIT_FOR_SERVER_MS) succeeds(checkpoint);
        if (hasAsked && !requests()) return true;
        await wait(CHECK_EVERY_MS / 2);
      }
      return false;
    },
    close(): void {
      clearInterval(timer);
      checkpointIfAlone();
    },
  };
}
