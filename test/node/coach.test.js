/** When the coach shows. test/elements follows its hand in each game. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Coach } from '../../src/element/coach.js';

const PATH = [1, 2, 3].map((x) => ({ x, y: 0 }));

function begin(bestScore) {
  const [coach, world] = [new Coach(), { tick: 0 }];
  const at = (tick, path = PATH) => {
    world.tick = tick;
    coach.update({ run: { world }, bestScore }, () => path);
    return coach.lesson;
  };
  return { coach, world, at };
}

test('a new player sees the move over and over until making one, and again after seven seconds', () => {
  const { coach, world, at } = begin(0);
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5, 6, 7].map((step) => at(step * 15).hand.x),
    [1, 1, 2, 3, 3, 3, 3, 1],
  );
  coach.moved(world);
  assert.equal(at(105 + 419), undefined);
  assert.equal(at(105 + 420).hand.x, 1);
  assert.equal(at(600, []), undefined);
});

test('a player with a best score sees it only after hesitating', () => {
  const { at } = begin(10);
  assert.equal(at(0), undefined);
  assert.ok(at(420));
});
