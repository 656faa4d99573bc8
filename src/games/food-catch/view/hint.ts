import type { Point } from '../../../core/math.js';
import { PLAYER_Y, REACH_X, WIDTH, type CatchWorld } from '../rules/state.js';

/**
 * A touch under the next good item that takes a move to catch. The item is in the half of the field that steers
 * toward it, so the same touch is right for both kinds of `touch-control`.
 */
export function hint({ state: { items, player } }: CatchWorld): Point[] {
  const item = items.find(
    ({ kind, x, y }) =>
      kind !== 'trash' && y < PLAYER_Y && (x < WIDTH / 2 ? player.x - x : x - player.x) > REACH_X,
  );
  return item ? [{ x: item.x, y: PLAYER_Y }] : [];
}
