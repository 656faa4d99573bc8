import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rankRuns, withRun } from '../../src/campaign/flow/local-ranking.js';
import { createRandom } from '../../src/core/random.js';

process.env.TZ = 'Europe/Madrid';

const run = (score, localTime) => ({ score, at: Date.parse(localTime) });
const scores = ({ entries }) => entries.map(({ score }) => score);

test('a day begins at local midnight and a week on Monday, also when the clocks change', () => {
  const runs = [
    run(40, '2027-03-21T23:59'),
    run(30, '2027-03-22T00:00'),
    run(20, '2027-03-27T23:59'),
    run(10, '2027-03-28T00:00'),
  ];
  const on = (localTime, period) => scores(rankRuns(runs, null, period, 10, Date.parse(localTime)));
  assert.deepEqual(on('2027-03-28T23:59', 'day'), [10]);
  assert.deepEqual(on('2027-03-28T23:59', 'week'), [30, 20, 10]);
  assert.deepEqual(on('2027-03-29T00:00', 'week'), []);
  assert.deepEqual(on('2027-03-29T00:00', 'all'), [40, 30, 20, 10]);
});

test('the earlier of equal scores ranks first, and the latest run is given even below the limit', () => {
  const runs = [run(5, '2027-03-01T10:00'), run(9, '2027-03-01T11:00'), run(5, '2027-03-01T12:00')];
  assert.deepEqual(rankRuns(runs, 'Ann', 'all', 1, runs[2].at), {
    entries: [{ rank: 1, nickname: 'Ann', score: 9 }],
    own: { rank: 3, nickname: 'Ann', score: 5 },
  });
  assert.deepEqual(rankRuns([], null, 'all', 10, 0), { entries: [], own: null });
});

test('the kept runs stay few, and give the same lists as all of them', () => {
  const random = createRandom('ranking');
  const all = [];
  let kept = [];
  for (let count = 0, at = Date.parse('2027-03-01'); count < 1500; count++, at += 600_000) {
    all.push({ score: Math.floor(random.next() * 1000), at });
    kept = withRun(kept, all.at(-1));
    assert.ok(kept.length <= 301);
    for (const period of count % 50 ? [] : ['day', 'week', 'all'])
      assert.deepEqual(
        scores(rankRuns(kept, null, period, 100, at)),
        scores(rankRuns(all, null, period, 100, at)),
      );
  }
});
