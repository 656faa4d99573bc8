import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { sql } from 'kysely';
import { createCampaignServer } from '../../src/server/index.js';
import { openStore } from '../../src/server/store/database.js';
import { runAdminSql, assertRefused, createSandbox, POSTGRES_URL, startCampaign } from './support.js';

/** Makes the database refuse writes, and returns what ends that. */
async function interrupt({ sandbox, store }) {
  if (!POSTGRES_URL) {
    await sql`begin immediate`.execute(store.db);
    return () => sql`rollback`.execute(store.db);
  }
  const allow = (isAllowed) =>
    runAdminSql(`alter database ${sandbox.databaseName} allow_connections ${isAllowed}`);
  await allow(false);
  await runAdminSql(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${sandbox.databaseName}'`,
  );
  return () => allow(true);
}

test('a database that is unavailable gives 503, and the same result is taken when it is back', async (t) => {
  const api = await startCampaign(t);
  const run = await api.play();
  const resume = await interrupt(api);
  assertRefused(await api.result(run, run.replay), 503, 'unavailable');
  // A SQLite file that another process is writing can still be read.
  assert.equal((await api.send('/health')).status, POSTGRES_URL ? 503 : 200);
  await resume();
  assert.equal((await api.result(run, run.replay)).body.score, run.score);
  assert.deepEqual((await api.send('/health')).body, { status: 'ok' });
  assert.equal((await api.rows('runs')).length, 1);
});

test('a claim that fails half way takes no code, and its log holds no lead', async (t) => {
  const api = await startCampaign(t);
  await api.addCodes('thanks', ['A']);
  const run = await api.finish();
  await sql`alter table claims rename column claimed_at to moved`.execute(api.store.db);
  assertRefused(await api.claim(run, { lead: { email: 'secret@example.com' } }), 500, 'internal');
  assert.equal((await api.rows('codes'))[0].given_at, null);
  assert.match(api.logs.join(''), /A request failed/);
  assert.doesNotMatch(api.logs.join(''), /secret/);
});

test('closing finishes the requests in flight and refuses new ones', async (t) => {
  const api = await startCampaign(t);
  const run = await api.play();
  const inFlight = api.result(run, run.replay);
  await api.server.close();
  assert.equal((await inFlight).status, 200);
  assertRefused(await api.send('/health'), 503, 'unavailable');
});

test('commits wait for the disk', async (t) => {
  const sandbox = await createSandbox(t);
  if (POSTGRES_URL) await runAdminSql(`alter database ${sandbox.databaseName} set synchronous_commit = off`);
  const store = await openStore(sandbox, sandbox);
  sandbox.closers.push(store.close);
  const setting = POSTGRES_URL ? sql`show synchronous_commit` : sql`pragma synchronous`;
  const { rows } = await store.write((transaction) => setting.execute(transaction));
  assert.deepEqual(rows, [POSTGRES_URL ? { synchronous_commit: 'on' } : { synchronous: 2 }]);
});

test('a database that cannot be used says why', async (t) => {
  const sandbox = await createSandbox(t);
  const store = await openStore(sandbox, sandbox);
  await sql`insert into arcade_migrations values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(store.db);
  await store.close();
  await assert.rejects(openStore(sandbox, sandbox), /written by a newer version/);
  await assert.rejects(
    openStore(sandbox, { databaseUrl: 'mysql://localhost/shop' }),
    /must begin with postgres/,
  );
  const database = join(sandbox.folder, 'notes.txt');
  writeFileSync(database, 'Not a database. '.repeat(100));
  await assert.rejects(
    openStore({ database }, { databaseUrl: '' }),
    /notes.txt cannot be opened: file is not a database/,
  );
});

// The sample was written by the first release. Never make it again: later migrations are tested on it.
test('the saved sample opens, and its ranking, codes and open ticket are as they were', async (t) => {
  const { folder, closers } = await createSandbox(t);
  cpSync(new URL('sample', import.meta.url), folder, { recursive: true });
  const saved = JSON.parse(readFileSync(join(folder, 'players.json'), 'utf8'));
  const server = await createCampaignServer(join(folder, 'campaign.json'), {
    databaseUrl: '',
    log: false,
    now: () => saved.time,
  });
  closers.push(server.close);
  const call = async (path, body) => {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    return (await server.fetch(new Request(`http://localhost/campaigns/crunch${path}`, init))).json();
  };
  const { ann, bob } = saved;
  const entries = [{ rank: 1, nickname: 'Ann', score: ann.score }];
  assert.deepEqual(await call('/leaderboard?period=week&player=ann'), { entries, own: entries[0] });
  assert.deepEqual((await call(`/runs/${ann.runId}/claim`, ann)).rewards, [{ name: 'thanks', code: '0001' }]);
  assert.equal((await call(`/runs/${bob.runId}/result`, bob)).score, bob.score);
  const asAnn = { token: bob.token, lead: { email: 'ann@example.com' } };
  assert.equal((await call(`/runs/${bob.runId}/claim`, asAnn)).rewards[0].reason, 'already-claimed');
});
