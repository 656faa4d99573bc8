import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { createRandom } from '../../src/core/random.js';
import { blinkOpacity, countDown, createSpawn, showOrHide } from '../../src/core/spawn.js';

/** The ticks in which a thing comes and goes during one minute. */
function timeline(probability, duration, { seed = 'a', hasRoom = () => true } = {}) {
  const random = createRandom(seed);
  const spawn = createSpawn(probability, duration, random);
  const [came, went] = [[], []];
  for (let tick = 1; tick <= 3600; tick++) {
    if (!countDown(spawn)) continue;
    showOrHide(spawn, random, {
      place: () => hasRoom(tick) && came.push(tick) > 0,
      remove: () => went.push(tick),
    });
  }
  return { came, went };
}

test('probability 0 never appears', () => assert.deepEqual(timeline(0, 5).came, []));

test('probability 10 appears at once, and again as soon as the last one is gone', () => {
  const { came, went } = timeline(10, 5);
  assert.deepEqual(came, [1, ...went]);
});

test('in between, the wait is half to one and a half times (10 − n)² ÷ 2 seconds', () => {
  for (const [probability, mean] of [
    [8, 2],
    [5, 12.5],
    [3.5, 21.125],
  ]) {
    const shares = range(200).map(
      (seed) => timeline(probability, 10, { seed: `${seed}` }).came[0] / 60 / mean,
    );
    assert.ok(Math.abs(Math.min(...shares) - 0.5) < 0.03 && Math.abs(Math.max(...shares) - 1.5) < 0.03);
  }
});

test('duration n stays n + 1 seconds, and 10 stays for good', () => {
  assert.deepEqual(
    [0, 2.5, 9].map((duration) => timeline(10, duration).went[0] - 1),
    [60, 210, 600],
  );
  assert.deepEqual(timeline(10, 10), { came: [1], went: [] });
});

test('with no room it waits, and then has its full time', () => {
  const { came, went } = timeline(10, 0, { hasRoom: (tick) => tick >= 100 });
  assert.deepEqual([came[0], went[0]], [100, 160]);
});

test('it blinks only before it goes, and never vanishes', () => {
  assert.deepEqual(
    [Infinity, 91].map((ticksLeft) => blinkOpacity({ ticksLeft })),
    [1, 1],
  );
  const opacities = range(90).map((ticksLeft) => blinkOpacity({ ticksLeft }));
  assert.deepEqual([Math.min(...opacities), Math.max(...opacities)], [0.25, 1]);
});
