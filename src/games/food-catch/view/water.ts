/** The scenery that moves: far fish, kelp and bubbles. Each is placed by the time alone. */
import { range, wrap } from '../../../core/math.js';
import type { Context } from '../../../stage/paint.js';
import { createSprite } from '../../../stage/sprite.js';
import type { Surface } from '../../../stage/surface.js';
import { bubbleArt, farFishArt, kelpArt, scatter } from '../art/scenery.js';
import { WIDTH } from '../rules/state.js';
import { FLOOR } from './board.js';

const KELP_HEIGHT = 125;
const MAX_CLUMPS = 24;
const SCHOOL = [
  [0, 0],
  [-17, -9],
  [-21, 8],
  [-38, -1],
] as const;

export function createWater({ bounds, scale }: Surface): (context: Context, time: number) => void {
  const bubble = createSprite(bubbleArt, 12, scale);
  const farFish = createSprite(farFishArt, 16, scale);
  const kelp = createSprite(kelpArt, KELP_HEIGHT, scale);
  const clumps = Math.min(MAX_CLUMPS, Math.ceil(bounds.width / 80));

  return (context, time) => {
    for (const index of range(clumps + 1)) {
      const facing = (index % 2 ? 1 : -1) * (0.6 + scatter(index, 3) * 0.5);
      const swum = scatter(index, 4) * bounds.width + time * facing * 20;
      const x = bounds.x - 50 + wrap(swum, bounds.width + 100);
      const y = 40 + (index / clumps) * (FLOOR - 170);
      for (const [behind, below] of SCHOOL.slice(index % 3))
        farFish(context, {
          x: x + behind * facing,
          y: y + below + 2 * Math.sin(time * 2 + behind),
          scaleX: facing,
          scaleY: Math.abs(facing),
          opacity: 0.24,
        });
    }
    // Kelp grows outward from the field's two edges, and leaves the middle clear.
    for (const index of range(clumps)) {
      const outward = Math.floor(index / 2) * 85 + scatter(index, 5) * 12 - 12;
      const size = 0.7 + scatter(index, 6) * 0.55;
      const angle = 0.07 * Math.sin(time * 1.1 + index * 2);
      const half = (KELP_HEIGHT * size) / 2;
      kelp(context, {
        x: (index % 2 ? WIDTH + outward : -outward) + Math.sin(angle) * half,
        y: FLOOR + 8 - half,
        angle,
        scaleX: size,
      });
    }
    for (const index of range(clumps * 4)) {
      const size = 0.3 + scatter(index, 7) * 0.6;
      const risen = wrap(scatter(index, 8) * bounds.height + time * size * 45, FLOOR - bounds.y + 10);
      bubble(context, {
        x: bounds.x + scatter(index, 9) * bounds.width + 4 * Math.sin(time * 1.7 + index),
        y: FLOOR - risen,
        scaleX: size,
        opacity: Math.min(0.6, risen / 60),
      });
    }
  };
}
