import assert from 'node:assert/strict';
import test from 'node:test';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun } from '../../src/rules.js';
import { assertRefused, HOUR_MS, startCampaign } from './support.js';

const WITH_PRIZE = {
  settings: {
    maxSeconds: 20,
    snakeBaseSpeed: 6,
    prizeOneVisibleProbability: 10,
    prizeOneVisibleDuration: 10,
    prizeOneScoreIncrement: 5,
  },
  rewards: [{ name: 'box', for: 'prize-one' }],
};

for (const game of catalogue.map(({ rules }) => rules.tag)) {
  test(`a run of ${game} earns what it earned when it was played`, async (t) => {
    const api = await startCampaign(t, { game, settings: { maxSeconds: 20 } });
    await api.addCodes('thanks', ['A']);
    const { score, answer } = await api.finish('ann', 'pinned');
    assert.ok(score > 0);
    assert.deepEqual(answer, { score, prizes: [], rewards: ['thanks'], unavailable: [], rank: 1 });
  });
}

test('each ticket has its own id, token and seed, and the token is not stored', async (t) => {
  const api = await startCampaign(t);
  const { status, body } = await api.post('/runs', { player: 'ann' });
  assert.equal(status, 201);
  assert.deepEqual(Object.keys(body), ['runId', 'token', 'seed', 'settings']);
  assert.equal(body.settings.maxSeconds, 20);
  const other = await api.ticket();
  for (const key of ['runId', 'token', 'seed']) assert.notEqual(other[key], body[key]);
  assert.ok(!JSON.stringify(await api.rows('tickets')).includes(body.token));
});

test('a result is held to its ticket, and a refusal does not spend it', async (t) => {
  const api = await startCampaign(t);
  const run = await api.play();
  const send = (changes) => api.result(run, { ...run.replay, ...changes });
  assertRefused(await api.result({ ...run, token: 'other' }, run.replay), 403, 'wrong-token');
  assertRefused(await api.result({ ...run, runId: 'other' }, run.replay), 404, 'unknown-run');
  assertRefused(await api.result({ ...run, runId: '%00' }, run.replay), 404, 'unknown-run');
  assertRefused(await api.result(run, 'a replay'), 400, 'bad-request');
  for (const changes of [
    { seed: 'mine' },
    { game: 'food-catch' },
    { revision: 0 },
    { settings: { ...run.settings, scoreIncrement: 999 } },
  ])
    assertRefused(await send(changes), 422, 'not-as-issued');
  for (const changes of [{ inputs: '???' }, { ticks: 1201 }, { ticks: -1 }, { version: 9 }])
    assertRefused(await send(changes), 422, 'bad-replay');
  assert.equal((await send({ score: 1e6 })).body.score, run.score);
});

test('a result comes no sooner than it could be played, and no later than 24 hours', async (t) => {
  const api = await startCampaign(t);
  const [late, last] = [await api.play(), await api.play()];
  api.clock.time -= 1;
  const early = await api.result(last, last.replay);
  assertRefused(early, 425, 'too-soon');
  assert.equal(early.headers.get('retry-after'), '1');
  api.clock.time = Math.max(...(await api.rows('tickets')).map((row) => row.issued_at)) + 24 * HOUR_MS;
  assert.equal((await api.result(last, last.replay)).status, 200);
  assertRefused(await api.result(late, late.replay), 410, 'ticket-expired');
});

test('the same result gets the same answer, at once or days later, and another is refused', async (t) => {
  const api = await startCampaign(t);
  await api.addCodes('thanks', ['A']);
  const run = await api.play();
  const answers = await Promise.all([1, 2, 3, 4].map(() => api.result(run, run.replay)));
  api.clock.time += 72 * HOUR_MS;
  answers.push(await api.result(run, run.replay));
  for (const { body } of answers)
    assert.deepEqual(body, { score: run.score, prizes: [], rewards: ['thanks'], unavailable: [], rank: 1 });
  assert.equal((await api.rows('runs')).length, 1);
  assertRefused(await api.result(run, { ...run.replay, ticks: 1, inputs: '' }), 409, 'ticket-used');
});

test('of two different results sent at once, one is taken', async (t) => {
  const api = await startCampaign(t);
  const run = await api.play();
  const answers = await Promise.all(
    [run.replay, { ...run.replay, ticks: 1, inputs: '' }].map((replay) => api.result(run, replay)),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
});

test('a reward needs its prize and its score; a stopped run keeps its prizes and is not ranked', async (t) => {
  const rewards = [
    ...WITH_PRIZE.rewards,
    { name: 'any' },
    { name: 'low', minScore: 5 },
    { name: 'high', minScore: 9999 },
    { name: 'both', for: 'prize-one', minScore: 9999 },
    { name: 'silver', for: 'prize-two' },
  ];
  const api = await startCampaign(t, { ...WITH_PRIZE, rewards });
  await api.addCodes('box', ['B1', 'B2']);
  assert.deepEqual((await api.finish('ann', 'pinned')).answer.rewards, ['box', 'any', 'low']);
  const run = await api.play('bob', 'pinned');
  const { body } = await api.result(run, { ...run.replay, ticks: run.replay.ticks - 1 });
  assert.deepEqual([body.prizes, body.rewards, body.rank], [['prize-one'], ['box'], null]);
  assert.equal((await api.leaderboard('player=bob')).own, null);
  assert.deepEqual((await api.claim(run)).body.rewards, [{ name: 'box', code: 'B2' }]);
});

test('a prize is switched off, with no warning, while its codes have run out', async (t) => {
  const api = await startCampaign(t, WITH_PRIZE);
  await api.addCodes('box', ['B1']);
  await api.claim(await api.finish('ann', 'pinned'));
  const { settings, answer } = await api.finish('bob', 'pinned');
  assert.deepEqual([settings.prizeOneVisibleProbability, answer.prizes], [0, []]);
  assert.ok(
    !createRun('snake-game', { settings })
      .step()
      .some(({ name }) => name === 'GameWarning'),
  );
  await api.addCodes('box', ['B2']);
  assert.equal((await api.ticket()).settings.prizeOneVisibleProbability, 10);
});

test('tickets are issued only while the campaign is open, and still finish after it', async (t) => {
  const api = await startCampaign(t, { startsAt: '2027-03-04', endsAt: '2027-03-04' });
  api.clock.time = Date.parse('2027-03-03T23:00Z') - 1;
  assertRefused(await api.post('/runs', { player: 'ann' }), 403, 'not-open');
  api.clock.time += 1;
  const run = await api.play();
  api.clock.time = Date.parse('2027-03-04T23:00Z');
  assertRefused(await api.post('/runs', { player: 'ann' }), 403, 'closed');
  assert.equal((await api.result(run, run.replay)).status, 200);
});

test('a ticket survives a restart with an edited campaign file, and belongs to one campaign', async (t) => {
  const before = await startCampaign(t);
  const run = await before.play();
  await before.server.close();
  const other = await startCampaign(t, { name: 'other' }, before);
  assertRefused(await other.result(run, run.replay), 404, 'unknown-run');
  const after = await startCampaign(t, { settings: { maxSeconds: 5, scoreIncrement: 1 } }, before);
  assert.equal((await after.result(run, run.replay)).body.score, run.score);
  assert.deepEqual((await other.leaderboard()).entries, []);
});

test('abandoned tickets are pruned; leads and results stay', async (t) => {
  const api = await startCampaign(t);
  await api.finish('ann');
  await api.ticket('bob');
  await api.post('/leads', { player: 'bob', lead: { email: 'bob@example.com' } });
  api.clock.time += 30 * HOUR_MS;
  await api.ticket('cat');
  api.clock.time += 19 * HOUR_MS;
  await api.ticket('dan');
  const playersIn = async (table) => (await api.rows(table)).map(({ player }) => player).sort();
  assert.deepEqual(await Promise.all(['tickets', 'leads', 'runs'].map(playersIn)), [
    ['cat', 'dan'],
    ['bob'],
    ['ann'],
  ]);
});
