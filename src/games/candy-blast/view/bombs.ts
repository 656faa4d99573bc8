/** Draws the bombs: a lit one swells while a ring spreads to its reach, and then it bursts. */
import { easeOut } from '../../../stage/ease.js';
import type { Effects } from '../../../stage/effects.js';
import { oval, pictureArt, stroke, type Context } from '../../../stage/paint.js';
import { createSprite, type Sprite } from '../../../stage/sprite.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { bombArt } from '../art/bomb.js';
import { colorsOf } from '../art/palette.js';
import { bombReach, FUSE_TICKS } from '../rules/boosters.js';
import { BOMB, meanRadius, type BlastWorld, type ViewEvent } from '../rules/state.js';
import type { Jellies } from './pieces.js';

export interface Bombs {
  sprite: Sprite;
  onEvent(event: ViewEvent): void;
  draw(context: Context, frame: Frame): void;
}

/** The size of a typical piece, which effects are measured in. */
export const EFFECT_UNIT = 30;

export function createBombs(
  { state, settings }: BlastWorld,
  host: ViewHost<unknown>,
  jellies: Jellies,
  effects: Effects,
): Bombs {
  const { palette } = host;
  const colors = colorsOf(palette);
  const reach = bombReach(settings);
  const [picture] = host.pictures('bombImage');
  const sprite = createSprite(
    picture ? pictureArt(picture) : bombArt(palette),
    2 * meanRadius(settings),
    host.surface.scale * 1.4,
  );

  return {
    sprite,
    onEvent(event): void {
      if (event.name === 'bomb' || event.name === 'fuse') {
        host.sound(event.name);
        effects.ring(event.bomb, colors.largePoints);
      }
      if (event.name === 'blast' && event.bomb) {
        for (const size of [0.7, 1.1, 1.6])
          effects.ring(event.bomb, colors.largePoints, (size * reach) / EFFECT_UNIT);
        effects.burst(event.bomb, {
          colors: colors.sparks,
          count: 24,
          reach: 5,
          size: 0.5,
          fall: 2,
          seconds: 0.9,
        });
        // The pile jumps from the shock.
        for (const candy of state.candies) jellies.wobble(candy, 0.25);
        host.sound('boom');
      }
    },
    draw(context, { time }): void {
      const motion = host.reducedMotion || palette.isPlain ? 0 : 1;
      for (const bomb of state.candies) {
        if (bomb.kind !== BOMB) continue;
        const { x, y, turn } = jellies.of(bomb);
        const burnt = bomb.fuseTicks ? 1 - bomb.fuseTicks / FUSE_TICKS : 0;
        if (burnt)
          stroke(
            context,
            oval(x, y, reach * (host.reducedMotion ? 1 : easeOut(burnt))),
            colors.largePoints,
            3,
          );
        sprite(context, {
          x,
          y,
          angle: motion * (turn + 0.3 * burnt * Math.sin(time * 50)),
          scaleX: 1 + motion * (0.05 * Math.sin(time * 7) + 0.7 * burnt),
        });
      }
    },
  };
}
