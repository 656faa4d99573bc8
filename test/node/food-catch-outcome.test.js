import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/core/math.js';
import { bot } from '../../src/games/food-catch/rules/bot.js';
import { rules } from '../../src/games/food-catch/rules/rules.js';
import { play, quietRun } from '../support/play.js';

const game = { rules, bot };

const warningsOf = (events) =>
  events.filter(({ name }) => name === 'GameWarning').map(({ detail }) => detail.attribute);

test("a beginner's run lasts about a minute", () => {
  const seconds = range(101).map((seed) => play(game, { seed, level: 'beginner' }).ending.elapsedMs / 1000);
  const median = seconds.sort((one, other) => one - other)[50];
  assert.ok(median > 45 && median < 75, `${median}`);
});

test('over 100 percent together, trash gives way with a warning', () => {
  for (const [bonusPercent, trashPercent, used, warnings] of [
    [30, 90, 70, ['trash-percent']],
    [64.4, 35.6, 35.6, []],
  ]) {
    const run = quietRun(rules.tag, { settings: { bonusPercent, trashPercent } });
    assert.deepEqual([warningsOf(run.step()), run.replay().settings.trashPercent], [warnings, used]);
  }
});

for (const attribute of ['speed-multiplier', 'spawn-multiplier']) {
  test(`a ${attribute} that would stop or flood the game warns, and food is still caught at the last level`, () => {
    for (const value of [-1, 0, 0.5, 2, 1000]) {
      const settings = { [attribute]: value, difficultyInterval: 1, trashPercent: 0, maxSeconds: 90 };
      const { events } = play(game, { settings });
      assert.deepEqual([...new Set(warningsOf(events))], [attribute], `${value}`);
      assert.ok(
        events.some(({ name, detail }) => name === 'FoodCollected' && detail.elapsedMs > 45_000),
        `${value}`,
      );
    }
  });
}

test('at any pace, items keep coming and at most 60 are on the field', () => {
  const names = ['fallSpeed', 'spawnInterval', 'speedMultiplier', 'spawnMultiplier', 'maxLevel'];
  const paces = names.map((name) => [
    name,
    fc.constantFrom(...['min', 'default', 'max'].map((key) => rules.settings[name][key])),
  ]);
  const isBounded = (pace) => {
    const run = quietRun(rules.tag, {
      seed: 'a',
      settings: { ...pace, difficultyInterval: 1, trashPercent: 0 },
    });
    const ids = new Set();
    for (let tick = 0; tick < 1500; tick++) {
      run.step();
      const { items } = run.snapshot();
      assert.ok(items.length <= 60);
      if (items.length) ids.add(items.at(-1).id);
    }
    assert.ok(ids.size > 1);
  };
  const densest = {
    fallSpeed: 0,
    spawnInterval: 0.25,
    speedMultiplier: 0.5,
    spawnMultiplier: 0.2,
    maxLevel: 100,
  };
  fc.assert(fc.property(fc.record(Object.fromEntries(paces)), isBounded), {
    seed: 1,
    numRuns: 80,
    examples: [[densest]],
  });
});
