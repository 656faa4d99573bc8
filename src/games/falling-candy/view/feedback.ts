/** What the shell's coach and praise ask of this game. */
import type { Point } from '../../../core/math.js';
import { isFree } from '../rules/pair.js';
import type { FallingWorld } from '../rules/state.js';
import { centreOf } from './pieces.js';

/** Low enough to leave the pair in view. */
const HAND_ROW = 4;

/** A swipe toward a candy like the pair's pivot, or else to the left wall. Once there, or if blocked, a flick down. */
export function hint(world: FallingWorld): Point[] {
  const { pair, stacks } = world.state;
  if (!pair) return [];
  const [{ column, kind }] = pair;
  const across =
    Math.max(
      0,
      stacks.findIndex((stack) => stack.at(-1)?.kind === kind),
    ) - column;
  const canMove =
    across && pair.every((half) => isFree(world, { ...half, column: half.column + Math.sign(across) }));
  const end = canMove ? { column: column + across, row: HAND_ROW } : { column, row: HAND_ROW + 3 };
  return [{ column, row: HAND_ROW }, end].map(centreOf);
}

/** The candies, times the step in the combo, that each step of praise takes. */
const PRAISE_SIZES = [5, 9, 16];

export function praise({ viewEvents }: FallingWorld): number {
  const clear = viewEvents.find((event) => event.name === 'clear');
  return clear ? PRAISE_SIZES.filter((size) => clear.candies.length * clear.combo >= size).length : 0;
}
