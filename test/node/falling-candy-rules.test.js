import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { landingOf } from '../../src/games/falling-candy/rules/pair.js';
import { LOCK_TICKS } from '../../src/games/falling-candy/rules/phases.js';
import { rules } from '../../src/games/falling-candy/rules/rules.js';
import { drawingOf, drawnFalling, drop, give, openFalling } from '../support/falling-board.js';
import { namesOf, stepTimes } from '../support/play.js';

const cellsOf = (pair) => pair.map(({ column, row }) => `${column},${row}`).join(' ');
const pairOf = (run) => cellsOf(run.snapshot().pair);
const times = (count, item) => Array(count).fill(item);
const tower = (height, row) => Array.from({ length: height }, (_, up) => row.replaceAll('#', 1 + (up % 2)));
const clearsOf = (events) =>
  events
    .filter(({ name }) => name === 'CandiesCleared')
    .map(({ detail }) => [detail.count, detail.combo, detail.points]);

test('a pair enters upright at the top of the middle column, as `next` announced it', () => {
  for (const [horizontalGridSize, column] of [
    [4, 1],
    [6, 2],
    [7, 3],
    [12, 5],
  ]) {
    const run = openFalling({ horizontalGridSize });
    const { next } = run.snapshot();
    assert.deepEqual(namesOf(drop(run)), ['PairLanded']);
    assert.deepEqual(run.snapshot().pair, [
      { column, row: 1, kind: next[0] },
      { column, row: 0, kind: next[1] },
    ]);
  }
});

test('it falls a row a second in level 1, and a soft drop is one row', () => {
  const run = openFalling();
  stepTimes(run, 185);
  assert.equal(pairOf(run), '2,4 2,3');
  give(run, 'soft-drop');
  assert.equal(pairOf(run), '2,5 2,4');
});

test('it turns clockwise, and kicks off a wall, a stack and the floor', () => {
  const run = openFalling();
  assert.deepEqual(
    times(4, 'rotate').map((type) => (give(run, type), pairOf(run))),
    ['2,1 3,1', '2,1 2,2', '2,1 1,1', '2,1 2,0'],
  );
  give(run, ...times(3, 'move-right'), 'rotate');
  assert.equal(pairOf(run), '4,1 5,1');
  give(run, ...times(10, 'soft-drop'), 'rotate');
  assert.equal(pairOf(run), '4,10 4,11');
  const beside = drawnFalling(tower(11, '...#..'));
  give(beside, 'rotate');
  assert.equal(pairOf(beside), '1,1 2,1');
});

test('a blocked move changes nothing, and is not recorded', () => {
  const [run, idle] = times(2, tower(11, '.#.#..')).map((rows) => drawnFalling(rows));
  give(run, 'move-left', 'move-right', 'rotate');
  idle.step();
  assert.deepEqual(
    [run.world.state, run.world.viewEvents, run.replay()],
    [idle.world.state, [], idle.replay()],
  );
});

test('a resting pair lands after half a second', () => {
  const run = openFalling();
  const events = [...give(run, ...times(10, 'soft-drop')), ...stepTimes(run, LOCK_TICKS - 2)];
  assert.deepEqual([LOCK_TICKS, events, namesOf(run.step())], [30, [], ['PairLanded']]);
});

test('no input keeps a pair in the air', () => {
  const habit = fc.array(fc.constantFrom('rotate', 'rotate', 'move-left', 'move-right', 'none'), {
    minLength: 1,
  });
  const property = fc.property(habit, (types) => {
    const run = drawnFalling(['1.....', '2..1..']);
    while (run.world.state.pair) {
      give(run, types[run.world.tick % types.length]);
      assert.ok(run.world.tick < 15 * 60);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100, examples: [[['rotate']]] });
});

test('a doubled hard drop, and inputs with no pair in play, are dropped', () => {
  const run = openFalling();
  const events = [...give(run, 'hard-drop', 'move-left', 'hard-drop', 'rotate'), ...stepTimes(run, 30)];
  assert.deepEqual([namesOf(events), pairOf(run)], [['PairLanded'], '2,1 2,0']);
});

test('a half with nothing under it breaks off, and falls to its ghost', () => {
  const run = drawnFalling(['..1...', '..2...']);
  give(run, 'rotate');
  assert.equal(cellsOf(landingOf(run.world)), '2,9 3,11');
  give(run, 'hard-drop');
  assert.deepEqual(drawingOf(run), ['..4...', '..1...', '..25..']);
  assert.deepEqual([run.world.state.stacks[3][0].fromRow, landingOf(run.world)], [9, []]);
});

test('an upside-down pair lands on its ghost', () => {
  const run = drawnFalling([]);
  give(run, 'rotate', 'rotate');
  assert.equal(cellsOf(landingOf(run.world)), '2,10 2,11');
  drop(run);
  assert.deepEqual(drawingOf(run), ['..4...', '..5...']);
});

// prettier-ignore
for (const [name, before, pair, clears, after, settings] of [
  ['a line across clears', ['11....'], '12', [[3, 1, 30]], ['..2...']],
  ['a line down clears', ['..1...'], '11', [[3, 1, 30]], []],
  ['a line of five clears whole', ['11.11.'], '12', [[5, 1, 50]], ['..2...']],
  ['an L of three stays', ['.1....'], '11', [], ['..1...',
                                                '.11...']],
  ['a diagonal stays', ['1.....',
                        '21....',
                        '32....'], '13', [], ['1.....',
                                              '213...',
                                              '321...']],
  ['a candy in two lines counts once', ['11....',
                                        '23....',
                                        '321...'], '11', [[5, 1, 50]], ['23....',
                                                                        '32....']],
  ['a combo of three steps multiplies', ['.2.3..',
                                         '11.233'], '12', [[3, 1, 30], [3, 2, 60], [3, 3, 90]], []],
  ['three stay when match-size is 4', ['11....'], '12', [], ['..2...',
                                                             '111...'], { matchSize: 4 }],
  ['four clear, at score-increment each', ['11.1..'], '12', [[4, 1, 28]], ['..2...'], { matchSize: 4, scoreIncrement: 7 }],
]) {
  test(name, () => {
    const run = drawnFalling(before, pair, settings);
    run.world.state.goal = Infinity;
    assert.deepEqual([clearsOf(drop(run)), drawingOf(run)], [clears, after]);
  });
}

test('the phases follow in order, and the goal counts on from the score', () => {
  const run = drawnFalling(['11.11.'], '12');
  run.world.state.goal = 40;
  const events = give(run, 'hard-drop');
  const phases = [];
  while (phases.at(-1) !== 'falling') {
    const { phase, phaseTicks, phaseLength } = run.world.state;
    if (phase !== phases.at(-1)) phases.push(phase);
    assert.ok(phase === 'falling' || (phaseTicks < phaseLength && run.snapshot().pair === null));
    events.push(...run.step());
  }
  assert.deepEqual(phases, ['settling', 'clearing', 'settling', 'level-clear', 'falling']);
  const { name, detail } = events.at(-1);
  assert.deepEqual([name, detail.level, run.snapshot().goal, drawingOf(run)], ['LevelUp', 2, 50 + 130, []]);
});

test('the last goal wins, even if the clock runs out while the level clears', () => {
  for (const waited of [0, 230]) {
    const run = drawnFalling(['11....'], '12', { lastLevel: 1, maxSeconds: 5 });
    run.world.state.goal = 30;
    stepTimes(run, waited);
    assert.deepEqual([namesOf(drop(run)).includes('LevelUp'), run.world.reason], [false, 'won']);
  }
});

test('a blocked entry ends the run, but only after all combos', () => {
  const reasonAfter = (pair) => {
    const run = drawnFalling(tower(10, '..#...'), pair);
    drop(run);
    return run.world.reason;
  };
  assert.deepEqual([reasonAfter('33'), reasonAfter('11')], ['stack', null]);
});

const PRIZE = { prizeOneVisibleProbability: 10, prizeOneScoreIncrement: 5 };

test('a prize rides on the top of a column, and is taken when its candy clears', () => {
  const run = drawnFalling(['..1...', '..2...'], '11', PRIZE);
  run.step();
  assert.deepEqual(run.snapshot().boardPrizes, [{ prize: 'prize-one', column: 2, row: 10 }]);
  drop(run);
  assert.deepEqual(
    [run.world.prizesTaken, run.world.score, run.snapshot().boardPrizes],
    [['prize-one'], 35, []],
  );
});

test('a prize is not taken when the level clears, and goes when its time is up', () => {
  const [swept, late] = times(2, ['2.....']).map((rows) => drawnFalling(rows, '45', PRIZE));
  for (const run of [swept, late]) {
    run.step();
    assert.equal(run.snapshot().boardPrizes.length, 1);
  }
  swept.world.state.goal = 0;
  drop(swept);
  stepTimes(late, 6 * 60);
  for (const { world, snapshot } of [swept, late])
    assert.deepEqual([world.prizesTaken, world.prizes[0].visible, snapshot().boardPrizes], [[], false, []]);
});

test('a last level before the first is mended, with a warning', () => {
  const settings = { startLevel: 9, lastLevel: 3 };
  assert.deepEqual([rules.reconcile(settings)[0].attribute, settings.lastLevel], ['last-level', 9]);
});
