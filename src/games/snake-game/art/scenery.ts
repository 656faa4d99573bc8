/** The garden behind the board: layers of leaves, and specks of light. */
import { lerp, range, type Point } from '../../../core/math.js';
import {
  verticalGradient,
  fill,
  softCircle,
  posed,
  stroke,
  TURN,
  type Context,
} from '../../../stage/paint.js';
import type { Box } from '../../../stage/surface.js';

export const NIGHT = '#04262b';
const GARDEN = ['#11625c', '#0c4c4c', '#08393f'];
const SUNLIGHT = '#b8f5a0';

/** From the back to the front. Lengths are shares of the garden's size. */
const FOLIAGE = [
  { colors: ['#17756a', '#11615c'], length: 0.4, count: 13 },
  { colors: ['#0c5250', '#094044'], length: 0.29, count: 17 },
  { colors: ['#1b8468', '#0e5a50'], length: 0.18, count: 23 },
];

/** Stands on the origin and points up, 100 long. */
const LEAF = 'M0 0C-36-18-32-66 0-100C32-66 36-18 0 0';
/** A blurred or stroked shadow would take most of the first frame's time. */
const LEAF_SHADOW = 'M0 3C-40-16-35-68 0-103C35-68 40-16 0 3';
const HALF_LEAF = 'M0 0V-100C32-66 36-18 0 0';
const VEINS = 'M0 0V-88M-17-38 0-20 17-38M-15-57 0-41 15-57M-9-73 0-62 9-73';

/** Evenly spread and the same every time, so that a resize does not reshuffle the garden. */
const scatter = (index: number, stride = 0.618034): number => (index * stride) % 1;

/** The same over an area, as shares of its width and height. */
export const scatterPoint = (index: number): Point => ({
  x: scatter(index + 1, 0.7549),
  y: scatter(index + 1, 0.5698),
});

export function paintScenery(context: Context, { x, y, width, height }: Box): void {
  const size = Math.sqrt(width * height);
  context.fillStyle = verticalGradient(context, y, y + height, GARDEN);
  context.fillRect(x, y, width + 1, height + 1);
  FOLIAGE.forEach(({ colors, length, count }, layer) => {
    for (const index of range(count)) {
      // Leaves grow inward from the box's edge, whatever its shape.
      const around = ((index + scatter(index + layer) * 0.7) / count) * TURN + layer;
      const [across, down] = [Math.cos(around), Math.sin(around)];
      const toEdge = 0.52 / Math.max(Math.abs(across), Math.abs(down));
      const pose = {
        x: x + width * (0.5 + across * toEdge),
        y: y + height * (0.5 + down * toEdge),
        angle: around - TURN / 4 + scatter(index, 0.41) - 0.5,
        scaleX: (size * length * lerp(0.75, 1.2, scatter(index, 0.755))) / 100,
      };
      posed(context, pose, () => {
        fill(context, LEAF_SHADOW, `${NIGHT}28`);
        fill(context, LEAF, verticalGradient(context, -100, 0, colors));
        fill(context, HALF_LEAF, `${NIGHT}20`);
        stroke(context, VEINS, `${SUNLIGHT}12`, 1);
      });
    }
  });
  for (const index of range(18)) {
    const speck = scatterPoint(index + 4);
    const radius = size * (0.006 + 0.012 * scatter(index + 4));
    softCircle(context, x + width * speck.x, y + height * speck.y, radius, SUNLIGHT, 0.4);
  }
  // Above and below the lawn, which would hide most of a glow anywhere else.
  softCircle(context, x + width * 0.3, y + height * 0.1, size * 0.4, SUNLIGHT, 0.12);
  softCircle(context, x + width * 0.7, y + height * 0.8, size * 0.3, SUNLIGHT, 0.1);
}
