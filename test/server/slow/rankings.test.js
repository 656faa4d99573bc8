import assert from 'node:assert/strict';
import test from 'node:test';
import { range } from '../../../src/core/math.js';
import { createRandom } from '../../../src/core/random.js';
import { recomputeBests } from '../../../src/server/store/bests.js';
import { assertRefused, HOUR_MS, startCampaign } from '../support.js';

test('of equal scores the earlier wins, and a player below the limit still has a row', async (t) => {
  const api = await startCampaign(t);
  assert.deepEqual(await api.leaderboard('period=&limit=&player='), { entries: [], own: null });
  const ranks = [];
  let run;
  for (const player of ['zoe', 'ann', 'zoe', 'bob']) {
    run = await api.finish(player, 'same');
    await api.claim(run, { nickname: player });
    ranks.push(run.answer.rank);
  }
  assert.deepEqual(ranks, [1, 2, 1, 3]);
  const entry = (rank, nickname) => ({ rank, nickname, score: run.score });
  assert.deepEqual(await api.leaderboard('limit=2&player=bob'), {
    entries: [entry(1, 'zoe'), entry(2, 'ann')],
    own: entry(3, 'bob'),
  });
  for (const query of ['period=month', 'limit=0', 'limit=101', 'limit=ten', 'player=%00'])
    assertRefused(await api.send(`/campaigns/crunch/leaderboard?${query}`), 400, 'bad-request');
});

const BOUNDARIES = [
  ['Europe/Madrid', '2027-03-03T23:00Z', 'a Thursday', { day: 0, week: 1, all: 1 }],
  ['Europe/Madrid', '2027-03-06T23:00Z', 'a Sunday', { day: 0, week: 1, all: 1 }],
  ['Europe/Madrid', '2027-03-28T22:00Z', 'the Monday after the clocks change', { day: 0, week: 0, all: 1 }],
  ['Asia/Kolkata', '2027-01-03T18:30Z', "the year's first Monday", { day: 0, week: 0, all: 1 }],
  ['America/Los_Angeles', '2027-03-08T00:00Z', 'Monday in UTC only', { day: 1, week: 1, all: 1 }],
];

for (const [timeZone, boundary, name, expected] of BOUNDARIES) {
  test(`in ${timeZone}, the rankings as ${name} begins`, async (t) => {
    const api = await startCampaign(t, { timeZone }, { clock: { time: Date.parse(boundary) - HOUR_MS } });
    const run = await api.play();
    api.clock.time = Date.parse(boundary) - 1;
    await api.result(run, run.replay);
    const sizes = async () => {
      const [day, week, all] = await Promise.all(
        ['day', 'week', 'all'].map((period) => api.leaderboard(`period=${period}`)),
      );
      return { day: day.entries.length, week: week.entries.length, all: all.entries.length };
    };
    assert.deepEqual(await sizes(), { day: 1, week: 1, all: 1 });
    api.clock.time += 1;
    assert.deepEqual(await sizes(), expected);
  });
}

test('every ranking equals a plain sort of the runs, as runs are added, disqualified and erased', async (t) => {
  // Wednesday the 3rd to Tuesday the 9th, at noon.
  const api = await startCampaign(t, { limits: { playerRequestsPerMinute: 1000 } });
  const random = createRandom('rankings');
  const players = range(8).map((index) => `p${index}`);
  let runs = [];
  for (const day of range(7)) {
    if (day) api.clock.time += 24 * HOUR_MS;
    for (const index of range(8)) {
      const player = players[Math.floor(random.next() * players.length)];
      const run = await api.finish(player, `seed-${day}-${index}`);
      await api.claim(run, { nickname: player });
      runs.push({ ...run, player, day });
    }
    const removed = runs[Math.floor(random.next() * runs.length)];
    runs = runs.filter((run) => run !== removed);
    await api.store.write(async (transaction) => {
      const change =
        day % 2
          ? transaction.deleteFrom('runs')
          : transaction.updateTable('runs').set({ disqualified_at: 1 });
      await change.where('run_id', '=', removed.runId).execute();
      await recomputeBests(transaction, 'crunch', removed.player);
    });

    for (const [period, firstDay] of Object.entries({ day, week: day < 5 ? 0 : 5, all: 0 })) {
      const entries = runs
        .filter((run) => run.day >= firstDay)
        .sort((one, other) => other.score - one.score)
        .filter((run, index, sorted) => sorted.findIndex(({ player }) => player === run.player) === index)
        .map(({ player, score }, index) => ({ rank: index + 1, nickname: player, score }));
      for (const player of players) {
        const own = entries.find(({ nickname }) => nickname === player) ?? null;
        assert.deepEqual(await api.leaderboard(`period=${period}&player=${player}`), { entries, own });
      }
    }
  }
  assert.ok(new Set(runs.map(({ score }) => score)).size > 3);
});

test('a run is ranked on the day and week in which it ended, whenever it is delivered', async (t) => {
  const monday = Date.parse('2027-03-07T23:00Z');
  const api = await startCampaign(t, {}, { clock: { time: monday - 120_000 } });
  const sunday = await api.play('ann', 'pinned');
  api.clock.time = monday - 1000;
  const overMidnight = await api.play('bob', 'pinned');
  api.clock.time = monday + 8 * HOUR_MS;
  for (const run of [sunday, overMidnight]) await api.result(run, run.replay);
  const rankedIn = async (period) => {
    const own = async (player) => (await api.leaderboard(`period=${period}&player=${player}`)).own;
    return { ann: !!(await own('ann')), bob: !!(await own('bob')) };
  };
  for (const period of ['day', 'week']) assert.deepEqual(await rankedIn(period), { ann: false, bob: true });
  api.clock.time = monday - 1;
  for (const period of ['day', 'week']) assert.deepEqual(await rankedIn(period), { ann: true, bob: false });
});
