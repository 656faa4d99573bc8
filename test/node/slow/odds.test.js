import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { catalogue } from '../../../src/games/catalogue.js';
import { playRounds, playRun, setupOf } from '../../../src/odds/play.js';
import { histogramOf, spreadOf, wilson } from '../../../src/odds/statistics.js';
import { sumUp } from '../../../src/odds/sum.js';
import { duration, grouped, percent } from '../../../src/odds/wording.js';

const ONE = ['prize-one'];
const snake = (settings) => setupOf({ game: 'snake-game', settings });
const outcome = ({ score = 100, ...rest } = {}) => ({
  seconds: 20,
  score,
  peakScore: score,
  reason: 'time',
  appeared: [],
  prizes: [],
  ...rest,
});
const round = (run, expert = run) => ({
  beginner: outcome(run),
  average: outcome(run),
  expert: outcome(expert),
});
const longShots = (settings, roundAt, { rewards = [], runs = 200 } = {}) =>
  sumUp(snake({ prizeOneVisibleProbability: 10, ...settings }), rewards, range(runs).map(roundAt)).longShots;

for (const { rules } of catalogue) {
  test(`${rules.tag}: a prize allowed in 10% of runs is shown in about a tenth`, () => {
    // Falling Candy's prize needs a candy that has landed, and Candy Blast's a chain.
    const shown = (runPercent, runs) => {
      const settings = {
        'max-seconds': 5,
        'prize-one-visible-probability': 10,
        'prize-one-run-percent': runPercent,
      };
      const setup = setupOf({ game: rules.tag, settings });
      return range(runs).filter((index) => playRun(setup, 'expert', index).appeared.includes('prize-one'))
        .length;
    };
    assert.equal(shown('100', 10), 10);
    const count = shown('10', 200);
    // 20 are due, with a standard deviation of 4.2.
    assert.ok(count >= 12 && count <= 28, `${count} of 200`);
  });
}

test('rounds are the same whether played at once or in parts, and a prize is taken only where it appeared', () => {
  const setup = snake({ maxSeconds: 10, prizeOneVisibleProbability: 10, prizeOneRunPercent: 50 });
  const whole = [...playRounds(setup, 0, 12)];
  assert.deepEqual([...playRounds(setup, 0, 5), ...playRounds(setup, 5, 12)], whole);
  const takers = whole.flatMap(Object.values).filter(({ prizes }) => prizes.length);
  assert.ok(takers.length > 0 && takers.length < 36);
  for (const { appeared } of takers) assert.deepEqual(appeared, ONE);
});

test("the interval is Wilson's", () => {
  const ends = (count, runs) => ['low', 'high'].map((end) => wilson(count, runs)[end].toFixed(4));
  assert.deepEqual(ends(10, 100), ['0.0552', '0.1744']);
  assert.deepEqual(ends(0, 20), ['0.0000', '0.1611']);
  assert.deepEqual(ends(20, 20), ['0.8389', '1.0000']);
});

test('spreads, histograms and their words', () => {
  assert.deepEqual(spreadOf([100, 0, 20, 10, 30, 40, 50, 60, 70, 80, 90]), { p10: 10, median: 50, p90: 90 });
  assert.deepEqual(histogramOf([0, 0]), [{ from: 0, to: 0, count: 2 }]);
  const bins = histogramOf([0, 49, 50, 300]);
  assert.deepEqual(
    bins.map(({ count }) => count),
    [2, 1, 0, 0, 0, 0, 1],
  );
  assert.deepEqual(bins.at(-1), { from: 300, to: 349, count: 1 });
  assert.deepEqual([0, 0.0001, 0.025, 0.456, 0.995].map(percent), ['0%', '<0.1%', '2.5%', '46%', '99.5%']);
  assert.deepEqual([59.4, 59.6, 92].map(duration), ['59 s', '1 min', '1 min 32 s']);
  assert.equal(grouped(1234567), '1,234,567');
});

test('four runs by hand give these prizes and rewards', () => {
  const rounds = [
    round({ score: 10, seconds: 10 }),
    round({ score: 99, seconds: 20, appeared: ONE, prizes: ONE }),
    round({ score: 100, seconds: 30, appeared: ONE, prizes: ONE }),
    round({ score: 500, seconds: 90, appeared: ONE }, { score: 500, appeared: ONE, prizes: ONE }),
  ];
  const rewards = [
    { name: 'any' },
    { name: 'score', minScore: 100 },
    { name: 'prize', for: 'prize-one' },
    { name: 'both', for: 'prize-one', minScore: 100 },
  ];
  const { runs, levels } = sumUp(snake({ prizeOneVisibleProbability: 5 }), rewards, rounds);
  const expected = (level) => level.rewards.map(({ perThousand }) => perThousand.expected);
  assert.equal(runs, 4);
  assert.equal(levels.beginner.seconds.median, 25);
  assert.deepEqual(levels.beginner.prizes, [
    { name: 'prize-one', appears: wilson(3, 4), taken: wilson(2, 4) },
  ]);
  assert.deepEqual(expected(levels.beginner), [1000, 500, 500, 250]);
  assert.deepEqual(expected(levels.expert), [1000, 500, 750, 500]);
  assert.deepEqual(levels.beginner.rewards[1].perThousand, { expected: 500, low: 150, high: 850 });
});

test('a prize that almost nobody wins is pointed out with the setting to blame', () => {
  const won = { appeared: ONE, prizes: ONE };
  const cases = [
    ['run-percent', { prizeOneRunPercent: 1 }, (index) => round(index < 2 ? won : {})],
    ['run-percent', { prizeOneRunPercent: 0.01 }, () => round()],
    ['min-score', { prizeOneMinScore: 5000, prizeOneRunPercent: 10 }, () => round()],
    ['visible-probability', { prizeOneVisibleProbability: 0.5, prizeOneRunPercent: 50 }, () => round()],
    ['visible-duration', { prizeOneVisibleDuration: 0 }, () => round({ appeared: ONE })],
    ['max-visible-times', { prizeOneMaxVisibleTimes: 0, prizeOneMinScore: 10 }, () => round()],
  ];
  for (const [suffix, settings, roundAt] of cases)
    assert.deepEqual(
      longShots(settings, roundAt).map(({ setting }) => setting),
      [`prize-one-${suffix}`],
    );
  const [{ message, cause }] = longShots({ prizeOneMinScore: 5000 }, () =>
    round({}, { score: 6000, ...won }),
  );
  assert.equal(message, 'Almost nobody but an expert wins prize-one.');
  assert.match(cause, /needs 5,000 points.* 100 or fewer/);
  assert.deepEqual(
    longShots({}, (index) => round(index % 10 ? {} : won)),
    [],
  );
  assert.deepEqual(
    longShots({}, () => round(), { runs: 20 }),
    [],
    'too few runs to tell',
  );
});

test('a reward out of reach is pointed out once', () => {
  const rewards = [{ name: 'easy' }, { name: 'car', minScore: 9000 }, { name: 'mug', for: 'prize-two' }];
  assert.deepEqual(
    longShots({ prizeOneVisibleProbability: 0 }, () => round(), { rewards }).map(({ message }) => message),
    ['Nobody can win prize-two.', 'Almost nobody earns the reward car.'],
  );
});
