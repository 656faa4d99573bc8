/** PostgreSQL as it is usually hosted: behind a transaction pooler, with a certificate from a private authority. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import pg from 'pg';
import { withPgBouncer } from '../../../scripts/pgbouncer.js';
import { withPostgres } from '../../../scripts/postgres.js';
import { range } from '../../../src/core/math.js';
import { BIN } from '../../support/command.js';
import { assertRefused, CAMPAIGN, createSandbox, eventually, startCampaign } from '../support.js';

const command = (databaseUrl, ...args) =>
  spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    // A lock left in one of the pooler's sessions would make a command wait for good.
    timeout: 60_000,
    env: { ...process.env, DATABASE_URL: databaseUrl },
  });

function createCertificates(folder) {
  const create = (name, ...args) =>
    execFileSync(
      'openssl',
      [
        ...'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' '),
        ...['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.pem`, ...args],
      ],
      { cwd: folder, stdio: 'pipe' },
    );
  create('ca');
  create(
    'localhost',
    '-CA',
    'ca.pem',
    '-CAkey',
    'ca.key',
    '-addext',
    'subjectAltName=DNS:localhost,IP:127.0.0.1',
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return { certificate: read('localhost.pem') + read('ca.pem'), key: read('localhost.key') };
}

async function testCertificate(folder, url) {
  const file = join(folder, 'campaign.json');
  writeFileSync(file, JSON.stringify(CAMPAIGN));
  const stock = (query) => command(`${url}?sslmode=require${query}`, 'stock', file);
  for (const { status, stderr } of [stock(''), stock(`&sslrootcert=${join(folder, 'absent.pem')}`)]) {
    assert.equal(status, 1);
    assert.match(stderr, /cannot be opened: .*sslrootcert/);
    assert.ok(!stderr.includes(new URL(url).password));
  }
  const { status, stderr } = stock(`&sslrootcert=${join(folder, 'ca.pem')}`);
  assert.equal(status, 0, stderr);
}

async function testPooler(t, folder, databaseUrl, postgres) {
  const sandbox = { folder, databaseUrl, database: 'unused.sqlite', closers: [] };
  const api = await startCampaign(t, {}, { sandbox });
  // More than the server has connections.
  const burst = () => Promise.all(range(12).map((index) => api.post('/runs', { player: `p${index}` })));

  await t.test('import-codes works again and again', async () => {
    await burst();
    for (const code of ['AB12CD34', 'EF56GH78', 'IJ90KL12']) {
      writeFileSync(join(folder, 'codes.csv'), `code\n${code}\n`);
      const { status, stderr } = command(
        databaseUrl,
        'import-codes',
        api.file,
        'thanks',
        join(folder, 'codes.csv'),
      );
      assert.equal(status, 0, stderr);
    }
    assert.equal((await api.rows('codes')).length, 3);
  });

  await t.test('the server recovers after PostgreSQL was away', async () => {
    const run = await api.finish();
    postgres.stop();
    // The first rounds break the open connections, and the last fails while making new ones.
    for (let round = 0; round < 3; round++)
      for (const answer of await burst()) assertRefused(answer, 503, 'unavailable');
    postgres.start();
    await eventually(async () => (await api.send('/health')).status === 200);
    for (const { status } of await burst()) assert.equal(status, 201);
    assert.equal((await api.claim(run)).body.rewards[0].code, 'AB12CD34');
  });

  await t.test('/health fails once a write has, until the database takes writes again', async () => {
    const admin = new pg.Client(databaseUrl);
    await admin.connect();
    await admin.query(
      `create function disk_full() returns trigger language plpgsql as $$ begin raise disk_full; end $$`,
    );
    for (const table of ['tickets', 'players'])
      await admin.query(`create trigger disk_full before insert on ${table} execute function disk_full()`);
    assertRefused(await api.post('/runs', { player: 'ann' }), 503, 'unavailable');
    assertRefused(await api.send('/health'), 503, 'unavailable');
    await admin.query('drop function disk_full cascade').finally(() => admin.end());
    assert.equal((await api.send('/health')).status, 200);
  });

  for (const close of sandbox.closers) await close();
}

test('a hosted PostgreSQL', async (t) => {
  const { folder } = await createSandbox(t);
  await withPostgres(async (url, postgres) => {
    await t.test('an unknown authority is refused with the name of sslrootcert, which then works', () =>
      testCertificate(folder, url),
    );
    await withPgBouncer(url, (pooled) => testPooler(t, folder, pooled, postgres));
  }, createCertificates(folder));
});
