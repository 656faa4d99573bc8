/** The built command as a process on a SQLite file: beside other commands, on a full disk, and when it is stopped. */
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import test from 'node:test';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { range } from '../../../src/core/math.js';
import { openStore } from '../../../src/server/store/database.js';
import { BIN } from '../../support/command.js';
import { CAMPAIGN, createSandbox, eventually } from '../support.js';

const env = { ...process.env, DATABASE_URL: '' };

async function setUp(t) {
  const { folder, database, closers } = await createSandbox(t);
  const file = join(folder, 'campaign.json');
  writeFileSync(file, JSON.stringify({ ...CAMPAIGN, database, limits: { workers: 1 } }));

  async function serve(program = process.execPath, args = [BIN]) {
    const child = spawn(program, [...args, 'serve', file, '--port', '0'], {
      ...{ env, cwd: folder, detached: true },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    // The pipe closes once every process of the group has ended.
    let isClosed = false;
    const closed = once(child, 'close').finally(() => (isClosed = true));
    closers.push(() => isClosed || (process.kill(-child.pid, 'SIGKILL'), closed));
    const [base] = /http:\S+/.exec(await Promise.race([once(child.stdout, 'data'), closed]));
    const lead = async (player, fields) =>
      (await fetch(`${base}/leads`, { method: 'POST', body: JSON.stringify({ player, lead: fields }) }))
        .status;
    return { child, closed, base, lead, health: () => fetch(new URL('/health', base)) };
  }
  return {
    ...{ folder, database, closers, serve },
    command: (name, ...args) => promisify(execFile)(process.execPath, [BIN, name, file, ...args], { env }),
    logBytes: () => statSync(`${database}-wal`, { throwIfNoEntry: false })?.size ?? 0,
    holds: (text) =>
      [database, `${database}-wal`].some((path) => existsSync(path) && readFileSync(path).includes(text)),
  };
}

test('beside a live server no command checkpoints, and erase leaves no trace', async (t) => {
  const { folder, database, serve, command, holds, logBytes } = await setUp(t);
  const server = await serve();
  for (const name of ['ann', 'bob']) await server.lead(name, { email: `${name}@example.com` });
  const before = readFileSync(database);
  // A stopped server cannot checkpoint, so any change to the file is a command's.
  server.child.kill('SIGSTOP');
  writeFileSync(
    join(folder, 'codes.csv'),
    `code\n${range(60_000)
      .map((index) => `CODE${index}`.padEnd(90, 'X'))
      .join('\n')}`,
  );
  await command('import-codes', 'thanks', join(folder, 'codes.csv'));
  await command('stock');
  await command('export-leads');
  assert.ok(readFileSync(database).equals(before));
  assert.ok(logBytes() > 16_500_000);
  server.child.kill('SIGCONT');
  // The log restarts, and keeps its room with the old pages in it.
  await eventually(() => logBytes() === 16_000_000);

  await server.lead('ann', { email: 'ann@example.com', again: 'yes' });
  await command('erase', 'ann@example.com');
  assert.deepEqual([holds('ann@example.com'), holds('bob@example.com')], [false, true]);
  assert.ok(logBytes() < 100_000);
});

test('erase leaves no trace after a crash, alone or beside a program that is no server', async (t) => {
  const { database, closers, serve, command, holds, logBytes } = await setUp(t);
  const server = await serve();
  for (const name of ['ann', 'bob']) await server.lead(name, { email: `${name}@example.com` });
  server.child.kill('SIGKILL');
  await server.closed;
  await command('erase', 'ann@example.com');
  assert.deepEqual([holds('ann@example.com'), holds('bob@example.com'), logBytes()], [false, true, 0]);

  const idle = spawn(process.execPath, ['-e', IDLE_CONNECTION, database], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  closers.push(() => idle.kill());
  await once(idle.stdout, 'data');
  await command('erase', 'bob@example.com');
  assert.equal(holds('bob@example.com'), false);
});

const IDLE_CONNECTION = `globalThis.database = new (require('libsql'))(process.argv[1]);
  database.exec('select * from leads'); console.log('open'); process.stdin.resume();`;

test('/health is 503 once the database file can grow no more', async (t) => {
  const { serve } = await setUp(t);
  const server = await serve('sh', ['-c', 'ulimit -f 1500 && exec "$@"', 'sh', process.execPath, BIN]);
  assert.equal((await server.health()).status, 200);
  let status = 204;
  for (let index = 0; status === 204; index++)
    status = await server.lead(`p${index}`, { note: 'a'.repeat(40_000) });
  assert.equal(status, 503);
  for (let round = 0; round < 3; round++) assert.equal((await server.health()).status, 503);
  assert.equal((await fetch(`${server.base}/leaderboard`)).status, 200);
});

test('a full database is healthy again once it has room, and the check leaves no row', async (t) => {
  const { database, closers } = await setUp(t);
  const store = await openStore({ database }, { databaseUrl: '' });
  closers.push(store.close);
  await sql`pragma max_page_count = 1`.execute(store.db);
  const row = { campaign: 'crunch', player: 'ann', nickname: 'a'.repeat(50_000) };
  const full = { code: 'SQLITE_FULL' };
  await assert.rejects(
    store.write((transaction) => transaction.insertInto('players').values(row).execute()),
    full,
  );
  await assert.rejects(store.checkHealth(), full);
  await sql`pragma max_page_count = 100000`.execute(store.db);
  await store.checkHealth();
  assert.deepEqual(await store.db.selectFrom('players').selectAll().execute(), []);
});

/** Begins a request, calls `stop`, and sends the body only once the server has stopped listening. */
async function assertStopsCleanly(server, stop, again = () => {}) {
  const sent = request(`${server.base}/runs`, { method: 'POST', headers: { expect: '100-continue' } });
  const answered = once(sent, 'response');
  await once(sent, 'continue');
  stop();
  await eventually(() =>
    server.health().then(
      () => false,
      () => true,
    ),
  );
  again();
  sent.end('{"player":"ann"}');
  assert.equal((await answered)[0].resume().statusCode, 201);
  return server.closed;
}

function install(folder) {
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{}');
  chmodSync(BIN, 0o755);
  symlinkSync(BIN, join(folder, 'node_modules/.bin/arcade-elements'));
}

test('the documented line finishes a request at SIGTERM, also when it comes twice, and outlasts a proxy', async (t) => {
  const { folder, serve, logBytes } = await setUp(t);
  install(folder);
  const manual = readFileSync(new URL('../../../docs/server.md', import.meta.url), 'utf8');
  const [program, ...args] = /^(.*arcade-elements) serve campaign.json/m.exec(manual)[1].split(' ');
  const server = await serve(program, args);
  const idleSeconds = Number(/timeout=(\d+)/.exec((await server.health()).headers.get('keep-alive'))[1]);
  assert.ok(idleSeconds > 120, "Caddy's two minutes");
  const stop = () => server.child.kill('SIGTERM');
  assert.deepEqual(await assertStopsCleanly(server, stop, stop), [0, null]);
  assert.equal(logBytes(), 0);
});

test('SIGTERM to npx leaves no orphan, and drops no request', async (t) => {
  const { folder, serve } = await setUp(t);
  install(folder);
  const server = await serve('npx', ['--no', '--offline', 'arcade-elements']);
  await assertStopsCleanly(server, () => server.child.kill('SIGTERM'));
});
