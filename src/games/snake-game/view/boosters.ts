/** Shows the boosters at work. They are drawn where the player looks: on the food, and round the head. */
import { multiplierAt } from '../../../core/streak.js';
import { createMultiplier, drawArc } from '../../../stage/booster-art.js';
import type { Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { effectColors } from '../art/palette.js';
import { STREAK_STEP } from '../rules/boosters.js';
import { itemOf, type State } from '../rules/state.js';
import { drawAt, type Track } from './track.js';

/** `unit` is the size of an effect, in cells. */
export function createBoostersView(
  state: State,
  host: ViewHost<unknown>,
  unit: number,
): (context: Context, track: Track) => void {
  const { gold, shield } = effectColors(host);
  const drawMultiplier = createMultiplier(host, unit * 0.8, gold);

  return (context, track) => {
    if (state.shield)
      drawAt(context, track, track.head, () => drawArc(context, { x: 0, y: 0 }, unit, 1, shield));
    const food = itemOf(state, 'food');
    if (!food || !state.streak) return;
    // The ring runs out with the moves that are left, and the figure is what this food would pay.
    const at = { x: food.x + 0.5, y: food.y + 0.5 };
    const share = (state.movesLeft - Math.min(1, state.sinceMoveMs / state.stepMs)) / state.movesAllowed;
    const multiplier = multiplierAt(state.streak + 1, STREAK_STEP);
    drawArc(context, at, unit * 0.85, share, gold);
    if (multiplier > 1)
      drawMultiplier(context, multiplier, { ...at, y: at.y + (at.y < 2 * unit ? 1.5 : -1.5) * unit });
  };
}
