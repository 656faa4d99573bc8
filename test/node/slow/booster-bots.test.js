import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boostedGames, outcomesOf, skillRatio } from '../../../scripts/figures/booster-outcomes.js';

/** A run with physics or a search costs more, and varies less. A beginner's Food Catch varies widely. */
const RUNS = { 'candy-blast': 3, 'falling-candy': 5, 'food-catch': 30 };

for (const game of boostedGames) {
  test(`${game.rules.tag}: boosters come early to every player, and make skill pay more`, () => {
    const [off, on] = [false, true].map((boosters) => outcomesOf(game, RUNS[game.rules.tag] ?? 10, boosters));
    const { beginner, average, expert } = on;
    const figures = JSON.stringify({ off, on });
    assert.equal(off.expert.earnedShare, 0);
    assert.ok(beginner.earnedShare >= 0.8, figures);
    assert.ok(average.firstSeconds <= 20, figures);
    assert.ok(beginner.meanScore < average.meanScore && average.meanScore < expert.meanScore, figures);
    assert.ok(skillRatio(on) > skillRatio(off), figures);
  });
}
