/** A PostgreSQL that several copies share. A broken connection is dropped, and the next request makes a new one. */
import { CompiledQuery, PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 5000;

const DURABLE_COMMITS = CompiledQuery.raw(
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
);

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
  return new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(DURABLE_COMMITS)),
  });
}
