import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { game } from '../../src/games/snake-game/game.js';
import { openView, pictureNamed } from '../support/marks.js';
import { boostersOf, namesOf, stepTimes } from '../support/play.js';
import { draw, move, openSnake, rowsOf, snakeFrom } from '../support/snake-board.js';

const boosted = (drawing, settings) => snakeFrom(drawing, { boosters: true, ...settings });

function shielded(drawing, settings) {
  const run = boosted(drawing, settings);
  run.world.state.shield = true;
  return run;
}

/** Puts a food this many cells ahead, and runs straight to it. Returns the events. */
function eatAhead(run, cells = 2) {
  const { snake, items, spawns } = run.world.state;
  items.push({ kind: 'food', x: snake[0].x + cells, y: snake[0].y, spawn: spawns.food });
  return range(cells).flatMap(() => move(run));
}

/** A long board on which no booster appears by itself. */
function openLane(boosters) {
  const run = openSnake({ boosters, horizontalGridSize: 100 });
  for (const spawn of Object.values(run.world.state.spawns)) spawn.ticksLeft = Infinity;
  return run;
}

const pointsOf = (events) => events.find(({ name }) => name === 'FoodCollected').detail.points;

test('every third food of a quick row is praised, and with boosters raises the multiplier, up to 4', () => {
  for (const boosters of [false, true]) {
    const run = openLane(boosters);
    const meals = range(12).map(() => ({ events: eatAhead(run), praise: game.praise(run.world) }));
    assert.equal(meals.map(({ praise }) => praise).join(''), '001002003000');
    const factors = meals.map(({ events }) => pointsOf(events) / 10).join('');
    assert.equal(factors, boosters ? '112223334444' : '111111111111');
    assert.equal(boostersOf(meals.flatMap(({ events }) => events)).length, boosters ? 6 : 0);
    assert.deepEqual(run.snapshot().boosters, boosters ? { multiplier: 4, shield: false } : undefined);
  }
});

test('a food is quick within four moves more than the way to it', () => {
  const pointsAfter = (...turns) => {
    const run = openLane(true);
    range(3).forEach(() => eatAhead(run));
    const { snake, items, spawns } = run.world.state;
    items.push({ kind: 'food', x: snake[0].x + 2, y: snake[0].y, spawn: spawns.food });
    return pointsOf(turns.flatMap((turn) => move(run, turn)));
  };
  assert.equal(pointsAfter('up', 'up', 'right', 'right', 'down', 'down'), 20);
  assert.equal(pointsAfter('up', 'up', 'up', 'right', 'right', 'down', 'down', 'down'), 10);
});

test('a golden food pays three foods, and grows the snake', () => {
  const run = boosted('..... >Hg.. .....');
  const events = move(run);
  assert.deepEqual(draw(run), rowsOf('..... >>H.. .....'));
  assert.deepEqual([pointsOf(events), boostersOf(events)], [30, ['Earned golden-food', 'Used golden-food']]);
});

test('a golden food flees after five seconds', () => {
  const run = openSnake({ boosters: true });
  const golden = () => run.snapshot().items.find(({ kind }) => kind === 'golden-food');
  while (!golden()) run.step();
  assert.notEqual(golden().y, run.snapshot().snake[0].y, 'the snake must not run into it');
  stepTimes(run, 299);
  assert.ok(golden());
  run.step();
  assert.deepEqual([golden(), namesOf(run.world.viewEvents)], [undefined, ['flee']]);
});

test('a shield is taken, smashes one trap and is gone', () => {
  const run = boosted('...... >Hsx.. ......');
  assert.deepEqual(boostersOf(move(run)), ['Earned shield']);
  assert.equal(run.snapshot().boosters.shield, true);
  assert.deepEqual(namesOf(move(run)), ['BoosterUsed']);
  assert.deepEqual(draw(run), rowsOf('...... ..>H.. ......'));
  assert.deepEqual([run.snapshot().boosters.shield, run.world.reason], [false, null]);
});

test('a shield turns the snake aside at a wall, to the safe side, and the next wall ends the run', () => {
  const run = shielded('...x .>>H ....', { walls: 'solid' });
  move(run);
  assert.deepEqual(draw(run), rowsOf('...x ..>v ...H'));
  move(run);
  assert.equal(run.world.reason, 'wall');
});

test('a shield cuts off the body that is in the way, even where the snake is boxed in', () => {
  const bitten = shielded('>>>v. ..H<. .....');
  move(bitten, 'up');
  assert.deepEqual(draw(bitten), rowsOf('..Hv. ..^<. .....'));

  const boxed = shielded('v<<. vH^. >^^. >>^.');
  assert.deepEqual(boostersOf(move(boxed)), ['Used shield']);
  assert.deepEqual(draw(boxed), rowsOf('vH.. v^.. >^.. ....'));
  assert.equal(boxed.world.reason, null);
});

test('a turn up to 120 ms late still counts, but only with boosters', () => {
  const reasonAfter = (lateTicks, boosters) => {
    const run = snakeFrom('.... .>>H ....', { boosters, walls: 'solid', snakeBaseSpeed: 0 });
    stepTimes(run, 17 + lateTicks);
    move(run, 'up');
    return run.world.reason;
  };
  assert.deepEqual(
    [0, 1].map((late) => reasonAfter(late, false)),
    [null, 'wall'],
  );
  assert.deepEqual(
    [1, 7, 9].map((late) => reasonAfter(late, true)),
    [null, null, 'wall'],
  );
});

test('the hint is a swipe toward the food, and never into danger', () => {
  const swipeOf = (drawing) => {
    const [from, to] = game.hint(snakeFrom(drawing).world);
    return from && [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  };
  assert.deepEqual(swipeOf('...f >H.. ....'), [0, -1]);
  assert.deepEqual(swipeOf('..v. ..H. f...'), [-1, 0]);
  assert.equal(swipeOf('.... >H.f ....'), undefined);
  assert.equal(swipeOf('.x.f >H.. ....'), undefined);
});

test('both looks show the multiplier as a figure, and a brand’s picture of each booster', () => {
  const names = ['goldenFood', 'multiplier', 'shield'];
  const pictures = Object.fromEntries(names.map((name) => [`${name}Image`, pictureNamed(name)]));
  for (const look of ['playful', 'plain']) {
    const { world } = boosted('g..s >H.f ....');
    world.state.streak = 5;
    const marks = openView(game, world, { look: { look }, pictures }).marks();
    assert.deepEqual(marks.flatMap(({ picture }) => picture ?? []).sort(), names);
    assert.ok(marks.some(({ text }) => text === '×3'));
  }
});
