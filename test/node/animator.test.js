import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { Animator } from '../../src/stage/three/animator.js';
import { createSpring, swing } from '../../src/stage/three/spring.js';

const FIELD = { x: 0, y: 0, width: 200, height: 200 };
const FRAME = 1 / 60;

/** Gives frames of candies 10 wide. Poses are copied, since the animator reuses them. */
function stage(movement, isStill = false) {
  const animator = new Animator();
  let set = { size: 10, window: FIELD, walls: FIELD };
  const draw = (pieces, delta = FRAME) =>
    structuredClone(animator.pose(set, [movement], pieces, delta, isStill));
  return Object.assign(draw, { newView: () => (set = { ...set }) });
}

const at = (x, y, more) => ({ kind: 1, x, y, ...more });
const spreadOf = (values) => Math.max(...values) - Math.min(...values);
const first = (frames, name) => frames.map(({ candies }) => candies[0][name]);

/** The frames of a fall at 12 widths a second, and then of two seconds at rest. */
function drop(draw) {
  const piece = at(100, 20);
  const falling = range(30).map(() => draw([Object.assign(piece, { y: piece.y + 2 })]));
  return { falling, resting: range(120).map(() => draw([piece])) };
}

test('a sweet tumbles as it falls, rocks as it lands, and comes to rest the right way up', () => {
  const { falling, resting } = drop(stage('sweet'));
  assert.ok(spreadOf(first(falling, 'pitch')) > 3);
  assert.ok(spreadOf(first(resting.slice(0, 20), 'pitch')) > 0.3);
  assert.ok(spreadOf(first(resting.slice(-20), 'pitch')) < 0.01);
  assert.ok(Math.cos(resting.at(-1).candies[0].pitch - 0.42) > 0.95);
  assert.deepEqual(falling.map(({ candies: [{ x, y }] }) => [x, y]).at(-1), [10, -8]);
});

test('a chosen sweet spins and lifts, and its neighbours each rest in a pose of their own', () => {
  const draw = stage('sweet');
  const pieces = [at(50, 50, { glow: 0.9 }), at(60, 50), at(70, 50)];
  const frames = range(60).map(() => draw(pieces));
  assert.ok(spreadOf(first(frames, 'yaw')) > 5);
  const [chosen, one, other] = frames.at(-1).candies;
  assert.ok(chosen.lift > 0.9 && !one.lift);
  assert.notEqual(one.pitch, other.pitch);
});

test('a jelly wobbles after a bump, keeps its face to the front, and settles', () => {
  const { falling, resting } = drop(stage('jelly'));
  assert.ok(spreadOf(first(resting.slice(0, 20), 'ripple')) > 0.08);
  assert.ok(spreadOf(first(resting.slice(-20), 'ripple')) < 0.005);
  for (const name of ['pitch', 'yaw'])
    assert.ok(first([...falling, ...resting], name).every((angle) => Math.abs(angle) <= 0.7));
});

test('jellies are pressed where they touch each other or the jar, and nowhere else', () => {
  const { candies } = stage('jelly')([at(100, 100), at(110, 100), at(50, 50), at(5, 195)]);
  const directions = candies.map(({ contacts }) =>
    contacts.map(({ x, y }) => `${Math.round(x) + 0},${Math.round(y) + 0}`),
  );
  assert.deepEqual(directions, [['1,0'], ['-1,0'], [], ['-1,0', '0,-1']]);
});

test('a cleared candy breaks once, into pieces that grow toward the viewer and then go', () => {
  const draw = stage('sweet');
  const piece = at(100, 80);
  draw([piece]);
  draw([piece]);
  // A view pops a lit copy of the piece.
  assert.equal(draw([{ ...piece, glow: 1 }]).shards.length, 0);
  const frames = range(60).map(() => draw([]).shards);
  assert.deepEqual(
    [0, 30, 59].map((frame) => frames[frame].length),
    [5, 5, 0],
  );
  assert.ok(frames[30].at(-1).scale > 1.4 * frames[0].at(-1).scale);
});

test('a lit candy breaks as it begins to shrink, and not again when it has gone', () => {
  const draw = stage('sweet');
  const piece = at(100, 80, { glow: 1 });
  const frames = [1, 1.2, 1.1, 0.6].map((scale) => draw([Object.assign(piece, { scale })]));
  const counts = [...frames, draw([])].map(({ candies, shards }) => [candies.length, shards.length]);
  assert.deepEqual(counts, [
    [1, 0],
    [1, 0],
    [0, 5],
    [0, 5],
    [0, 5],
  ]);
});

test('a new view and decoration break nothing, and a cleared board keeps to 96 pieces', () => {
  const draw = stage('sweet');
  const board = range(80).map((cell) => at(50 + 10 * (cell % 8), 50 + 10 * (cell >> 3)));
  for (const pieces of [board, board]) draw(pieces);
  draw.newView();
  for (const pieces of [[], [at(9, 9)], [at(9, 9)], [], board, board])
    assert.equal(draw(pieces).shards.length, 0);
  const { length } = draw([]).shards;
  assert.ok(length >= 80 && length <= 96);
});

test('with reduced motion nothing turns, wobbles or breaks, and the light stands still', () => {
  for (const movement of ['sweet', 'jelly', 'model', 'loose']) {
    const draw = stage(movement, true);
    const { falling, resting } = drop(draw);
    const frames = [...falling, ...resting, draw([at(100, 80, { glow: 1 })])];
    for (const name of ['pitch', 'yaw', 'roll', 'sway', 'ripple', 'lift'])
      assert.ok(spreadOf(first(frames, name)) < 1e-9, `${movement} ${name}`);
    const { shards, time, flash } = draw([]);
    assert.deepEqual([shards, time, flash.strength], [[], 0, 0]);
  }
});

test('a spring ends in the same place at any frame rate', () => {
  const after = (frames) => {
    const spring = createSpring();
    return range(frames)
      .map(() => swing(spring, 1, 0.5 / frames, { frequency: 19, damping: 3 }))
      .at(-1);
  };
  assert.ok(Math.abs(after(2) - after(60)) < 1e-9 && Math.abs(after(2) - 1) > 0.1);
});
