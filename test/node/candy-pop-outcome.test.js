import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcomesOf } from '../../scripts/figures/pop-outcomes.js';

const RUNS = 30;
const [beginner, average, expert] = ['beginner', 'average', 'expert'].map((level) => outcomesOf(level, RUNS));
const blind = [3, 5, 10].map((tapsPerSecond) => outcomesOf(tapsPerSecond, RUNS));

const meanScore = (outcomes) => outcomes.reduce((sum, { score }) => sum + score, 0) / outcomes.length;
const shareWith = (best, outcomes) => outcomes.filter(({ badge }) => badge === best).length / outcomes.length;

test('careful play beats blind tapping, up to the fastest that counts', () => {
  for (const outcomes of blind) {
    assert.ok(meanScore(average) > 1.5 * meanScore(outcomes), `${meanScore(outcomes)}`);
    assert.ok(meanScore(expert) > 5 * meanScore(outcomes), `${meanScore(outcomes)}`);
  }
});

test('without the miss penalty, blind tapping would beat the expert', () => {
  assert.ok(meanScore(outcomesOf(10, 3, { missPenalty: 0 })) > meanScore(expert));
});

test('the beginner usually earns bronze, the average player silver, and only the expert gold', () => {
  assert.ok(shareWith('bronze', beginner) > 0.8);
  assert.ok(shareWith('silver', average) > 0.8);
  assert.ok(shareWith('gold', expert) > 0.8);
  assert.equal(shareWith('gold', [beginner, average, ...blind].flat()), 0);
});
