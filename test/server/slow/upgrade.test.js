/** Databases and requests that the first release wrote, given to today's server. Never make the samples again. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import test from 'node:test';
import pg from 'pg';
import { getOverview } from '../../../src/server/domain/admin/overview.js';
import { erasePerson } from '../../../src/server/domain/erase.js';
import { createSandbox, HOUR_MS, POSTGRES_URL, startCampaign } from '../support.js';

const sample = (name) => new URL(`../sample/${name}`, import.meta.url);

/** In both, Ann has the code 0001 and Bob has an open ticket. */
async function openSample(t, changes = {}) {
  const sandbox = await createSandbox(t);
  if (POSTGRES_URL) {
    const client = new pg.Client(sandbox.databaseUrl);
    await client.connect();
    await client.query(readFileSync(sample('postgres.sql'), 'utf8')).finally(() => client.end());
  } else cpSync(sample('crunch.sqlite'), sandbox.database);
  const saved = JSON.parse(
    readFileSync(sample(POSTGRES_URL ? 'postgres-players.json' : 'players.json'), 'utf8'),
  );
  return { saved, api: await startCampaign(t, changes, { sandbox, clock: { time: saved.time } }) };
}

test("the first release's database keeps its ranking and codes, and takes holds and erasures", async (t) => {
  const { api, saved } = await openSample(t);
  const { ann, bob, cat, dan } = saved;
  const codeOf = async (run) => (await api.claim(run)).body.rewards[0].code;
  const heldCodes = async () =>
    (await api.rows('codes')).filter(({ held_by }) => held_by).map(({ code }) => code);

  assert.deepEqual(
    (await api.leaderboard('period=week')).entries,
    saved.entries ?? [{ rank: 1, nickname: 'Ann', score: ann.score }],
  );
  assert.equal(await codeOf(ann), '0001');
  assert.deepEqual(await heldCodes(), []);
  const { score, unavailable } = (await api.result(bob, bob.replay)).body;
  assert.deepEqual([score, unavailable, await heldCodes()], [bob.score, [], ['0002']]);
  // Only this sample has a claim that was sold out before a restock, and a result that was never claimed.
  if (POSTGRES_URL) assert.deepEqual([await codeOf(cat), await codeOf(dan)], ['0003', '0004']);
  assert.equal(await codeOf(bob), '0002');

  const [runs, starts, leads, codes] = await Promise.all(['runs', 'starts', 'leads', 'codes'].map(api.rows));
  assert.deepEqual((await getOverview(api.context)).totals, {
    starts: starts.length,
    finishes: runs.length,
    people: new Set(runs.map(({ player }) => player)).size,
    leads: leads.length,
    rewards: codes.filter(({ given_at }) => given_at).length,
  });

  assert.equal((await erasePerson(api.context, 'ann@example.com')).kept.codes, 1);
  assert.equal((await api.ticket('ann')).erased, true);
});

test("the first release's starts and winners count once the campaign has limits and a form", async (t) => {
  const { api, saved } = await openSample(t, { plays: { limit: 1, per: 'day' }, form: { email: 'email' } });
  for (const player of ['ann', 'bob']) assert.equal((await api.ticket(player)).error, 'no-plays-left');
  assert.equal((await api.claim(saved.ann)).body.rewards[0].code, '0001');
  const { body } = await api.claim(await api.finish('new-browser'), { lead: { email: 'ann+2@example.com' } });
  assert.equal(body.rewards[0].reason, 'already-claimed');
});

test("what the first release's scripts sent for a whole campaign is still accepted", async (t) => {
  const { campaign, requests } = JSON.parse(readFileSync(sample('requests.json'), 'utf8'));
  const api = await startCampaign(t, campaign);
  await api.addCodes('thanks', ['ONLY-1']);
  let ticket;
  for (const { method, path, body, status, answer } of requests) {
    const sent = await api.send(path.replace(/(?<=runs\/)[^/]+/, ticket?.runId), {
      method,
      body: body && JSON.stringify(body.token ? { ...body, token: ticket.token } : body),
    });
    assert.equal(sent.status, status, path);
    if (sent.body?.runId) {
      ticket = sent.body;
      await api.store.db.updateTable('tickets').set({ seed: answer.seed }).execute();
      api.clock.time += HOUR_MS;
    } else for (const key in answer) assert.deepEqual(sent.body[key], answer[key], `${path} ${key}`);
  }
  assert.deepEqual(
    (await api.rows('claims')).map(({ code }) => code),
    ['ONLY-1'],
  );
});
