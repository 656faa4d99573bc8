import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { createRandom } from '../../src/core/random.js';
import { reshuffle } from '../../src/games/candy-pop/rules/state.js';
import { namesOf } from '../support/play.js';
import { drawnPop, openPop, tap } from '../support/pop-board.js';

/** A cell that can be popped, found without the game's own search. */
function moveOn({ board }, minGroupSize) {
  const left = board.map((row) => [...row]);
  const flood = (column, row, kind) => {
    if (left[row]?.[column] !== kind) return 0;
    left[row][column] = 0;
    return (
      1 +
      flood(column - 1, row, kind) +
      flood(column + 1, row, kind) +
      flood(column, row - 1, kind) +
      flood(column, row + 1, kind)
    );
  };
  for (const [row, kinds] of board.entries())
    for (const [column, kind] of kinds.entries())
      if (flood(column, row, kind) >= minGroupSize) return [column, row];
}

const identities = ({ candies }) => candies.map(({ id, kind, prize }) => `${id} ${kind} ${prize}`).sort();

test('at every grid, kinds and min-group-size there is a move at first and after each pop', () => {
  let shuffles = 0;
  for (const columns of range(13).map((index) => index + 4))
    for (const rows of range(13).map((index) => index + 4))
      for (const candyKinds of [2, 3, 4, 5])
        for (const minGroupSize of [2, 3, 4]) {
          const settings = { horizontalGridSize: columns, verticalGridSize: rows, candyKinds, minGroupSize };
          const label = JSON.stringify(settings);
          const run = openPop(settings, label);
          for (let pops = columns * rows < 40 ? 30 : 3; pops > 0; pops--) {
            const move = moveOn(run.snapshot(), minGroupSize);
            assert.ok(move, label);
            const names = namesOf(tap(run, ...move));
            assert.equal(names[0], 'CandiesCleared', label);
            if (names.includes('BoardShuffled')) shuffles++;
          }
          const { candies } = run.world.state;
          assert.equal(new Set(candies.map(({ id }) => id)).size, columns * rows, label);
          assert.ok(
            candies.every(({ column, row }, cell) => row * columns + column === cell),
            label,
          );
        }
  assert.ok(shuffles > 100, `${shuffles}`);
});

test('a reshuffle of the scarcest board gives a move, and keeps ids, kinds and prizes', () => {
  for (const minGroupSize of [2, 3, 4])
    for (const seed of range(200)) {
      const run = drawnPop(['1234', '5123', '4512', '3451'], { minGroupSize });
      const { state, settings } = run.world;
      state.candies[seed % 16].prize = 'prize-one';
      const before = identities(state);
      const random = createRandom(`${seed}`);
      // Half the time the shuffle is as unlucky as can be, and moves nothing.
      reshuffle(state, settings, seed % 2 ? random : { ...random, shuffle: (items) => items });
      assert.ok(moveOn(run.snapshot(), minGroupSize));
      assert.deepEqual(identities(state), before);
    }
});

test('a reshuffle costs neither time nor points', () => {
  const run = drawnPop(['1111', '2345', '4523', '2345'], { minGroupSize: 4 });
  assert.deepEqual(namesOf(tap(run, 0, 0, 60)), ['CandiesCleared', 'ScoreChanged', 'BoardShuffled']);
  assert.deepEqual([run.snapshot().score, run.snapshot().timeLeftMs], [40, 59_500]);
});
