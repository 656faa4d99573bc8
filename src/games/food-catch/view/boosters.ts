/** Shows the boosters at work: the multiplier and timers in a corner, the shield's bubble and the magnet's pull. */
import { lerp, range, type Point } from '../../../core/math.js';
import { MAX_MULTIPLIER, multiplierAt } from '../../../core/streak.js';
import { createMultiplier, drawTimer } from '../../../stage/booster-art.js';
import { approach, pulse } from '../../../stage/ease.js';
import { oval, posed, softCircle, stroke, type Context } from '../../../stage/paint.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import type { Colors } from '../art/palette.js';
import { BOOSTER_TICKS, STREAK_STEP } from '../rules/boosters.js';
import { BOOSTER_KINDS, PLAYER_Y, WIDTH, type CatchWorld } from '../rules/state.js';
import type { ItemPainter } from './item-sprites.js';

const CORNER: Point = { x: 32, y: 34 };
const BADGE_GAP = 46;
const BUBBLE_RADIUS = 46;
const MAGNET_WAVES = 3;

export function createBoostersView(
  { state }: CatchWorld,
  host: ViewHost<unknown>,
  colors: Colors,
  spriteOf: ItemPainter['spriteOf'],
): (context: Context, frame: Frame) => void {
  const { isPlain, points = colors.points } = host.palette;
  const drawMultiplier = createMultiplier(host, 24, points);
  const line = isPlain ? points : colors.rim;
  /** It trails the streak, so that the ring fills smoothly and runs back after trash. */
  let shown = state.streak;

  return (context, { time, delta, between }) => {
    const isCalm = isPlain || host.reducedMotion;
    const x = lerp(state.player.previousX, state.player.x, between);
    if (state.shower && !isPlain)
      softCircle(context, WIDTH / 2, 0, 330, colors.halo, pulse(state.shower / BOOSTER_TICKS.shower));
    if (state.shield && !isPlain) softCircle(context, x, PLAYER_Y, BUBBLE_RADIUS * 1.8, line);
    if (state.shield) stroke(context, oval(x, PLAYER_Y, BUBBLE_RADIUS), line, 3);
    for (const wave of range(state.magnet && MAGNET_WAVES)) {
      const nearness = ((wave + (isCalm ? 0.5 : time * 3)) / MAGNET_WAVES) % 1;
      posed(context, { x, y: PLAYER_Y, scaleX: lerp(2, 0.4, nearness), opacity: nearness }, () =>
        stroke(context, 'M-60-80Q0-120 60-80', line, 3),
      );
    }

    shown = approach(shown, state.streak, delta, 0.1);
    const multiplier = multiplierAt(state.streak, STREAK_STEP);
    const share = shown / STREAK_STEP + 1 - multiplier;
    drawMultiplier(context, multiplier, {
      ...CORNER,
      scaleX: isCalm ? 1 : 1 + pulse(state.streak - shown) / 4,
    });
    drawTimer(context, CORNER, 26, multiplier < MAX_MULTIPLIER ? Math.max(0, share) : 1, points);
    BOOSTER_KINDS.filter((kind) => state[kind]).forEach((kind, index) => {
      const at = { x: CORNER.x, y: CORNER.y + 8 + BADGE_GAP * (index + 1) };
      const { sprite, width, height } = spriteOf({ kind, variant: 0 });
      sprite(context, { ...at, scaleX: 26 / Math.max(width, height) });
      if (kind !== 'shield') drawTimer(context, at, 19, state[kind] / BOOSTER_TICKS[kind], line);
    });
  };
}
