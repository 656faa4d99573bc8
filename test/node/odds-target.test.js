import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerText } from '../../src/configurator/odds/answer-text.js';
import { range } from '../../src/core/math.js';
import { createRandom } from '../../src/core/random.js';
import { MIXES, mixedShare } from '../../src/odds/mix.js';
import { wilson } from '../../src/odds/statistics.js';
import { scoreForTarget } from '../../src/odds/target.js';

const run = (score, prizes = []) => ({ score, prizes, reason: 'time' });
const alike = (outcome) => ({ beginner: outcome, average: outcome, expert: outcome });
const find = (rounds, share, more) => scoreForTarget(rounds, { share, mix: MIXES.casual, ...more });

test('the score is the roundest that lets that share win', () => {
  const rounds = range(200).map((index) => alike(run(index * 10 + 7)));
  const { kind, score, wins, lowest, highest } = find(rounds, 0.2);
  assert.deepEqual([kind, score, wins.share], ['found', 1600, 0.2]);
  assert.deepEqual([lowest, highest], [1497, 1717]);
  assert.equal(find(rounds, 1).score, 0);
});

test('a keener crowd needs a higher score', () => {
  const rounds = range(100).map((at) => ({
    beginner: run(at),
    average: run(100 + at),
    expert: run(200 + at),
  }));
  assert.equal(find(rounds, 0.25).score, 150);
  assert.equal(find(rounds, 0.25, { mix: MIXES.keen }).score, 250);
});

test('runs that share their luck count as one', () => {
  const rounds = range(100).map((index) => alike(run(index)));
  const { low, high } = mixedShare(rounds, MIXES.casual, ({ score }) => score < 20);
  const single = wilson(20, 100);
  assert.ok(Math.abs(low - single.low) + Math.abs(high - single.high) < 1e-9);
});

test('the margin holds the true share, and the range the true score, about 95 times in 100', () => {
  const random = createRandom('coverage');
  const draw = (most) => run(Math.floor(random.between(0, most)));
  const trueShare = (score) =>
    0.6 * Math.max(0, 1 - score / 100) + 0.3 * (1 - score / 200) + 0.1 * (1 - score / 400);
  const trueScore = 114;
  const answers = range(60).map(() =>
    find(
      range(100).map(() => ({ beginner: draw(100), average: draw(200), expert: draw(400) })),
      0.2,
    ),
  );
  const held = (holds) => answers.filter(holds).length;
  assert.ok(held(({ score, wins }) => wins.low <= trueShare(score) && trueShare(score) <= wins.high) >= 54);
  assert.ok(held(({ lowest, highest }) => lowest <= trueScore && trueScore <= highest) >= 54);
  assert.equal(
    held(({ wins }) => wins.high - wins.low > 0.13),
    0,
  );
});

test('a tie offers the scores on either side, and never one that no run reached', () => {
  const rounds = range(100).map((index) => alike(run(index < 5 ? 30 : index < 60 ? 20 : 10)));
  const tie = find(rounds, 0.2);
  assert.deepEqual(
    answerText(tie).choices.map(({ score, wins }) => [score, wins.share]),
    [
      [20, 0.6],
      [30, 0.05],
    ],
  );
  const flat = answerText(find(Array(100).fill(alike(run(10))), 0.2));
  assert.match(flat.detail, /With 10 points, 100% .* No run scored more/);
  assert.equal(flat.choices.length, 1);
});

test('a reward that needs a prize counts only the runs that took it', () => {
  const rounds = range(200).map((index) => alike(run(index, index % 4 ? [] : ['prize-one'])));
  const found = find(rounds, 0.1, { prize: 'prize-one' });
  assert.deepEqual([found.score, found.wins.share], [120, 0.1]);
  const { headline, detail, choices } = answerText(find(rounds, 0.5, { prize: 'prize-one' }), 'gold prize');
  assert.deepEqual([headline, choices], ['No score lets that many win', []]);
  assert.match(detail, /any score, 25% .* needs the gold prize/);
});

test('a rare win asks for more runs before it answers', () => {
  const rounds = range(200).map((index) => alike(run(index)));
  assert.deepEqual(find(rounds, 1 / 100), { kind: 'needs-runs', runs: 500 });
  assert.deepEqual(find([], 1 / 5), { kind: 'needs-runs', runs: 25 });
});
