/** Plain pieces and tiles are round here, as what piles up like balls must be. */
import { formArt, tileArt, type FlatArt } from '../../../stage/candy/flat-art.js';
import { fill, oval, posed } from '../../../stage/paint.js';
import { textOn } from '../../../stage/palette.js';

export const COUNTERS: FlatArt = {
  /** The first is blank, since a disc on a disc would look like the ring. */
  form: (index, color, palette) => (context) => {
    fill(context, oval(0, 0, 48), color);
    if (index) posed(context, { scaleX: 0.62 }, formArt(index, textOn(color, palette)));
  },
  tile: (picture, scale, color) => tileArt(picture, scale, color, 50, largestOnCounter(picture)),
};

/** The largest share of a round tile's width that keeps a picture's corners inside it. */
export const largestOnCounter = ({ width, height }: Record<'width' | 'height', number>): number =>
  (0.94 * Math.max(width, height)) / Math.hypot(width, height);
