/** A winner is told only of what can be given: holds, their end, and restocks. */
import assert from 'node:assert/strict';
import test from 'node:test';
import { range } from '../../src/core/math.js';
import { erasePerson } from '../../src/server/domain/erase.js';
import { disqualifyRun } from '../../src/server/domain/runs.js';
import { getStock } from '../../src/server/domain/stock.js';
import { assertRefused, HOUR_MS, startCampaign } from './support.js';

const HOLD_MS = HOUR_MS / 2;
const ANN = { email: 'ann@example.com' };
const lacking = (reason) => [{ name: 'thanks', reason }];

async function stocked(t, codes, changes) {
  const api = await startCampaign(t, changes);
  if (codes.length) await api.addCodes('thanks', codes);
  return {
    ...api,
    lead: (player, lead) => api.post('/leads', { player, lead }),
    resend: async (run) => (await api.result(run, run.replay)).body,
    async outcome(run, more) {
      const [{ code, reason }] = (await api.claim(run, more)).body.rewards;
      return code ?? reason;
    },
    async counts() {
      const [{ given, held, left }] = (await getStock(api.context)).rewards;
      return { given, held, left };
    },
  };
}

test('a result holds the last code, and the next winner is told before any form', async (t) => {
  const api = await stocked(t, ['A'], { rewards: [{ name: 'thanks' }, { name: 'empty' }] });
  const [ann, bob] = [await api.finish('ann'), await api.finish('bob')];
  const empty = { name: 'empty', reason: 'sold-out' };
  assert.deepEqual(ann.answer.unavailable, [empty]);
  assert.deepEqual(bob.answer.rewards, ['thanks', 'empty']);
  assert.deepEqual(bob.answer.unavailable, [...lacking('sold-out'), empty]);
  assert.deepEqual(await api.counts(), { given: 0, held: 1, left: 0 });
  assert.deepEqual([await api.outcome(bob), await api.outcome(ann)], ['sold-out', 'A']);
  assert.deepEqual(await api.counts(), { given: 1, held: 0, left: 0 });
  assert.deepEqual([await api.resend(ann), await api.resend(bob)], [ann.answer, bob.answer]);
  assert.deepEqual((await api.finish('ann')).answer.unavailable, [...lacking('already-claimed'), empty]);
});

test('a hold lasts 30 minutes, however often its result is sent', async (t) => {
  const api = await stocked(t, ['A']);
  const bob = await api.play('bob');
  const ann = await api.finish('ann');
  api.clock.time += HOLD_MS - 1;
  assert.deepEqual(await api.resend(ann), ann.answer);
  assert.deepEqual((await api.resend(bob)).unavailable, lacking('sold-out'));
  api.clock.time += 1;
  assert.deepEqual(await api.counts(), { given: 0, held: 0, left: 1 });
  assert.deepEqual((await api.resend(bob)).unavailable, []);
  assert.deepEqual(await api.resend(ann), { ...ann.answer, unavailable: lacking('sold-out') });
  assert.deepEqual([await api.outcome(ann), await api.outcome(bob)], ['sold-out', 'A']);
});

test('a claim after its hold lapsed gets that code, or else another that is free', async (t) => {
  const api = await stocked(t, ['A', 'B']);
  const [ann, bob] = [await api.finish('ann'), await api.finish('bob')];
  api.clock.time += HOLD_MS;
  assert.equal(await api.outcome(bob), 'B');
  const cat = await api.finish('cat');
  await api.addCodes('thanks', ['C']);
  assert.deepEqual([await api.outcome(ann), await api.outcome(cat)], ['C', 'A']);
});

test('a claim again after a restock gives a code, once, but not with a new nickname alone', async (t) => {
  const api = await stocked(t, []);
  const run = await api.finish();
  assert.equal(await api.outcome(run, { lead: ANN }), 'sold-out');
  await api.addCodes('thanks', ['A', 'B']);
  assert.equal(await api.outcome(run, { nickname: 'Ann' }), 'sold-out');
  assert.deepEqual([await api.outcome(run, { nickname: 'Ann' }), await api.outcome(run)], ['A', 'A']);
  assert.deepEqual((await api.resend(run)).unavailable, []);
  assert.deepEqual(await api.counts(), { given: 1, held: 0, left: 1 });
});

test('a person has one hold, in any browser, and each new run renews it', async (t) => {
  const api = await stocked(t, ['A', 'B', 'C']);
  for (const player of ['phone', 'tablet']) await api.lead(player, ANN);
  const first = await api.finish('phone');
  for (const player of ['phone', 'tablet']) {
    api.clock.time += HOLD_MS / 2;
    assert.deepEqual((await api.finish(player)).answer.unavailable, []);
  }
  api.clock.time += HOLD_MS - 1;
  assert.deepEqual(await api.counts(), { given: 0, held: 1, left: 2 });
  assert.equal(await api.outcome(first), 'A');
  assert.deepEqual(await api.counts(), { given: 1, held: 0, left: 2 });
});

test("a shared browser's hold is not taken by someone who used it earlier", async (t) => {
  const api = await stocked(t, ['A']);
  await api.lead('kiosk', ANN);
  await api.lead('kiosk', { email: 'bob@example.com' });
  const bob = await api.finish('kiosk');
  assert.equal(await api.outcome(await api.finish('phone'), { lead: ANN }), 'sold-out');
  assert.equal(await api.outcome(bob), 'A');
});

test('a refused claim frees its hold, and a mistake that can be put right does not', async (t) => {
  const api = await stocked(t, ['A', 'B']);
  const [phone, tablet] = [await api.finish('phone'), await api.finish('tablet')];
  assertRefused(await api.claim(tablet, { nickname: ' ' }), 422, 'bad-nickname');
  assert.equal(await api.outcome(phone, { lead: ANN }), 'A');
  assert.deepEqual(await api.counts(), { given: 1, held: 1, left: 0 });
  assert.equal(await api.outcome(tablet, { lead: ANN }), 'already-claimed');
  assert.deepEqual(await api.counts(), { given: 1, held: 0, left: 1 });
  assert.deepEqual((await api.resend(tablet)).unavailable, lacking('already-claimed'));
});

test('disqualifying frees a hold once no other run has earned it, and the run gets only refusals', async (t) => {
  const api = await stocked(t, ['A']);
  const [first, second] = [await api.finish('ann'), await api.finish('ann')];
  await disqualifyRun(api.context, second.runId);
  assert.equal((await api.counts()).held, 1);
  await disqualifyRun(api.context, first.runId);
  assertRefused(await api.claim(first), 403, 'disqualified');
  assert.deepEqual(await api.resend(first), {
    ...first.answer,
    unavailable: lacking('disqualified'),
    rank: null,
  });
  assert.deepEqual(await api.counts(), { given: 0, held: 0, left: 1 });
});

test('erasing frees a hold, and leaves no player id on a lapsed one', async (t) => {
  const api = await stocked(t, ['A', 'B']);
  await api.finish('lapsed');
  api.clock.time += HOLD_MS;
  await api.lead('phone', ANN);
  await api.finish('phone');
  for (const person of ['lapsed', ANN.email]) await erasePerson(api.context, person);
  assert.deepEqual(await api.counts(), { given: 0, held: 0, left: 2 });
  assert.deepEqual(
    (await api.rows('codes')).map(({ held_by }) => held_by),
    [null, null],
  );
});

test('late claims and new results at once, on two servers, never share a code or break a promise', async (t) => {
  const rewards = [{ name: 'thanks' }, { name: 'extra' }];
  const api = await stocked(
    t,
    range(8).map((index) => `T${index}`),
    { rewards },
  );
  await api.addCodes(
    'extra',
    range(8).map((index) => `E${index}`),
  );
  const servers = [api, await startCampaign(t, { rewards }, api)];
  const [late, fresh] = [[], []];
  for (const index of range(8)) late.push(await api.finish(`late-${index}`));
  for (const index of range(16)) fresh.push(await api.play(`fresh-${index}`));
  api.clock.time += HOLD_MS;

  const [results, lateClaims] = await Promise.all([
    Promise.all(fresh.map((run, index) => servers[index % 2].result(run, run.replay))),
    Promise.all(late.slice(0, 5).map((run, index) => servers[index % 2].claim(run))),
  ]);
  const claims = await Promise.all(fresh.map((run, index) => servers[(index + 1) % 2].claim(run)));
  for (const { status, body } of [...results, ...lateClaims, ...claims])
    assert.equal(status, 200, body.message);
  for (const [index, { body }] of claims.entries()) {
    const refused = body.rewards.filter(({ code }) => !code).map(({ name, reason }) => ({ name, reason }));
    assert.deepEqual(refused, results[index].body.unavailable);
  }
  const given = [...claims, ...lateClaims].flatMap(({ body }) =>
    body.rewards.flatMap(({ code }) => code ?? []),
  );
  assert.deepEqual(given.sort(), (await api.rows('codes')).map(({ code }) => code).sort());
});
