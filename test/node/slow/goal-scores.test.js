import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, newProject, oddsInputOf, TAGS } from '../../../src/configurator/model/index.js';
import { applyGoal } from '../../../src/configurator/starters/goals.js';
import { openRun } from '../../../src/core/run.js';
import { MIXES, mixedShare } from '../../../src/odds/mix.js';
import { playRounds, setupOf } from '../../../src/odds/play.js';
import { spreadOf } from '../../../src/odds/statistics.js';
import { scoreForTarget } from '../../../src/odds/target.js';

/** The goals' scores were chosen on earlier seeds. */
const FRESH = 1000;

for (const game of TAGS)
  test(`${game}: a goal's run is a minute, most beginners win the coupon, and few win at the fair`, () => {
    const [coupon, fair] = ['coupon', 'fair'].map((goal) =>
      oddsInputOf(applyGoal(newProject(game), goal).project),
    );
    const [easy, hard] = [coupon, fair].map(({ rewards }) => rewards[0].minScore);
    const setup = setupOf(coupon);
    const rounds = [...playRounds(setup, FRESH, FRESH + 16)];
    assert.equal(spreadOf(rounds.map(({ beginner }) => beginner.seconds)).median, 60);
    assert.ok(rounds.filter(({ beginner }) => beginner.score >= easy).length >= 13);
    const { share } = mixedShare(rounds, MIXES.casual, ({ score }) => score >= hard);
    assert.ok(share > 0.1 && share < 0.35, `${share} of plays win`);

    const idle = openRun(GAMES[game].rules, 'idle', setup.settings);
    while (!idle.world.reason) idle.step();
    assert.ok(idle.world.score < easy, `a player who does nothing scores ${idle.world.score}`);
  });

test('a score found on some seeds gives its share on others', () => {
  const setup = setupOf({ game: 'food-catch', settings: { boosters: true, maxSeconds: 20 } });
  const [seen, fresh] = [0, FRESH].map((from) => [...playRounds(setup, from, from + 200)]);
  for (const [share, mix] of [
    [0.2, MIXES.casual],
    [0.5, MIXES.mixed],
    [0.1, MIXES.keen],
  ]) {
    const { kind, score, wins } = scoreForTarget(seen, { share, mix });
    const again = mixedShare(fresh, mix, (run) => run.score >= score).share;
    assert.equal(kind, 'found');
    // Both figures are samples, so their difference has √2 times the margin of one.
    assert.ok(Math.abs(again - wins.share) < ((wins.high - wins.low) / 2) * Math.SQRT2, `${share}: ${again}`);
  }
});
