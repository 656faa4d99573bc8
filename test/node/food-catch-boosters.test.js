import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { game } from '../../src/games/food-catch/game.js';
import { GONE_Y, MAX_X, MIN_X, PLAYER_Y } from '../../src/games/food-catch/rules/state.js';
import { openView, pictureNamed } from '../support/marks.js';
import { runOpener } from '../support/open-run.js';
import { boostersOf, namesOf, stepTimes } from '../support/play.js';

const open = runOpener(game.rules, { boosters: true });

const put = ({ world: { state } }, kind, x = state.player.x, y = PLAYER_Y) =>
  state.items.push({ id: state.nextId++, kind, x, y, previousY: y, variant: 0 });

/** Catches one item in each tick. Returns the events. */
const meet = (run, ...kinds) => kinds.flatMap((kind) => (put(run, kind), run.step()));
const foods = (count) => Array(count).fill('food');
const multiplierOf = (run) => run.snapshot().boosters.multiplier;

test('every eighth catch in a row is praised, and with boosters raises the multiplier, up to 4', () => {
  for (const boosters of [false, true]) {
    const run = open({ boosters });
    const rows = range(6).map(() => {
      const before = meet(run, ...foods(7));
      assert.equal(game.praise(run.world), 0);
      const last = meet(run, 'bonus').find(({ name }) => name === 'BonusCollected');
      return [before[0].detail.points / 10, last.detail.points / 50, game.praise(run.world)].join('');
    });
    assert.equal(rows.join(' '), boosters ? '121 232 343 440 440 443' : '111 112 113 110 110 113');
  }
});

test('a missed food starts the row again, and trash resets the multiplier', () => {
  const run = open();
  assert.deepEqual(boostersOf(meet(run, ...foods(15))), ['Earned multiplier', 'Used multiplier']);
  put(run, 'food', MIN_X, GONE_Y);
  run.step();
  meet(run, ...foods(7));
  assert.equal(multiplierOf(run), 2);
  meet(run, 'food');
  assert.equal(multiplierOf(run), 3);
  meet(run, 'trash');
  assert.equal(multiplierOf(run), 1);
});

test('a shield saves the life and the multiplier from one trash', () => {
  const run = open();
  assert.equal(boostersOf(meet(run, ...foods(8), 'shield')).at(-1), 'Earned shield');
  assert.deepEqual(run.snapshot().boosters, { multiplier: 2, shield: true, magnet: 0, shower: 0 });
  assert.deepEqual(namesOf(meet(run, 'trash')), ['BoosterUsed']);
  assert.deepEqual([run.snapshot().lives, multiplierOf(run)], [3, 2]);
  assert.deepEqual(namesOf(meet(run, 'trash')), ['TrashCollected']);
});

test('a magnet brings in all but trash from across the field, at any speed, for six seconds', () => {
  for (const fallSpeed of [2, 10]) {
    const run = open({ fallSpeed, spawnInterval: 10, trashPercent: 0, bonusPercent: 0 });
    run.world.state.player.x = MIN_X;
    assert.deepEqual(boostersOf(meet(run, 'magnet')), ['Earned magnet', 'Used magnet']);
    for (const kind of ['bonus', 'prize-one', 'trash']) put(run, kind, MAX_X, 190);
    // Without the next magnet, which would start the time again.
    const names = range(358).flatMap(() => {
      const { state } = run.world;
      state.items = state.items.filter(({ kind }) => kind !== 'magnet');
      return namesOf(run.step());
    });
    assert.deepEqual(
      ['Bonus', 'Prize', 'Trash'].map((kind) => names.includes(`${kind}Collected`)),
      [true, true, false],
    );
    assert.equal(run.snapshot().boosters.magnet, 1);
  }
});

test('a shower turns trash into food, drops 15 foods and no trash, and then the mix goes on', () => {
  const run = open({ trashPercent: 100, bonusPercent: 0, fallSpeed: 0 });
  const count = (wanted) => run.snapshot().items.filter(({ kind }) => kind === wanted).length;
  run.step();
  meet(run, 'shower');
  stepTimes(run, 179);
  assert.deepEqual([count('food'), count('trash')], [16, 0]);
  assert.ok(run.snapshot().items.every(({ x }) => x >= MIN_X && x <= MAX_X));
  stepTimes(run, 60);
  assert.deepEqual([count('food'), count('trash')], [16, 1]);
});

test('boosters fall in turn, every 13 seconds, and only with the setting', () => {
  const dropsOf = (boosters) => {
    const run = open({ boosters });
    return range(2600).flatMap(() => {
      run.step();
      const extra = run.world.state.items.splice(0).filter(({ kind }) => !/food|trash|bonus/.test(kind));
      return extra.map(({ kind }) => `${kind} ${run.world.tick / 60}`);
    });
  };
  assert.deepEqual(dropsOf(true), ['magnet 3', 'shower 16', 'shield 29', 'magnet 42']);
  assert.deepEqual(dropsOf(false), []);
});

test('the hint is a touch under the next good item that takes a move', () => {
  const run = open();
  put(run, 'trash', MAX_X, 300);
  put(run, 'food', run.world.state.player.x, 200);
  assert.deepEqual(game.hint(run.world), []);
  put(run, 'food', 60, 100);
  assert.deepEqual(game.hint(run.world), [{ x: 60, y: PLAYER_Y }]);
});

for (const look of ['playful', 'plain']) {
  test(`the ${look} look shows each booster at work, with a brand’s picture, and points over the items`, () => {
    const names = ['food', 'magnet', 'multiplier', 'shield', 'shower'];
    const pictures = Object.fromEntries(names.map((name) => [`${name}Image`, pictureNamed(name)]));
    const run = open();
    meet(run, 'magnet', 'shield', 'shower', ...foods(8));
    const view = openView(game, run.world, { look: { look }, pictures });
    run.world.viewEvents.forEach(view.onEvent);
    const marks = view.marks();
    assert.deepEqual([...new Set(marks.flatMap(({ picture }) => picture ?? []))].sort(), names);
    assert.ok(marks.some(({ text }) => text === '×2'));
    assert.equal(marks.at(-1).text, '+20');
  });
}
