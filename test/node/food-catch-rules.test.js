import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { openRun } from '../../src/core/run.js';
import { defaultsOf } from '../../src/core/settings.js';
import { rules } from '../../src/games/food-catch/rules/rules.js';
import { PLAYER_Y, REACH_X } from '../../src/games/food-catch/rules/state.js';
import { namesOf, stepTimes } from '../support/play.js';

const open = (settings, seed = 'a') => openRun(rules, seed, { ...defaultsOf(rules.settings), ...settings });

const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

/** Puts these kinds level with the catcher, `offset` units to its right, and plays one tick. */
function meet(run, kinds, offset = 0) {
  const { state } = run.world;
  state.items = kinds.map((kind, id) => ({ id: -id, kind, x: state.player.x + offset, y: PLAYER_Y }));
  return run.step();
}

/** The first items of a run, as they were dropped. Each is then removed, so that none is caught. */
function dropped(count, settings, seed) {
  const run = open({ spawnInterval: 0.25, maxLevel: 1, ...settings }, seed);
  const items = [];
  while (items.length < count) {
    run.step();
    items.push(...run.world.state.items.splice(0).map((item) => ({ ...item, tick: run.world.tick })));
  }
  return items;
}

const tally = (items) =>
  ['food', 'trash', 'bonus'].map((kind) => items.filter((item) => item.kind === kind).length);

test('a run starts with three lives at level 1, and the snapshot holds only its public fields', () => {
  const run = open();
  assert.deepEqual(run.snapshot(), {
    tick: 0,
    score: 0,
    over: false,
    lives: 3,
    level: 1,
    player: { x: 135 },
    items: [],
  });
  run.step();
  assert.deepEqual(Object.keys(run.snapshot().items[0]), ['id', 'kind', 'x', 'y']);
});

test('food gives 10, a bonus 50, and trash costs a life and no points', () => {
  const run = open();
  const events = meet(run, ['food', 'bonus', 'trash']).filter(({ name }) => name !== 'ScoreChanged');
  assert.deepEqual(
    events.map(({ name, detail }) => [name, detail.points ?? detail.lives, detail.score]),
    [
      ['FoodCollected', 10, 10],
      ['BonusCollected', 50, 60],
      ['TrashCollected', 2, 60],
    ],
  );
  assert.deepEqual(
    run.world.viewEvents.map(({ item, points }) => `${item.kind} ${points}`),
    ['food 10', 'bonus 50', 'trash 0'],
  );
});

test('an item out of reach is missed, costs nothing and leaves the field', () => {
  const run = open({ spawnInterval: 10 });
  assert.deepEqual([...meet(run, ['food', 'trash'], REACH_X + 1), ...stepTimes(run, 60)], []);
  assert.deepEqual([run.snapshot().lives, run.snapshot().items.length], [3, 1]);
  assert.equal(meet(run, ['food'], -REACH_X)[0].name, 'FoodCollected');
});

test('the last life ends the run, and nothing more is caught', () => {
  const run = open({ lives: 1 });
  const events = meet(run, ['trash', 'trash', 'food']);
  assert.deepEqual(namesOf(events), ['TrashCollected', 'GameOver']);
  assert.deepEqual([run.snapshot().lives, events[1].detail.reason], [0, 'lives']);
});

test('an item that jumps the catcher in one tick is caught', () => {
  const run = open();
  Object.assign(run.world.state, { speed: 60_000, items: [{ id: 0, kind: 'food', x: 135, y: 0 }] });
  assert.equal(run.step()[0].name, 'FoodCollected');
});

test('coins are the score times the rate, rounded down', () => {
  for (const [settings, coins] of [
    [{ scoreIncrement: 59 }, 5],
    [{ scoreIncrement: 100, coinRate: 0.29 }, 29],
    [{ coinRate: 0 }, 0],
  ]) {
    assert.equal(meet(open({ lives: 1, ...settings }), ['food', 'trash']).at(-1).detail.coins, coins);
  }
});

test('items start 40 above the field, from x 40 to 230, one a second, in a 60, 35 and 5 mix', () => {
  assert.deepEqual(
    dropped(4, { spawnInterval: 1 }).map(({ tick }) => tick),
    [1, 61, 121, 181],
  );
  const items = dropped(5000);
  const places = items.map(({ x }) => x);
  assert.deepEqual(
    [Math.min(...places), Math.max(...places), ...new Set(items.map(({ y }) => y))],
    [40, 230, -40],
  );
  tally(items).forEach((count, index) => assert.ok(Math.abs(count / 50 - [60, 35, 5][index]) < 2));
});

test('the even bag is shuffled, and exact for any percentages', () => {
  for (const [trashPercent, bonusPercent, size, expected] of [
    [35, 5, 20, [12, 7, 1]],
    [33, 1, 100, [66, 33, 1]],
    [12.5, 2.5, 40, [34, 5, 1]],
    [33.3, 0.1, 1000, [666, 333, 1]],
    [93, 7, 100, [0, 93, 7]],
    [0, 0, 20, [20, 0, 0]],
  ]) {
    const items = dropped(size * 3, { itemMix: 'even', trashPercent, bonusPercent });
    for (const bag of range(3)) assert.deepEqual(tally(items.slice(bag * size, (bag + 1) * size)), expected);
  }
  const orderOf = (seed) => dropped(20, { itemMix: 'even' }, seed).map(({ kind }) => kind);
  assert.notDeepEqual(orderOf('a'), orderOf('b'));
});

test('variants do not depend on the seed, and reach every picture of a list', () => {
  const variantsOf = (seed) => dropped(200, {}, seed).map(({ variant }) => variant);
  const variants = variantsOf('a');
  assert.deepEqual(variants, variantsOf('b'));
  for (const length of [2, 3, 8, 12])
    assert.equal(new Set(variants.map((each) => each % length)).size, length);
});

test('each 30 s, falling items speed up 1.2 times and the gap shrinks to 0.85, up to level 10', () => {
  const run = open({ trashPercent: 0 });
  const { state } = run.world;
  const fallSpeed = () => (state.items[0].y - state.items[0].previousY) * 60;
  stepTimes(run, 1799);
  assertNear(fallSpeed(), 120);
  const { detail } = run.step().find(({ name }) => name === 'LevelUp');
  assert.deepEqual([detail.level, detail.elapsedMs], [2, 30_000]);
  const { nextId } = state;
  run.step();
  assertNear(fallSpeed(), 144);
  stepTimes(run, 1799);
  assert.equal(state.nextId - nextId, Math.ceil(30 / 0.85));
  const later = stepTimes(run, 20_000).filter(({ name }) => name === 'LevelUp');
  assert.deepEqual(
    later.map((event) => event.detail.level),
    [4, 5, 6, 7, 8, 9, 10],
  );
});

test('steering is held, at 260 units a second, between 40 and 230', () => {
  const run = open();
  const xAfter = (direction, ticks) => (
    run.act({ type: 'steer', direction }),
    stepTimes(run, ticks),
    run.snapshot().player.x
  );
  assertNear(xAfter(1, 15), 200);
  assertNear(run.world.state.player.previousX, 200 - 260 / 60);
  assertNear(xAfter(0, 15), 200);
  assert.deepEqual([xAfter(1, 30), xAfter(-1, 60)], [230, 40]);
});

test("move-to is rounded, goes at the player's speed, and counts once in 3 ticks with the latest winning", () => {
  const run = open();
  for (const x of [900, 50, 60, 199.6]) {
    run.act({ type: 'move-to', x });
    run.step();
  }
  assert.equal(run.replay().inputs, '1b230 3b200');
  assertNear(run.snapshot().player.x, 135 + (4 * 260) / 60);
  stepTimes(run, 30);
  assert.equal(run.snapshot().player.x, 200);
  run.act({ type: 'move-to', x: 40 });
  run.act({ type: 'steer', direction: 0 });
  stepTimes(run, 30);
  assert.equal(run.snapshot().player.x, 200);
});

test('inputs that are malformed or change nothing are left out of the replay', () => {
  const run = open();
  for (const direction of [0, 2, 0.5, '1', undefined]) run.act({ type: 'steer', direction });
  for (const x of [NaN, Infinity, '50', null]) run.act({ type: 'move-to', x });
  stepTimes(run, 20);
  assert.equal(run.replay().inputs, '');
});

test('prizes have no duration, and fall beside the mix without changing it', () => {
  assert.deepEqual(
    Object.keys(rules.settings).filter((name) => name.endsWith('Duration')),
    [],
  );
  const plain = ({ kind, x, tick }) => [kind, x, tick];
  for (const seed of range(30).map(String)) {
    const [prize, ...mix] = dropped(6, { prizeOneVisibleProbability: 10 }, seed);
    assert.equal(prize.kind, 'prize-one');
    assert.ok(Math.abs(prize.x - mix[0].x) > REACH_X);
    assert.deepEqual(mix.map(plain), dropped(5, {}, seed).map(plain));
  }
});

test('a missed prize comes again, one at a time, until its appearances are used', () => {
  const run = open({ trashPercent: 0, prizeOneVisibleProbability: 10, prizeOneMaxVisibleTimes: 3 });
  const ids = new Set();
  run.world.state.player.x = 40;
  for (let tick = 0; tick < 1500; tick++, run.step()) {
    const prizes = run.world.state.items.filter(({ kind }) => kind === 'prize-one');
    assert.ok(prizes.length <= 1);
    for (const prize of prizes) ids.add(Object.assign(prize, { x: 230 }).id);
  }
  assert.deepEqual([ids.size, run.world.prizesTaken], [3, []]);
});
