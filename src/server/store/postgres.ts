/** A PostgreSQL that several copies share. A broken connection is dropped, and the next request makes a new one. */
import { CompiledQuery, PostgresAdapter, PostgresDialect, PostgresDriver, sql } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, Kysely, TransactionSettings } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 5000;

const DURABLE_COMMITS = CompiledQuery.raw(
  "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'",
);

/** Behind a transaction pooler each transaction may get another session, so nothing is set for the session. */
class DurableDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    await super.beginTransaction(connection, settings);
    try {
      await connection.executeQuery(DURABLE_COMMITS);
    } catch (error) {
      // Kysely does not roll back a transaction that failed to begin.
      await (this as Driver).rollbackTransaction(connection).catch(() => {});
      throw error;
    }
  }
}

/**
 * Kysely migrates under a lock of the session, which behind a pooler it releases in another session, so that the next
 * start waits for good. This lock belongs to a transaction, which holds the migrations in place of Kysely's own.
 */
class PooledAdapter extends PostgresAdapter {
  /** Unlike `instanceof`, this holds where the store comes from another copy of the code, as it does in tests. */
  readonly isPostgres = true;

  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(connection: Kysely<unknown>): Promise<void> {
    await sql`begin isolation level read committed`.execute(connection);
    await sql`select pg_advisory_xact_lock(hashtextextended('arcade-elements migrations', 0))`.execute(
      connection,
    );
  }

  /** After a statement has failed, PostgreSQL turns this into a rollback. */
  override async releaseMigrationLock(connection: Kysely<unknown>): Promise<void> {
    await sql`commit`.execute(connection);
  }
}

/** What to do about a failure to connect, where its own message does not say. */
export function connectionAdvice({ code = '', syscall }: NodeJS.ErrnoException): string | undefined {
  if (/SELF_SIGNED|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/.test(code))
    return "The server's certificate is checked, also with sslmode=require. Add sslrootcert=/path/to/ca.pem to the URL, with the file of the authority that signed it.";
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return "Use the host name that is in the server's certificate.";
  if (syscall === 'open') return 'Check the paths that the URL gives for sslrootcert, sslcert and sslkey.';
  return undefined;
}

/** A database that hangs gives no error. Ending the connection gives one, and rolls back what it began. */
function endOverdueConnections(pool: pg.Pool, timeoutMs: number): void {
  const timers = new WeakMap<object, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    timers.set(client, setTimeout(() => void (client as unknown as pg.Client).end(), timeoutMs).unref());
  });
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)));
}

export function postgresDialect(connectionString: string, timeoutMs?: number): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  // Without a listener, these errors would end the process. The query that meets the fault reports it.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  if (timeoutMs) endOverdueConnections(pool, timeoutMs);
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: (): PostgresDriver => new DurableDriver({ pool }),
    createAdapter: (): PostgresAdapter => new PooledAdapter(),
  });
}
