/** Shows the streak where the player looks: a ring round the food runs out, and a figure says what it would pay. */
import { multiplierAt } from '../../../core/streak.js';
import { createMultiplier, drawTimer } from '../../../stage/booster-art.js';
import { progress } from '../../../stage/ease.js';
import type { Painting } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { effectColors } from '../art/palette.js';
import { STREAK_STEP } from '../rules/boosters.js';
import { itemOf, type State } from '../rules/state.js';

/** `unit` is the size of an effect, in cells. */
export function createStreakView(state: State, host: ViewHost<unknown>, unit: number): Painting {
  const { multiplier: color, timer } = effectColors(host);
  const drawMultiplier = createMultiplier(host, unit * 0.9, color);

  return (context) => {
    const food = itemOf(state, 'food');
    if (!food || !state.streak) return;
    const [x, y] = [food.x + 0.5, food.y + 0.5];
    const movesLeft = state.movesLeft - progress(state.sinceMoveMs / state.stepMs);
    const multiplier = multiplierAt(state.streak + 1, STREAK_STEP);
    drawTimer(context, { x, y }, unit * 0.85, movesLeft / state.movesAllowed, timer);
    if (multiplier > 1) drawMultiplier(context, multiplier, { x, y: y + (y < 2 * unit ? 1.6 : -1.6) * unit });
  };
}
