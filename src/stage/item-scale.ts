/** How large a brand's item is drawn. What is hit does not change. */
import { lerp } from '../core/math.js';

const SMALLEST = 0.6;
const LARGEST = 1.4;
/** A pencil with the area of a square would cross half the board. */
const LONGEST = 1.6;

/** The factor for a square box that holds the picture, so that every shape covers the same area. `setting` is 0 to 10. */
export function scaleByArea({ width, height }: Record<'width' | 'height', number>, setting: number): number {
  const stretch = Math.sqrt(Math.max(width / height, height / width));
  return lerp(SMALLEST, LARGEST, setting / 10) * Math.min(stretch, LONGEST);
}
