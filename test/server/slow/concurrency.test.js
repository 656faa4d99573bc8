/** Two real server processes on one database, asked for the same things at the same moment. */
import assert from 'node:assert/strict';
import test from 'node:test';
import { inParallel, createLoadFixture, sendResult } from '../../../scripts/load/fixture.js';
import { range } from '../../../src/core/math.js';
import { BIN } from '../../support/command.js';
import { createSandbox } from '../support.js';

const named = (prefix, count) => range(count).map((index) => `${prefix}-${index}`);
const codesIn = (rewards) => rewards.flatMap(({ code }) => code ?? []).sort();
const countOf = (rewards, reason) => rewards.filter((reward) => reward.reason === reason).length;

/** A 503 asks for the request again, and a browser obeys. Any other refusal is a failure. */
async function claim(server, { runId, token }, lead) {
  let answer;
  for (let tries = 0; tries < 4 && (!answer || answer.status === 503); tries++)
    answer = await server.send(`/runs/${runId}/claim`, { token, lead });
  assert.equal(answer.status, 200, JSON.stringify(answer.body));
  return answer.body.rewards[0];
}

test('two servers on one database', async (t) => {
  const sandbox = await createSandbox(t);
  const fixture = await createLoadFixture({ ...sandbox, bin: BIN });
  sandbox.closers.push(fixture.close);
  const servers = await Promise.all([fixture.start(), fixture.start()]);
  const serverFor = (index) => servers[index % 2];
  const rows = (table) => fixture.store.db.selectFrom(table).selectAll().execute();
  async function finish(players) {
    const runs = await fixture.play(servers[0], players);
    await inParallel(8, runs, (run, index) => sendResult(serverFor(index), run));
    return runs;
  }

  await t.test('500 players claiming 100 codes at once get exactly 100 different codes', async () => {
    const codes = named('code', 100).sort();
    await fixture.addCodes(codes);
    const runs = await finish(named('player', 500));
    const rewards = await Promise.all(runs.map((run, index) => claim(serverFor(index), run)));
    assert.deepEqual(codesIn(rewards), codes);
    assert.equal(countOf(rewards, 'sold-out'), 400);
    const stored = new Map((await rows('claims')).map(({ run_id, code }) => [run_id, code]));
    assert.deepEqual(stored, new Map(runs.map(({ runId }, index) => [runId, rewards[index].code])));
  });

  await t.test('results that came at once leave every player a rank of their own', async () => {
    const ranks = await inParallel(8, named('player', 500), async (player, index) => {
      const { own } = await serverFor(index).ask(`/leaderboard?limit=1&player=${player}`);
      return own.rank - 1;
    });
    assert.deepEqual(
      ranks.sort((one, other) => one - other),
      range(500),
    );
  });

  await fixture.addCodes(named('spare', 100));

  await t.test('one email under several player ids gets one code', async () => {
    for (const person of ['ann', 'bob', 'cat', 'dan', 'eve']) {
      const runs = await finish(named(person, 8));
      const spellings = [`${person}@example.com`, `${person}@EXAMPLE.com`, ` ${person}@Example.com `];
      const rewards = await Promise.all(
        runs.map((run, index) => claim(serverFor(index), run, { email: spellings[index % 3] })),
      );
      assert.deepEqual([codesIn(rewards).length, countOf(rewards, 'already-claimed')], [1, 7]);
    }
  });

  await t.test('one player with several runs gets one code', async () => {
    const runs = await finish(Array(10).fill('keen'));
    const rewards = await Promise.all(runs.map((run, index) => claim(serverFor(index), run)));
    assert.deepEqual([codesIn(rewards).length, countOf(rewards, 'already-claimed')], [1, 9]);
  });

  await t.test('one result and one claim, sent to both at once, count once', async () => {
    const [run] = await fixture.play(servers[0], ['twice']);
    for (const send of [sendResult, claim]) {
      const answers = await Promise.all(range(10).map((index) => send(serverFor(index), run)));
      assert.deepEqual(answers, Array(10).fill(answers[0]));
    }
    for (const table of ['runs', 'claims'])
      assert.equal((await rows(table)).filter(({ player }) => player === 'twice').length, 1);
    const spent = (await rows('codes')).filter(({ given_at }) => given_at !== null);
    assert.deepEqual(codesIn(spent), codesIn(await rows('claims')));
  });
});
