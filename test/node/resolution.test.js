import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FULL_RESOLUTION, adaptResolution } from '../../src/stage/three/resolution.js';

const steady = (hz, seconds) => Array(hz * seconds).fill(1000 / hz);

/** Each different verdict in turn: a ceiling, or `slow`. */
function verdicts(frames, screenRatio = 2) {
  let resolution = FULL_RESOLUTION;
  const seen = new Set([resolution.maxPixelRatio]);
  for (const frameMs of frames) {
    resolution = adaptResolution(resolution, frameMs, screenRatio);
    seen.add(resolution.isSlow ? 'slow' : resolution.maxPixelRatio);
  }
  return [...seen];
}

test('long frames lower the pixel ratio in steps, and then end in slow', () => {
  assert.deepEqual(verdicts(steady(20, 5)), [2, 1.5, 1, 'slow']);
  assert.deepEqual(verdicts(steady(20, 5), 3), [2, 1.5, 1, 'slow']);
  assert.deepEqual(verdicts(steady(2, 25)), [2, 1.5, 1, 'slow']);
});

test('steps that would not lower the screen’s own ratio are left out', () => {
  assert.deepEqual(verdicts(steady(20, 5), 1.25), [2, 1, 'slow']);
  assert.deepEqual(verdicts(steady(20, 5), 1), [2, 'slow']);
});

test('it stays at the ratio that brought the frames back', () => {
  assert.deepEqual(verdicts([...steady(20, 2), ...steady(60, 60)]), [2, 1.5]);
});

test('a steady 30 Hz is not slow, even with jitter', () => {
  assert.deepEqual(verdicts(steady(30, 60).map((ms, index) => ms + (index % 3 ? 2 : -4))), [2]);
});

test('frames outside a run are not judged', () => {
  assert.equal(adaptResolution(FULL_RESOLUTION, 0, 2), FULL_RESOLUTION);
});

test('single stalls of any length change nothing', () => {
  const stall = fc.tuple(fc.integer({ min: 40, max: 60_000 }), fc.integer({ min: 2, max: 90 }));
  fc.assert(
    fc.property(fc.array(stall, { size: 'medium' }), fc.constantFrom(30, 60, 120), (stalls, hz) => {
      const frames = stalls.flatMap(([stallMs, after]) => [stallMs, ...Array(after).fill(1000 / hz)]);
      assert.deepEqual(verdicts(frames), [2]);
    }),
    { seed: 3 },
  );
});
