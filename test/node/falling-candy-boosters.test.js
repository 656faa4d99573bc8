import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from '../../src/core/simulate.js';
import { game } from '../../src/games/falling-candy/game.js';
import { bot } from '../../src/games/falling-candy/rules/bot.js';
import { drawingOf, drawnFalling, drop, give, openFalling } from '../support/falling-board.js';
import { openView, pictureNamed } from '../support/marks.js';

/** The pair drops in the third column. `boosters` has each one's name by "column,height", from 0 at the floor. */
function boosted(rows, pair, boosters = {}, settings = {}) {
  const run = drawnFalling(rows, pair, { boosters: true, candyKinds: 5, ...settings });
  run.world.state.goal = Infinity;
  for (const [place, booster] of Object.entries(boosters)) {
    const [column, height] = place.split(',');
    run.world.state.stacks[column][height].booster = booster;
  }
  return run;
}

const boostersIn = (events, wanted) =>
  events.filter(({ name }) => name === wanted).map(({ detail }) => detail.booster);

for (const [move, rows, pair, booster, left, settings] of [
  ['4 across', ['11.1..'], '15', 'striped-column', ['.15...']],
  ['4 down', ['..1...', '..1...'], '11', 'striped-row', ['..1...']],
  ['5 across', ['11.11.'], '15', 'color-clear', ['.15...']],
  ['a cross', ['.1.1..', '.213..'], '11', 'color-clear', ['.213..']],
  ['3 across', ['11....'], '15', undefined, ['..5...']],
  ['4 across, where 4 is the shortest line', ['11.1..'], '15', undefined, ['..5...'], { matchSize: 4 }],
  ['5 across without boosters', ['11.11.'], '15', undefined, ['..5...'], { boosters: false }],
])
  test(`${move} leaves ${booster ?? 'no booster'}`, () => {
    const run = boosted(rows, pair, {}, settings);
    const expected = booster ? [booster] : [];
    assert.deepEqual(boostersIn(drop(run), 'BoosterEarned'), expected);
    assert.deepEqual(drawingOf(run), left);
    assert.deepEqual(
      (run.snapshot().boardBoosters ?? []).map((each) => each.booster),
      expected,
    );
  });

test('a combo multiplies the line, and not what its booster clears', () => {
  const run = boosted(['11.223'], '12', { '4,0': 'striped-row' });
  assert.deepEqual(run.snapshot().boardBoosters, [{ booster: 'striped-row', column: 4, row: 11 }]);
  const clears = drop(run).filter(({ name }) => name === 'CandiesCleared');
  assert.deepEqual(
    clears.map(({ detail }) => detail.points),
    [30, 2 * 30 + 10],
  );
});

const PILE = ['3...14', '4...23', '11.342'];

for (const [booster, count, left] of [
  ['striped-row', 6, ['3...14', '4.5.23']],
  ['striped-column', 5, ['....14', '....23', '..5342']],
  ['color-clear', 4, ['.....4', '3...23', '4.5342']],
])
  test(`${booster} goes off in a line, and what it clears scores`, () => {
    const run = boosted(PILE, '15', { '0,0': booster });
    assert.deepEqual(boostersIn(drop(run), 'BoosterUsed'), [booster]);
    assert.deepEqual([drawingOf(run), run.snapshot().score], [left, 10 * count]);
  });

test('one booster sets off another, which takes the prize that it clears', () => {
  const settings = { prizeOneVisibleProbability: 10, prizeOneVisibleDuration: 10 };
  const run = boosted(PILE, '15', { '0,0': 'striped-row', '5,0': 'striped-column' }, settings);
  run.step();
  for (const candy of run.world.state.stacks.flat()) candy.prize = null;
  run.world.state.stacks[5][2].prize = 'prize-one';
  assert.deepEqual(boostersIn(drop(run), 'BoosterUsed'), ['striped-row', 'striped-column']);
  assert.deepEqual([drawingOf(run), run.world.prizesTaken], [['3...1.', '4.5.2.'], ['prize-one']]);
});

test('an emptied case earns a bonus, but only with boosters', () => {
  for (const [boosters, bonuses, score] of [
    [true, [200], 230],
    [false, [], 30],
  ]) {
    const run = boosted(['..1...'], '11', {}, { boosters });
    const emptied = drop(run).filter(({ name }) => name === 'BoardCleared');
    assert.deepEqual([emptied.map(({ detail }) => detail.points), run.snapshot().score], [bonuses, score]);
  }
});

test('boosters that are left go off at the goal, and the next level deals a striped candy', () => {
  const run = boosted(PILE, '15', { '5,0': 'striped-column' });
  run.world.state.goal = 30;
  assert.deepEqual(boostersIn(drop(run), 'BoosterUsed'), ['striped-column']);
  const { level, score, boardBoosters } = run.snapshot();
  assert.deepEqual([level, score], [2, 30 + 40]);
  assert.deepEqual(boardBoosters, [{ booster: 'striped-row', column: 2, row: 1 }]);
});

test('a boosted score stays within the limit', () => {
  const run = openFalling({
    boosters: true,
    candyKinds: 2,
    horizontalGridSize: 4,
    verticalGridSize: 8,
    lastLevel: 3,
  });
  assert.ok(boostersIn(simulate(run, bot, 'expert'), 'BoosterUsed').length > 0);
  assert.ok(run.world.score <= game.rules.limits(run.world.settings).score);
});

test('praise grows with the candies and the combo', () => {
  const ratings = (run) => {
    const all = [];
    for (give(run, 'hard-drop'); !run.world.state.pair; run.step()) all.push(game.praise(run.world));
    return all.filter(Boolean);
  };
  assert.deepEqual(ratings(drawnFalling(['11....'], '15')), []);
  assert.deepEqual(ratings(drawnFalling(['11.22.'], '12')), [1]);
  assert.deepEqual(ratings(drawnFalling(['22.22.', '11.11.'], '12')), [2]);
});

test('the coach swipes toward a like candy, and flicks down when there or blocked', () => {
  const way = (rows) => {
    const [from, to] = game.hint(drawnFalling(rows, '15').world);
    return [(to.x - from.x) / 100, Math.sign(to.y - from.y)];
  };
  assert.deepEqual(way(['2...1.']), [2, 0]);
  assert.deepEqual(way([]), [-2, 0]);
  assert.deepEqual(way(['..1...']), [0, 1]);
  assert.deepEqual(way([...Array(11).fill('...2..'), '...21.']), [0, 1]);
});

test('each booster has its own mark in both looks, or the brand’s image', () => {
  for (const look of ['playful', 'plain']) {
    const marksOf = (booster, pictures) =>
      openView(game, boosted(['1.....'], '23', { '0,0': booster }).world, {
        look: { look },
        pictures,
      }).marks();
    const drawings = [undefined, 'striped-row', 'striped-column', 'color-clear'].map((booster) =>
      marksOf(booster)
        .map(({ path }) => path)
        .join(),
    );
    assert.equal(new Set(drawings).size, 4);
    assert.ok(
      marksOf('color-clear', { colorClearImage: pictureNamed('seal') }).some(
        ({ picture }) => picture === 'seal',
      ),
    );
  }
});
