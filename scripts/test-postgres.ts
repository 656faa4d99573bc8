/**
 * Runs test/server on a throwaway PostgreSQL. Words pick files: `npm run test:postgres -- crash`.
 * Start it with `node --import tsx`: on a signal, the tsx command kills a busy script before it has cleaned up.
 */
import pg from 'pg';
import { withPostgres } from './postgres.js';
import { runNode } from './run-node.js';

/** Each test makes and drops a database, and would wait for the disk. Only a power cut could show the difference. */
async function stopSyncing(url: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  for (const setting of ['fsync', 'full_page_writes'])
    await client.query(`alter system set ${setting} = off`);
  await client.query('select pg_reload_conf()');
  await client.end();
}

try {
  const hasPassed = await withPostgres(async (url) => {
    await stopSyncing(url);
    Object.assign(process.env, { TEST_DATABASE_URL: url, TEST_ONLY_DATABASE: 'true' });
    return runNode('--import', 'tsx', 'scripts/test.ts', 'server', ...process.argv.slice(2));
  });
  process.exitCode = hasPassed ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
