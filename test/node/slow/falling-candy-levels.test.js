import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/math.js';
import { simulate } from '../../../src/core/simulate.js';
import { bot } from '../../../src/games/falling-candy/rules/bot.js';
import { LEVELS } from '../../../src/games/falling-candy/rules/levels.js';
import { drawingOf, drop, openFalling } from '../../support/falling-board.js';

const endingsOf = (skill, runs, settings) =>
  range(runs).map((seed) => simulate(openFalling(settings, seed), bot, skill).at(-1).detail);
const winsOf = (skill, runs, level) =>
  endingsOf(skill, runs, { startLevel: level, lastLevel: level }).filter(({ reason }) => reason === 'won');

test('each of the 25 levels has a higher goal and speed than the last, and goals scale', () => {
  assert.equal(LEVELS.length, 25);
  LEVELS.slice(1).forEach(({ goal, speed }, before) =>
    assert.ok(goal > LEVELS[before].goal && speed > LEVELS[before].speed),
  );
  assert.deepEqual(
    [1, 10, 25].map((scoreIncrement) => openFalling({ scoreIncrement }).snapshot().goal),
    [12, 120, 300],
  );
});

test('in the default case, a level opens in the shape that is drawn', () => {
  const shapeOf = (rows) => rows.map((row) => row.replaceAll(' ', '').replace(/\w/g, '#'));
  LEVELS.forEach(({ pattern, height }, index) => {
    const drawn = pattern.trim().split('\n').slice(0, height);
    assert.deepEqual(shapeOf(drawingOf(openFalling({ startLevel: index + 1 }))), shapeOf(drawn), pattern);
  });
});

test('no level opens with a match or near the entry, on any grid with the fewest or most kinds', () => {
  const grids = range(9).flatMap((wider) => [8, 9, 12, 15, 20].map((rows) => [4 + wider, rows]));
  for (const [horizontalGridSize, verticalGridSize] of grids)
    for (const [candyKinds, matchSize] of [
      [2, 3],
      [2, 4],
      [5, 3],
    ])
      for (let startLevel = 1; startLevel <= 25; startLevel++) {
        const settings = {
          horizontalGridSize,
          verticalGridSize,
          candyKinds,
          matchSize,
          startLevel,
          extraKindLevel: 0,
        };
        const rows = drawingOf(openFalling(settings));
        const columns = range(horizontalGridSize).map((column) => rows.map((row) => row[column]).join(''));
        const label = JSON.stringify(settings);
        assert.doesNotMatch([...rows, ...columns].join(' '), new RegExp(`(\\d)\\1{${matchSize - 1}}`), label);
        assert.ok(rows.length <= verticalGridSize - 4 && rows.length > 0 === startLevel > 2, label);
      }
});

test('one more kind joins at extra-kind-level, five at most, and never at 0', () => {
  const kindsIn = (settings) =>
    new Set(
      range(30).flatMap((seed) => {
        const run = openFalling(settings, seed);
        drop(run);
        return run.snapshot().next;
      }),
    ).size;
  const cases = [
    { startLevel: 12 },
    { startLevel: 13 },
    { startLevel: 25, extraKindLevel: 0 },
    { startLevel: 13, candyKinds: 5 },
  ];
  assert.deepEqual(cases.map(kindsIn), [3, 4, 3, 5]);
});

test('the beginner usually clears level 1, in about half a minute', () => {
  const seconds = winsOf('beginner', 40, 1)
    .map(({ elapsedMs }) => elapsedMs / 1000)
    .sort((one, other) => one - other);
  assert.ok(seconds.length >= 36 && Math.abs(seconds[seconds.length >> 1] - 30) < 5, `${seconds}`);
});

test('every five levels take the expert longer, and stop the beginner no less often', () => {
  const stages = (skill) =>
    range(5).map((stage) => range(5).flatMap((step) => winsOf(skill, 6, 5 * stage + step + 1)));
  const times = stages('expert').map(
    (wins) => wins.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0) / wins.length,
  );
  const wins = stages('beginner').map(({ length }) => length);
  for (const stage of range(4))
    assert.ok(times[stage] < times[stage + 1] && wins[stage] >= wins[stage + 1], `${times}; ${wins}`);
});

test('the expert finishes all 25 levels on some seed', () => {
  const events = range(3)
    .map((seed) => simulate(openFalling({}, seed), bot, 'expert'))
    .find((run) => run.at(-1).detail.reason === 'won');
  const levels = events.filter(({ name }) => name === 'LevelUp').map(({ detail }) => detail.level);
  assert.deepEqual(
    levels,
    range(24).map((index) => index + 2),
  );
});
