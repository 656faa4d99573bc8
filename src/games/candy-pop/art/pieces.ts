/** The five sweets. Each has its own outline or pattern, so that colour is never the only cue. */
import { range } from '../../../core/math.js';
import { cube, drum, gem } from '../../../stage/candy/solids-2d.js';
import type { Candy } from '../../../stage/candy/candy.js';
import { fill, posed, stroke, TURN, type Painting } from '../../../stage/paint.js';

const CREAM = '#fff6ec';

const SWIRL = 'M0 0C4-22 18-34 34-36.6A50 50 0 0 1 47.6-15C32-26 12-18 0 0';
const DRIZZLE = 'M-34 8-13-12-29 26 8-10-10 32 16 6 10 32';
const MINT_LEAF = 'M-20-22Q-12-44 22-34Q12-14-20-22';

const stripes: Painting = (context) =>
  range(6).forEach((index) =>
    posed(context, { angle: (index * TURN) / 6 }, () => fill(context, SWIRL, CREAM)),
  );

const drizzle: Painting = (context) => {
  posed(context, { y: 2.5 }, () => stroke(context, DRIZZLE, '#30100060', 5));
  stroke(context, DRIZZLE, '#ffe2b8', 4);
};

const leafAndFilling: Painting = (context) => {
  fill(context, 'M-49.5 0A49.5 25 0 0 0 49.5 0V9A49.5 25 0 0 1-49.5 9', CREAM);
  fill(context, MINT_LEAF, '#00501c80');
};

/** A peppermint, a bubble gum, a tangerine, a chocolate and a mint. */
export const SWEETS: Candy[] = [
  { solid: 'ball', variant: 'disc', color: '#f5173a', decals: [stripes] },
  { solid: 'ball', variant: 'ribbed', color: '#ff62c6' },
  { solid: 'gem', color: '#ff9412', body: gem },
  { solid: 'cube', color: '#a15a2e', body: cube, decals: [drizzle] },
  { solid: 'drum', color: '#35d658', body: drum, decals: [leafAndFilling] },
];
