/** Small things that the candy games' scenery shares. */
import { wrap } from '../../core/math.js';

/** In a box from -10 to 10. */
export const STAR = 'M0-10 3-4 10-3 5 2 6 9 0 6-6 9-5 2-10-3-3-4Z';

/** Scatters from 0 to 1, the same way every time, so that a new view looks like the last. */
export const scatter = (index: number): number => wrap(index * index * 0.618, 1);
