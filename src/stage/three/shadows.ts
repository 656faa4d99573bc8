/** What the solids cast on the board. It is drawn on the 2D layer under them, where a jelly can refract it. */
import { range, wrap } from '../../core/math.js';
import type { StyledSet } from '../candy/candy.js';
import { rgba } from '../candy/gloss.js';
import { fill, oval, radialGradient, stroke, type Context, type Painting } from '../paint.js';
import { createSprite } from '../sprite.js';
import type { Poses } from './animator.js';
import type { Movement } from './motion.js';
import { noise } from './pose.js';

export type ShadowPainter = (context: Context, poses: Poses, movements: readonly Movement[]) => void;

const BUBBLES = 90;

const shadowArt: Painting = (context) =>
  fill(
    context,
    oval(0, 0, 60),
    radialGradient(context, 0, 0, 60, ['#0a0016d8', '#0a0016c8', '#0a001690', '#0a001600']),
  );

const bubbleArt: Painting = (context) => {
  fill(context, oval(0, 0, 46), '#ffffff18');
  stroke(context, oval(0, 0, 46), '#ffffff98', 10);
  fill(context, oval(-16, -18, 11), '#ffffffb0');
};

/** `scale` is the surface's. With `hasBubbles`, they rise inside the set's walls, for the jellies to magnify. */
export function createShadows(set: StyledSet, scale: number, hasBubbles: boolean): ShadowPainter {
  const { size, candies, walls } = set;
  const shadow = createSprite(shadowArt, size, scale / 2);
  const bubble = createSprite(bubbleArt, size / 2, scale);
  // Light that has passed through a sweet lands in its shadow, in its colour.
  const tinted = candies.map(({ tones: { color } }) =>
    createSprite(
      (context) => {
        shadowArt(context);
        fill(
          context,
          oval(8, 14, 42),
          radialGradient(context, 8, 14, 42, [rgba(color, 0.7), rgba(color, 0.35), rgba(color, 0)]),
        );
      },
      size,
      scale / 2,
    ),
  );

  return (context, poses, movements) => {
    const across = 0.11 - 0.08 * Math.sin(poses.time * 0.8);
    for (const { kind, x, y, scale, squash, lift, roll } of poses.candies) {
      const movement = movements[kind - 1];
      if (movement === 'flat') continue;
      const isModel = movement === 'model' || movement === 'loose';
      const away = scale * (1 + 1.1 * lift);
      (isModel ? shadow : tinted[kind - 1]!)(context, {
        x: size * (x + across * away),
        y: size * (0.17 * away - y),
        angle: isModel ? roll : 0,
        scaleX: scale * (1 + squash) * (isModel ? 0.8 : 1),
        scaleY: scale * (1 - squash),
        // A clear jelly would otherwise show little but its own shadow.
        opacity: (isModel ? 0.6 : hasBubbles ? 0.35 : 1) * (1 - 0.55 * lift),
      });
    }
    if (!hasBubbles || !walls || !movements.includes('jelly')) return;
    for (const index of range(BUBBLES)) {
      const risen = wrap(noise(index) + poses.time * (0.07 + 0.03 * noise(index + 0.3)), 1);
      bubble(context, {
        x: walls.x + walls.width * (0.5 + 0.46 * noise(index + 0.5) + 0.01 * Math.sin(20 * risen + index)),
        y: walls.y + walls.height * (0.98 - 0.9 * risen * risen),
        scaleX: 0.6 + 0.3 * noise(index + 0.7),
        opacity: Math.min(1, 10 * risen, 2.5 * (1 - risen)),
      });
    }
  };
}
