import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { game } from '../../src/games/candy-blast/game.js';
import { FUSE_TICKS } from '../../src/games/candy-blast/rules/boosters.js';
import { allChains, drawnBlast, give } from '../support/blast-board.js';
import { openView, pictureNamed } from '../support/marks.js';

/** A 0 is a bomb. It reaches 55 units, so the eight round it and no more. */
const boosted = (rows, settings) => drawnBlast(rows, { boosters: true, candySize: 2, ...settings });
const wait = (run, ticks) => range(ticks).flatMap(() => run.step());
const idsFrom = (first, count) => range(count).map((index) => first + index);
const boostersIn = (events, wanted) =>
  events.filter(({ name }) => name === wanted).map(({ detail }) => detail.booster);

test('a chain of 6 leaves a bomb at its end, and a shorter one or one without boosters does not', () => {
  const run = boosted(['111111222']);
  assert.deepEqual(boostersIn(give(run, ...idsFrom(101, 6), 'release'), 'BoosterEarned'), ['bomb']);
  const { boardBoosters, candies } = run.snapshot();
  assert.deepEqual(boardBoosters, [{ booster: 'bomb', id: 106, x: 165, y: 465, radius: 15, lit: false }]);
  assert.deepEqual(
    candies.map(({ id }) => id),
    [107, 108, 109],
  );

  for (const [count, boosters] of [
    [5, true],
    [6, false],
  ]) {
    const other = boosted(['111111222'], { boosters });
    assert.deepEqual(boostersIn(give(other, ...idsFrom(101, count), 'release'), 'BoosterEarned'), []);
    assert.equal(other.world.state.candies.length, 9 - count);
  }
});

test('a lit bomb clears its neighbours after its fuse, and takes their prize', () => {
  const run = boosted(['121212111', '303434343'], {
    prizeOneVisibleProbability: 10,
    prizeOneVisibleDuration: 10,
  });
  run.step();
  for (const candy of run.world.state.candies) candy.prize = candy.id === 101 ? 'prize-one' : null;
  give(run, 111);
  assert.deepEqual([run.snapshot().boardBoosters[0].lit, run.snapshot().score], [true, 0]);
  const events = wait(run, FUSE_TICKS);
  const { count, kind, points } = events.find(({ name }) => name === 'CandiesCleared').detail;
  assert.deepEqual([count, kind, points, boostersIn(events, 'BoosterUsed')], [5, 0, 50, ['bomb']]);
  assert.deepEqual([run.snapshot().boardBoosters, run.world.prizesTaken], [[], ['prize-one']]);
});

test('a bomb lights the next, spares a held chain, and never joins a chain', () => {
  const run = boosted(['110023451']);
  give(run, 102, 103);
  assert.deepEqual([run.snapshot().chain, run.snapshot().boardBoosters[0].lit], [[102], false]);
  give(run, 'cancel', 103, 102);
  assert.deepEqual(boostersIn(wait(run, 2 * FUSE_TICKS), 'BoosterUsed'), ['bomb', 'bomb']);
  assert.deepEqual(
    run.snapshot().candies.map(({ id }) => id),
    [101, 102, 106, 107, 108, 109],
  );
  assert.deepEqual(run.snapshot().chain, [102]);
});

test('bombs in a row do not count as a chain that the player could make', () => {
  const run = boosted(['000121212']);
  wait(run, 10);
  assert.deepEqual([run.world.state.stuck, game.hint(run.world)], [true, []]);
});

test('the gauge fills and drains, and full it doubles points and speeds the tune for 8 seconds', () => {
  const run = boosted(['111222333', '444555111']);
  const blast = (first) => {
    const { score } = run.world;
    const events = give(run, ...idsFrom(first, 3), 'release');
    return [run.world.score - score, boostersIn(events, 'BoosterUsed')];
  };
  blast(101);
  assert.equal(run.snapshot().gauge.toFixed(2), '0.12');
  wait(run, 60);
  assert.equal(run.snapshot().gauge.toFixed(2), '0.10');

  run.world.state.gauge = 0.9;
  assert.deepEqual(blast(104), [30, ['fever']]);
  assert.deepEqual(blast(107), [60, []]);
  assert.equal(game.tempo(run.world), 1.3);
  wait(run, 8 * 60 - 11);
  assert.equal(run.snapshot().feverMs, 17);
  run.step();
  assert.deepEqual([run.snapshot().feverMs, run.snapshot().gauge], [0, 0]);
  assert.deepEqual(blast(110), [30, []]);
  assert.ok(game.tempo(run.world) < 1.1);
});

test('the limit allows for a whole run in a fever', () => {
  const { settings } = boosted([]).world;
  assert.equal(
    game.rules.limits(settings).score,
    2 * game.rules.limits({ ...settings, boosters: false }).score,
  );
});

test('praise grows with the chain, and the coach shows a real one', () => {
  const ratings = [4, 5, 7, 10].map((count) => {
    const run = drawnBlast(['........1', '111111111']);
    give(run, ...[...idsFrom(102, 9), 101].slice(0, count));
    run.act({ type: 'release' });
    run.step();
    return game.praise(run.world);
  });
  assert.deepEqual(ratings, [0, 1, 2, 3]);

  const { world } = drawnBlast(['121333212']);
  assert.deepEqual(
    game.hint(world),
    allChains(world.state.candies, 3)[0].map(({ x, y }) => ({ x, y })),
  );
});

test('a bomb and a fever show in both looks, or the brand’s images do', () => {
  const { world } = boosted(['101']);
  world.state.feverTicks = 60;
  for (const look of ['playful', 'plain']) {
    const marksOf = (pictures) => openView(game, world, { look: { look }, pictures }).marks();
    assert.ok(marksOf().some(({ text }) => text === '×2'));
    assert.ok(marksOf().some(({ path, x }) => path?.startsWith('M24-30') && Math.round(x) === 45));
    const branded = marksOf({ bombImage: pictureNamed('can'), feverImage: pictureNamed('logo') });
    assert.deepEqual(
      branded.flatMap(({ picture }) => picture ?? []),
      ['logo', 'can'],
    );
  }
});
