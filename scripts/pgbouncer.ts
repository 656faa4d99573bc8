/** A throwaway PgBouncer in transaction mode, in front of a PostgreSQL. */
import { spawn } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { withCleanUp } from './clean-up.js';
import { freePort, unprivilegedUser } from './postgres.js';

const NOT_INSTALLED = 'PgBouncer is not installed. On Debian or Ubuntu: scripts/install-debian.sh postgres';

/** Sessions take turns, so that nothing can rely on keeping one. The short waits keep an outage's test quick. */
const configuration = (database: URL, port: number): string => `
[databases]
* = host=${database.hostname} port=${database.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
server_round_robin = 1
server_login_retry = 1
query_wait_timeout = 2
`;

/** `work` gets `databaseUrl` with the pooler's port. */
export async function withPgBouncer<Result>(
  databaseUrl: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const database = new URL(databaseUrl);
  const port = await freePort();
  const user = unprivilegedUser();
  const folder = mkdtempSync(join(tmpdir(), 'arcade-pgbouncer-'));
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'users'), `"${database.username}" "${database.password}"\n`);
  writeFileSync(join(folder, 'pgbouncer.ini'), configuration(database, port));
  const child = spawn('pgbouncer', ['pgbouncer.ini'], {
    ...user,
    cwd: folder,
    env: { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) },
    stdio: ['ignore', 'ignore', 'pipe'],
  });

  function remove(): void {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }

  return withCleanUp(remove, async () => {
    await new Promise<void>((resolve, reject) => {
      let log = '';
      child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
      child.on('error', (cause) => reject(new Error(NOT_INSTALLED, { cause })));
      child.on('close', () => reject(new Error(`PgBouncer did not start.\n${log}`)));
    });
    return work(Object.assign(new URL(database), { port }).href);
  });
}
