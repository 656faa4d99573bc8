/** Candy Blast runs whose pile is drawn as text. */
import { HEIGHT } from '../../src/games/candy-blast/rules/physics.js';
import { rules } from '../../src/games/candy-blast/rules/rules.js';
import { runOpener } from './open-run.js';

export const openBlast = runOpener(rules);

export const candyAt = (x, y, more) => ({
  ...{ id: 0, kind: 1, radius: 15, x, y, lastX: x, lastY: y },
  ...{ vx: 0, vy: 0, impact: 0, landed: true, prize: null, ...more },
});

/**
 * Each digit is a candy of that kind and radius 15, stacked squarely from the left wall with the last row on the
 * floor. Ids count from 101 in reading order. No other candy comes until the test sets `state.due`.
 */
export function drawnBlast(rows, settings) {
  const run = openBlast({ startFill: 0, ...settings });
  let id = 100;
  run.world.state.due = -Infinity;
  run.world.state.candies = rows.flatMap((row, down) =>
    [...row].flatMap((kind, across) =>
      kind === '.'
        ? []
        : candyAt(15 + 30 * across, HEIGHT + 15 - 30 * (rows.length - down), {
            id: ++id,
            kind: Number(kind),
          }),
    ),
  );
  return run;
}

/** Gives the inputs, a number being a link, and returns the events of the ticks that they take. */
export const give = (run, ...inputs) =>
  inputs.flatMap((input) => {
    run.act(typeof input === 'number' ? { type: 'link', id: input } : { type: input });
    return [...run.step(), ...run.step()];
  });

const touch = (one, other) =>
  Math.hypot(one.x - other.x, one.y - other.y) <= 1.25 * (one.radius + other.radius);

/** Every chain of `length`, found without the game's own search. */
export function allChains(candies, length) {
  if (length === 1) return candies.map((candy) => [candy]);
  return allChains(candies, length - 1).flatMap((path) =>
    candies
      .filter((candy) => candy.kind === path[0].kind && !path.includes(candy) && touch(path.at(-1), candy))
      .map((candy) => [...path, candy]),
  );
}
