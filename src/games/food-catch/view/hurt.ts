/** The effect of catching trash: the field gets a border, and a broken heart or a cross shows over the player. */
import { TICKS_PER_SECOND } from '../../../core/math.js';
import { boardShape } from '../../../stage/board.js';
import { easeOut, overshoot, progress } from '../../../stage/ease.js';
import { inflate, posed, roundedRect, stroke, type Context } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { ViewHost } from '../../../stage/view.js';
import type { Colors } from '../art/palette.js';
import { heartHalfArt } from '../art/pieces.js';
import { crossArt } from '../art/plain.js';
import { PLAYER_Y, type CatchWorld } from '../rules/state.js';
import { FIELD } from './board.js';

interface HurtView {
  begin(): void;
  /** Returns how red things are in this frame, from 0 to 1. */
  advance(delta: number): number;
  draw(context: Context): void;
}

/** Red holds for over a third of a second before it fades, so that no run of trash can make it flicker. */
const HURT = { seconds: 0.65, fade: 0.25 };
const PLAIN_BORDER = 5;

/** The tick of each run's latest trash. It outlives a view, and the HUD reads it. */
const hurtTicks = new WeakMap<CatchWorld, number>();

const secondsSinceHurt = (world: CatchWorld): number =>
  (world.tick - (hurtTicks.get(world) ?? -Infinity)) / TICKS_PER_SECOND;

export const isHurt = (world: CatchWorld): boolean => secondsSinceHurt(world) < HURT.seconds;

export function createHurtView(world: CatchWorld, host: ViewHost<unknown>, colors: Colors): HurtView {
  const { palette, surface } = host;
  const heartHalf = createSprite(heartHalfArt(colors.heart), 36, surface.scale);
  const cross = palette.isPlain && createSprite(crossArt(palette), 26, surface.scale);
  const border = [
    { width: 8, color: colors.dangerGlow },
    { width: 4, color: colors.danger },
  ];
  /** The ticks stop at the last life, and the red must still fade. */
  let sinceEnd = world.reason ? HURT.seconds : 0;
  const age = (): number => secondsSinceHurt(world) + sinceEnd;
  const redness = (): number => progress((HURT.seconds - age()) / HURT.fade);

  function drawBrokenHeart(context: Context): void {
    const life = host.reducedMotion ? 0.5 : age() / HURT.seconds;
    const size = overshoot(0.1 + life * 3);
    for (const side of [-1, 1])
      heartHalf(context, {
        x: world.state.player.x - side * 9 * life,
        y: PLAYER_Y - 48 - 24 * easeOut(life),
        angle: -side * 0.5 * life,
        scaleX: side * size,
        scaleY: size,
      });
  }

  return {
    begin: () => hurtTicks.set(world, world.tick),
    advance(delta): number {
      if (world.reason) sinceEnd += delta;
      return redness();
    },
    draw(context): void {
      if (!redness()) return;
      posed(context, { opacity: redness() }, () => {
        if (cross) {
          const shape = boardShape(host, FIELD);
          context.clip(shape);
          stroke(context, shape, colors.danger, 2 * PLAIN_BORDER);
          return cross(context, { x: world.state.player.x, y: PLAYER_Y - 64 });
        }
        for (const { width, color } of border)
          stroke(context, roundedRect(inflate(FIELD, -width / 2), 16 - width / 2), color, width);
        drawBrokenHeart(context);
      });
    },
  };
}
