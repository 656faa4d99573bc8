import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcomesOf } from '../../scripts/figures/pop-outcomes.js';
import { defaultsOf } from '../../src/core/settings.js';
import { game } from '../../src/games/candy-pop/game.js';
import { rules } from '../../src/games/candy-pop/rules/rules.js';
import { previewsOf } from '../../src/games/candy-pop/view/boosters.js';
import { stepTimes } from '../support/play.js';
import { drawnPop, tap } from '../support/pop-board.js';

const drawn = (text) => text.trim().split(/\s+/);
const open = (board, settings) => drawnPop(drawn(board), { boosters: true, ...settings });
const detailsOf = (events, name) => events.filter((event) => event.name === name).map(({ detail }) => detail);
const boostersOf = (events, name) => detailsOf(events, name).map(({ booster }) => booster);

/** Taps a cell, and draws the board as it was with `x` for each piece that has gone. */
function fire(board, column, row, settings) {
  const run = open(board, settings);
  const before = [...run.world.state.candies];
  const events = tap(run, column, row, 1);
  const cleared = drawn(board).map((line, y) =>
    [...line]
      .map((sign, x) => (run.world.state.candies.includes(before[y * line.length + x]) ? sign : 'x'))
      .join(''),
  );
  return { run, events, cleared, score: run.world.score, used: boostersOf(events, 'BoosterUsed') };
}

for (const [name, board, left] of [
  ['4 leaves nothing', '2345 3452 1234 1115', undefined],
  ['5 across leaves a rocket for the row', '2345 3452 1234 1111', ['rocket', 'row']],
  ['6 down leaves a rocket for the column', '1345 1452 1134 1145', ['rocket', 'column']],
  ['7 leaves a bomb', '2345 3452 1114 1111', ['bomb', 'area']],
  ['8 leaves a bomb', '2345 3452 1111 1111', ['bomb', 'area']],
  ['9 leaves a burst of its kind', '2345 1452 1111 1111', ['burst', 1]],
]) {
  test(`a group of ${name}, as its preview showed`, () => {
    const { state } = open(board).world;
    assert.equal(previewsOf(state).get(state.candies[13])?.booster, left?.[0]);
    const { run, events, score } = fire(board, 1, 3);
    const { boardBoosters, board: kinds } = run.snapshot();
    assert.deepEqual(boardBoosters, left ? [{ booster: left[0], column: 1, row: 3, clears: left[1] }] : []);
    assert.deepEqual(boostersOf(events, 'BoosterEarned'), left ? [left[0]] : []);
    assert.equal(kinds[3][1] === 0, !!left);
    assert.equal(score, 10 * board.match(/1/g).length);
    assert.ok(!fire(board, 1, 3, { boosters: false }).run.snapshot().board.flat().includes(0));
  });
}

test('a double tap on a group does not fire what it leaves', () => {
  const run = open('2345 3452 1234 1111');
  run.act({ type: 'pop', column: 1, row: 3 });
  assert.deepEqual(boostersOf(tap(run, 1, 3, 20), 'BoosterUsed'), []);
  assert.equal(run.snapshot().boardBoosters.length, 1);
});

for (const [name, at, board, expected, used, multiplier] of [
  ['a rocket clears its row', [1, 1], '2345 3-52 1234 2345', '2345 xxxx 1234 2345', 'rocket', 1],
  ['a rocket clears its column', [1, 1], '2345 3|52 1234 2345', '2x45 3x52 1x34 2x45', 'rocket', 1],
  [
    'a bomb reaches two steps',
    [2, 2],
    '23452 34523 45o34 52345 23452',
    '23x52 3xxx3 xxxxx 5xxx5 23x52',
    'bomb',
    1,
  ],
  ['a blast stops at the edge', [0, 1], '2345 o452 1234 2345', 'xx45 xxx2 xx34 x345', 'bomb', 1],
  [
    'a burst clears its kind, but no booster',
    [1, 1],
    '1345 3@51 1234 234-',
    'x345 3x5x x234 234-',
    'burst',
    1,
  ],
  [
    'one blast sets off another',
    [0, 0],
    '-34| 3452 1234 2@4-',
    'xxxx 345x x23x xxxx',
    'rocket rocket rocket burst',
    3,
  ],
  ['two rockets make a cross', [1, 1], '2345 3--2 1234 2345', '2x45 xxxx 1x34 2x45', 'rocket rocket', 2],
  [
    'a rocket and a bomb make a wide cross',
    [2, 2],
    '23452 34523 45-o4 52345 23452',
    '2xxx2 xxxxx xxxxx xxxxx 2xxx2',
    'rocket bomb',
    2,
  ],
  [
    'two bombs reach four steps',
    [0, 0],
    'oo3452 345234 452345 523452 234523',
    'xxxxx2 xxxx34 xxx345 xx3452 x34523',
    'bomb bomb',
    2,
  ],
  [
    'a burst turns its kind into rockets',
    [0, 0],
    '@-452 34123 45234 52315 23452',
    'xx4x2 xxxxx 452x4 523x5 234x2',
    'burst rocket',
    2,
  ],
  [
    'a burst turns its kind into bombs',
    [0, 0],
    'o@452 34523 45234 52345 23451',
    'xx452 34523 4523x 523xx 23xxx',
    'bomb burst',
    2,
  ],
  ['two bursts clear every candy', [0, 0], '@@45 3452 1234 2345', 'xxxx xxxx xxxx xxxx', 'burst burst', 2],
  [
    'a third beside a pair goes off as itself',
    [0, 0],
    '--|5 3452 1234 2345',
    'xxxx x4x2 x2x4 x3x5',
    'rocket rocket rocket',
    3,
  ],
]) {
  test(name, () => {
    const result = fire(board, ...at);
    const count = expected.match(/x/g).length;
    assert.deepEqual(result.cleared, drawn(expected));
    assert.deepEqual(result.used, drawn(used));
    const [cleared, ...more] = detailsOf(result.events, 'CandiesCleared');
    assert.deepEqual(
      [cleared.count, cleared.kind, cleared.points, more],
      [count, 0, count * 10 * multiplier, []],
    );
  });
}

test('a lone booster is a move, whatever the smallest group', () => {
  const { events } = fire('2345 345- 2234 2245', 0, 3, { minGroupSize: 4 });
  assert.deepEqual(detailsOf(events, 'BoardShuffled'), []);
  assert.deepEqual(fire('2345 345- 1234 2345', 3, 1, { minGroupSize: 4 }).used, ['rocket']);
});

test('a blast takes a prize, and so does the group that leaves a booster in its cell', () => {
  for (const [board, cell] of [
    ['2345 3452 1234 2-45', 15],
    ['2345 3452 1234 1111', 13],
  ]) {
    const run = open(board);
    run.world.state.candies[cell].prize = 'prize-one';
    tap(run, 1, 3);
    assert.deepEqual([run.world.prizesTaken, run.snapshot().boardPrizes], [['prize-one'], []]);
  }
});

test('repeated misses cost up to three penalties, and a lone one is free again', () => {
  const run = open('2345 3452 1234 1145');
  const lostSeconds = () => {
    const before = run.snapshot().timeLeftMs;
    tap(run, 0, 0);
    return Math.round((before - run.snapshot().timeLeftMs) / 1000);
  };
  assert.deepEqual(Array.from({ length: 5 }, lostSeconds), [0, 1, 2, 3, 3]);
  stepTimes(run, 200);
  assert.equal(lostSeconds(), 3);
  stepTimes(run, 241);
  assert.deepEqual(Array.from({ length: 2 }, lostSeconds), [0, 1]);
});

test('the score limit allows for the best tap, every time', () => {
  const settings = { horizontalGridSize: 4, verticalGridSize: 4, maxSeconds: 5, scoring: 'multiplier' };
  const { score } = fire('@@-5 3452 1234 2345', 0, 0, settings);
  assert.equal(
    rules.limits({ ...defaultsOf(rules.settings), ...settings, boosters: true }).score,
    50 * score,
  );
});

test('the coach points at a booster, or else at the largest group', () => {
  assert.deepEqual(game.hint(open('2345 3452 1234 11-5').world), [{ x: 100, y: 140 }]);
  assert.deepEqual(game.hint(open('2245 3452 1234 1145').world), [{ x: 20, y: 100 }]);
});

test('praise grows with a group or a blast, and lasts one tick', () => {
  const rate = (...args) => game.praise(fire(...args).run.world);
  const groups = ['2345 3452 1234 1111', '2345 3452 1134 1111', '2345 3452 1111 1111', '2345 1112 1111 1111'];
  for (const boosters of [true, false])
    assert.deepEqual(
      groups.map((board) => rate(board, 0, 3, { boosters })),
      [0, 1, 2, 3],
    );
  assert.equal(rate('2345 3--2 1234 2345', 1, 1), 0);
  const { run } = fire('@@3452 345234 452345 523452 234523 345234', 0, 0);
  assert.equal(game.praise(run.world), 3);
  run.step();
  assert.equal(game.praise(run.world), 0);
});

test('with boosters the beginner beats blind tapping at every rate, and fast blind tapping scores less than without', () => {
  const mean = (player, boosters) =>
    outcomesOf(player, 12, { boosters, maxSeconds: 60 }).reduce((sum, { score }) => sum + score, 0) / 12;
  const beginner = mean('beginner', true);
  for (const rate of [0.5, 1, 2, 3, 5, 10]) {
    const blind = mean(rate, true);
    assert.ok(beginner > blind, `${rate} a second: ${blind}, the beginner ${beginner}`);
    if (rate >= 2) assert.ok(blind < mean(rate, false), `${rate} a second: ${blind}`);
  }
});
