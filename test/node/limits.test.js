import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { reachOf } from '../../src/core/limits.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun, verifyReplay } from '../../src/rules.js';
import { catchWarnings, play } from '../support/play.js';

const warningsOf = (tag, settings) =>
  catchWarnings(() => createRun(tag, { settings })).logged.map((line) => line.replace(`<${tag}> `, ''));

const prize = (name, settings) =>
  Object.fromEntries(
    Object.entries({ VisibleProbability: 10, ...settings }).map(([key, value]) => [
      `prize${name}${key}`,
      value,
    ]),
  );

test('a snake that starts at a solid wall gets a warning, and its run stays as it was', () => {
  const settings = { walls: 'solid', snakeStartSize: 19 };
  assert.match(warningsOf('snake-game', settings).join(), /^With snake-start-size="19" .* wall 492 ms after/);
  const run = catchWarnings(() => createRun('snake-game', { settings })).result;
  while (!run.snapshot().over) run.step();
  assert.deepEqual(verifyReplay(run.replay()), {
    valid: true,
    score: 0,
    prizes: [],
    reason: 'wall',
    ticks: 30,
  });

  assert.equal(warningsOf('snake-game', { walls: 'solid', horizontalGridSize: 5 }).length, 1);
  assert.equal(warningsOf('snake-game', { ...settings, snakeStartSize: 16, snakeBaseSpeed: 10 }).length, 1);
  for (const fair of [{ snakeStartSize: 19 }, { walls: 'solid' }, { ...settings, snakeStartSize: 16 }])
    assert.deepEqual(warningsOf('snake-game', fair), []);
});

test('a game in which nothing can be scored or won names the cause', () => {
  for (const [tag, settings, cause] of [
    ['food-catch', { trashPercent: 100, bonusPercent: 0 }, 'trash-percent="100"'],
    ['food-catch', { trashPercent: 95, bonusScoreIncrement: 0 }, 'bonus-score-increment="0"'],
    ['food-catch', { scoreIncrement: 0, bonusPercent: 0 }, 'score-increment="0"'],
    ['snake-game', { foodVisibleProbability: 0 }, 'food-visible-probability="0"'],
    ['snake-game', { foodVisibleProbability: 1, maxSeconds: 15 }, 'food-visible-probability="1"'],
    ['candy-pop', { scoreIncrement: 0 }, 'score-increment="0"'],
    ['candy-blast', { scoreIncrement: 0, chainBonus: 0 }, 'score-increment="0"'],
  ]) {
    assert.deepEqual(warningsOf(tag, settings), [`With ${cause}, no run can score.`]);
    assert.deepEqual(warningsOf(tag, { ...settings, ...prize('One') }), [], 'a prize is worth playing for');
  }
});

test('a prize beyond the highest possible score gets a warning in every game', () => {
  for (const [tag, settings, limit] of [
    ['snake-game', {}, 3970],
    ['snake-game', { maxSeconds: 30 }, 1220],
    ['food-catch', { maxSeconds: 20, bonusPercent: 0 }, 220],
    ['candy-pop', { timeLimit: 10, timeBonus: 0 }, 80_000],
    ['candy-blast', { maxSeconds: 10, chainBonus: 0 }, 1430],
    ['falling-candy', { lastLevel: 1 }, 9120],
  ]) {
    assert.deepEqual(warningsOf(tag, { ...settings, ...prize('Two', { MinScore: limit }) }), []);
    assert.deepEqual(warningsOf(tag, { ...settings, ...prize('Two', { MinScore: limit + 1 }) }), [
      `With prize-two-min-score="${limit + 1}", prize-two never appears: no run can score more than ${limit}.`,
    ]);
  }
});

test("a prize's points count toward another prize, but not toward itself", () => {
  const first = prize('One', { MinScore: 5000, ScoreIncrement: 9000 });
  assert.equal(warningsOf('snake-game', first).length, 1);
  assert.deepEqual(warningsOf('snake-game', { ...first, ...prize('Three', { ScoreIncrement: 2000 }) }), []);
});

test('a prize whose wait outlasts the run gets a warning', () => {
  const rare = prize('One', { VisibleProbability: 1 });
  assert.deepEqual(warningsOf('candy-pop', { ...rare, timeLimit: 15, timeBonus: 0 }), [
    'With prize-one-visible-probability="1", prize-one never appears: its wait is longer than the 15 s that a run can last.',
  ]);
  assert.deepEqual(warningsOf('candy-pop', { ...rare, timeLimit: 15 }), []);
  for (const { rules } of catalogue) {
    assert.equal(warningsOf(rules.tag, { ...rare, maxSeconds: 20 }).length, 1, rules.tag);
    assert.deepEqual(warningsOf(rules.tag, { ...rare, maxSeconds: 21 }), [], rules.tag);
  }
});

function anyValue(setting) {
  if (setting.kind === 'choice') return fc.constantFrom(...setting.choices);
  if (setting.kind === 'flag') return fc.boolean();
  const max = Math.min(setting.max, setting.unit === 'cells' ? 12 : 100);
  return setting.whole
    ? fc.integer({ min: setting.min, max })
    : fc.integer({ min: setting.min * 100, max: max * 100 }).map((value) => value / 100);
}

for (const entry of catalogue) {
  const { rules } = entry;
  test(`${rules.tag}: the defaults get no warning, and the expert bot never passes the limits`, () => {
    assert.deepEqual(warningsOf(rules.tag, {}), []);
    const table = Object.entries(rules.settings).map(([name, setting]) => [name, anyValue(setting)]);
    const anySettings = fc.record(
      { ...Object.fromEntries(table), maxSeconds: fc.integer({ min: 5, max: 20 }) },
      { requiredKeys: ['maxSeconds'] },
    );
    let scored = 0;
    const staysWithin = (given) => {
      const { run, ending } = play(entry, { settings: given });
      const { settings, ticks } = run.replay();
      const reach = reachOf(rules, settings);
      assert.ok(ending.score <= reach.score, `${ending.score} is over ${reach.score}`);
      assert.ok(ticks <= rules.limits(settings).seconds * 60);
      for (const name of ending.prizes) assert.ok(reach.prizes.includes(name), name);
      if (ending.score) scored++;
    };
    fc.assert(fc.property(anySettings, staysWithin), { seed: 1, numRuns: 25 });
    assert.ok(scored > 5);
  });
}
