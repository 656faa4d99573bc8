import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { defaultsOf, mapValues } from '../../src/core/settings.js';
import { rules } from '../../src/games/candy-pop/rules/rules.js';
import { namesOf, stepTimes } from '../support/play.js';
import { drawingOf, drawnPop, openPop, tap } from '../support/pop-board.js';

const drawn = (text) => text.trim().split(/\s+/);
const detailsOf = (events, name) => events.filter((event) => event.name === name).map(({ detail }) => detail);

/** An L of 1s, a pair of 5s, and 2s that touch only at their corners. */
const BOARD = drawn(`
  2345
  3235
  1423
  1134`);

test('the settings have their published defaults and ranges', () => {
  const defaults = {
    ...{ horizontalGridSize: 8, verticalGridSize: 10, candyKinds: 5, minGroupSize: 2, scoreIncrement: 10 },
    ...{ scoring: 'flat', timeLimit: 60, timeBonus: 0.5, missPenalty: 1, maxSeconds: 300 },
    ...{ bronzeScore: 1000, silverScore: 3500, goldScore: 8000 },
  };
  assert.deepEqual(
    mapValues(defaults, (_, name) => rules.settings[name].default),
    defaults,
  );
  const ranges = {
    horizontalGridSize: [4, 16],
    verticalGridSize: [4, 16],
    candyKinds: [2, 5],
    minGroupSize: [2, 4],
  };
  assert.deepEqual(
    mapValues(ranges, (_, name) => [rules.settings[name].min, rules.settings[name].max]),
    ranges,
  );
});

test('settings that cannot work together are mended, with a warning', () => {
  const settings = { ...defaultsOf(rules.settings), goldScore: 500, timeLimit: 600 };
  const warned = rules.reconcile(settings).map(({ attribute }) => attribute);
  assert.deepEqual(warned, ['silver-score', 'bronze-score', 'time-limit']);
  assert.deepEqual([settings.bronzeScore, settings.silverScore, settings.timeLimit], [500, 500, 300]);
  assert.deepEqual(rules.reconcile({ ...defaultsOf(rules.settings), maxSeconds: 5 }), []);
});

test('a snapshot has the published fields, and nothing clears without a tap', () => {
  const run = drawnPop(BOARD);
  assert.deepEqual(stepTimes(run, 60), []);
  const board = BOARD.map((row) => [...row].map(Number));
  assert.deepEqual(run.snapshot(), {
    tick: 60,
    score: 0,
    over: false,
    timeLeftMs: 59_000,
    board,
    boardPrizes: [],
  });
});

test('an L of three clears from any of its candies, and the board refills in the same tick', () => {
  for (const [column, row] of [
    [0, 2],
    [0, 3],
    [1, 3],
  ]) {
    const run = drawnPop(BOARD);
    const [{ count, kind, points }] = detailsOf(tap(run, column, row, 1), 'CandiesCleared');
    assert.deepEqual([count, kind, points], [3, 1, 30]);
    assert.deepEqual(
      drawingOf(run),
      drawn(`
      **45
      *335
      2223
      3434`),
    );
    const [first] = run.world.viewEvents[0].candies;
    assert.deepEqual([first.column, first.row], [column, row]);
  }
});

test('diagonals do not join, nor do the ends of two rows', () => {
  for (const [column, row] of [
    [1, 1],
    [2, 3],
  ]) {
    const run = drawnPop(BOARD);
    assert.deepEqual(namesOf(tap(run, column, row)), ['MoveRejected']);
    assert.deepEqual(drawingOf(run), BOARD);
  }
  for (const [column, row] of [
    [3, 0],
    [0, 1],
  ])
    assert.deepEqual(namesOf(tap(drawnPop(['2341', '1423', '2345', '3455']), column, row)), ['MoveRejected']);
});

test('a group under min-group-size is a miss', () => {
  const first = (minGroupSize) => tap(drawnPop(BOARD, { minGroupSize }), 0, 3)[0].name;
  assert.deepEqual([3, 4].map(first), ['CandiesCleared', 'MoveRejected']);
});

test('both scorings', () => {
  const scores = (settings) =>
    [2, 3, 4, 6, 7].map((count) => {
      const run = drawnPop(['1'.repeat(count).padEnd(8, '2'), ...range(3).map(() => '33333333')], settings);
      tap(run, 0, 0);
      return run.snapshot().score;
    });
  assert.deepEqual(scores({}), [20, 30, 40, 60, 70]);
  assert.deepEqual(scores({ scoring: 'multiplier' }), [20, 30, 80, 120, 210]);
  assert.deepEqual(scores({ scoreIncrement: 1 }), [2, 3, 4, 6, 7]);
});

test('a tap off the board, or a forged id, changes nothing', () => {
  const [run, untouched] = [drawnPop(BOARD), drawnPop(BOARD)];
  for (const bad of [-1, 4, 0.5, NaN, '0', null, undefined])
    assert.deepEqual([...tap(run, bad, 0), ...tap(run, 0, bad)], []);
  for (const id of [0, -1, 17]) assert.equal(rules.inputs.pop.apply(run.world, id), false);
  stepTimes(untouched, run.snapshot().tick);
  assert.deepEqual([run.world.state, run.replay()], [untouched.world.state, untouched.replay()]);
});

test('a second pop waits 6 ticks, and follows its candy as it falls', () => {
  const run = drawnPop(['2345', '3235', '1423', '1134']);
  tap(run, 0, 3, 0);
  assert.equal(detailsOf(tap(run, 1, 1, 6), 'CandiesCleared').length, 1);
  assert.equal(detailsOf(run.step(), 'CandiesCleared')[0].kind, 2);
  const [{ id, column, row }] = run.world.viewEvents[0].candies;
  assert.deepEqual([id, column, row], [6, 1, 2]);
});

test('a waiting pop whose candy has gone is dropped, and holds back no other', () => {
  const run = drawnPop(BOARD);
  tap(run, 0, 3, 0);
  tap(run, 1, 3, 0);
  const events = tap(run, 3, 0, 7);
  assert.deepEqual(
    detailsOf(events, 'CandiesCleared').map(({ kind }) => kind),
    [1, 5],
  );
  assert.deepEqual([detailsOf(events, 'MoveRejected'), run.replay().inputs], [[], '1a13 6a4']);
});

test('a match adds half a second', () => {
  const run = drawnPop(BOARD);
  tap(run, 0, 3, 60);
  assert.equal(run.snapshot().timeLeftMs, 59_500);
});

test('a miss costs a second only within 2 s of the miss before, even with a pop between', () => {
  const lostMs = (apart, between) => {
    const run = drawnPop(BOARD, { timeBonus: 0 });
    tap(run, 3, 3);
    if (between) tap(run, 0, 3, 0);
    stepTimes(run, apart - 6);
    assert.equal(tap(run, 3, 3, 180 - apart)[0].name, 'MoveRejected');
    return 57_000 - run.snapshot().timeLeftMs;
  };
  assert.deepEqual([lostMs(6), lostMs(120), lostMs(121), lostMs(60, true)], [1000, 1000, 0, 1000]);
});

test('a penalty can end the run, with the clock at 0', () => {
  const run = drawnPop(BOARD, { missPenalty: 60 });
  tap(run, 3, 3);
  assert.equal(tap(run, 3, 3, 1).at(-1).detail.reason, 'time');
  assert.equal(run.snapshot().timeLeftMs, 0);
});

test('the clock warns on falling under 10 s and ends the run, also by max-seconds', () => {
  for (const [settings, endMs] of [
    [{}, 60_000],
    [{ maxSeconds: 20 }, 20_000],
  ]) {
    const events = stepTimes(openPop(settings), 4000);
    assert.deepEqual(
      events.map(({ name, detail }) => [name, detail.elapsedMs]),
      [
        ['TimeWarning', endMs - 9983],
        ['GameOver', endMs],
      ],
    );
    assert.deepEqual([events[1].detail.reason, events[1].detail.badge], ['time', null]);
  }
});

test('each badge is earned once, from its score on, and GameOver has the best', () => {
  const run = drawnPop(BOARD, { bronzeScore: 10, silverScore: 30, goldScore: 9000, timeLimit: 1 });
  const events = [...tap(run, 0, 3), ...tap(run, 3, 0, 200)];
  const earned = detailsOf(events, 'BadgeEarned').map(({ badge, score }) => `${badge} ${score}`);
  assert.deepEqual([earned, events.at(-1).detail.badge], [['bronze 30', 'silver 30'], 'silver']);
});

test('a prize appears on a candy that can be cleared, and is taken with it', () => {
  for (const seed of range(50)) {
    const run = openPop({ minGroupSize: 4, prizeOneVisibleProbability: 10, prizeOneScoreIncrement: 7 }, seed);
    const [{ column, row }] = run.snapshot().boardPrizes;
    const [{ prize, points }] = detailsOf(tap(run, column, row), 'PrizeCollected');
    assert.deepEqual([prize, points, run.snapshot().boardPrizes], ['prize-one', 7, []]);
  }
});

test('a prize falls with its candy, and leaves it when its time is up', () => {
  const run = openPop({ prizeOneVisibleProbability: 10, prizeOneVisibleDuration: 0 });
  stepTimes(run, 59);
  assert.equal(run.snapshot().boardPrizes.length, 1);
  assert.deepEqual([run.step(), run.snapshot().boardPrizes], [[], []]);

  const falling = drawnPop(BOARD);
  falling.world.state.candies[0].prize = 'prize-two';
  tap(falling, 0, 3);
  assert.deepEqual(falling.snapshot().boardPrizes, [{ prize: 'prize-two', column: 0, row: 2 }]);
});
