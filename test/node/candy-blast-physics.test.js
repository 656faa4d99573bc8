import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { stepBodies } from '../../src/games/candy-blast/rules/physics.js';
import { candyAt, drawnBlast, give, openBlast } from '../support/blast-board.js';
import { stepTimes } from '../support/play.js';

const placesOf = (candies) => candies.map(({ x, y }) => [x, y]);

function stepFor(candies, ticks) {
  for (let tick = 0; tick < ticks; tick++) stepBodies(candies);
}

function assertStill(candies) {
  const places = placesOf(candies);
  for (let tick = 0; tick < 30; tick++) {
    stepBodies(candies);
    assert.deepEqual(placesOf(candies), places);
  }
}

/** As a share of the smaller radius. */
const overlap = (one, other) =>
  (one.radius + other.radius - Math.hypot(one.x - other.x, one.y - other.y)) /
  Math.min(one.radius, other.radius);

const worstOverlap = (candies) =>
  Math.max(...candies.flatMap((one, index) => candies.slice(0, index).map((other) => overlap(one, other))));

const isInside = ({ x, y, radius }) => Math.min(x, 270 - x, 480 - y) > radius - 1e-9;

test('a candy falls, bounces slightly and comes to rest on the floor', () => {
  const candy = candyAt(100, 0, { landed: false });
  while (!candy.landed) stepBodies([candy]);
  const highest = Math.min(...range(120).map(() => (stepBodies([candy]), candy.y)));
  assert.ok(highest < 463 && highest > 445, `${highest}`);
  assert.ok(Math.abs(candy.y - 465) < 0.02);
  assertStill([candy]);
});

test('a candy rolls off another into the gap', () => {
  const candies = [candyAt(15, 465), candyAt(20, 400), candyAt(255, 465)];
  stepFor(candies, 300);
  assert.ok(candies[1].y > 464.9);
});

test('after a blast the rest fall in', () => {
  const run = drawnBlast(['2', '1', '1', '1']);
  give(run, 102, 103, 104, 'release');
  stepTimes(run, 90);
  assert.equal(Math.round(run.snapshot().candies[0].y), 465);
});

for (const candySize of [0, 5, 10]) {
  test(`size ${candySize}: the first pile is already at rest`, () => {
    for (const seed of range(10)) assertStill(openBlast({ candySize }, seed).world.state.candies);
  });

  test(`size ${candySize}: a full field stays inside the walls, comes to rest and overlaps by under 5%`, () => {
    for (const seed of range(4)) {
      const { world, step } = openBlast({ candySize, startFill: 70, dangerTime: 6 }, seed);
      // Ten minutes in, candies come about as fast as they can enter.
      world.tick = 36_000;
      while (!world.reason) {
        step();
        assert.ok(world.state.candies.every(isInside));
      }
      const { candies, pileShare } = world.state;
      assert.ok(pileShare > 1.15);
      stepFor(candies, 300);
      assertStill(candies);
      assert.ok(worstOverlap(candies) < 0.05, `${worstOverlap(candies)}`);
    }
  });
}
