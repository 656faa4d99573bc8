/** A throwaway PostgreSQL on a free loopback port, for tests and benchmarks. */
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { withCleanUp } from './clean-up.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
function findPrograms(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const folder = [
    ...versions
      .sort((one, other) => Number(other) - Number(one))
      .map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ].find((candidate) => ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(candidate, name))));
  if (folder) return folder;
  throw new Error(
    'PostgreSQL is not installed. On Debian or Ubuntu: sudo apt-get install postgresql\n' +
      'Elsewhere, put its initdb, pg_ctl and postgres on the PATH.',
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface PostgresControl {
  stop(): void;
  start(): void;
}

/** The server and its files last until `work` settles, or until this process is told to end. `tls` is PEM text. */
export async function withPostgres<Result>(
  work: (url: string, control: PostgresControl) => Result | Promise<Result>,
  tls?: { certificate: string; key: string },
): Promise<Result> {
  const programs = findPrograms();
  const user = unprivilegedUser();
  const port = await freePort();
  const password = randomBytes(16).toString('hex');
  const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
  const data = join(folder, 'data');
  const log = join(folder, 'log');
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(programs, program), ['--pgdata', data, ...args], {
      ...user,
      cwd: folder,
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
      stdio: 'pipe',
    });

  function create(): void {
    writeFileSync(join(folder, 'password'), password);
    if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);
    run(
      'initdb',
      '--username=arcade',
      '--pwfile=password',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--no-sync',
    );
    appendFileSync(
      join(data, 'postgresql.conf'),
      `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\nmax_connections = 300\n`,
    );
    if (!tls) return;
    appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
    for (const [name, text] of Object.entries({ 'server.crt': tls.certificate, 'server.key': tls.key })) {
      writeFileSync(join(data, name), text, { mode: 0o600 });
      if (user) chownSync(join(data, name), user.uid, user.gid);
    }
  }

  function start(): void {
    try {
      run('pg_ctl', 'start', '--wait', '--log', log);
    } catch (cause) {
      throw new Error(`PostgreSQL did not start.\n${existsSync(log) ? readFileSync(log, 'utf8') : cause}`, {
        cause,
      });
    }
  }

  const stop = (): unknown => run('pg_ctl', 'stop', '--wait', '--mode=immediate');

  function remove(): void {
    try {
      if (existsSync(join(data, 'postmaster.pid'))) stop();
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  return withCleanUp(remove, () => {
    create();
    start();
    return work(`postgres://arcade:${password}@127.0.0.1:${port}/postgres`, { stop, start });
  });
}
