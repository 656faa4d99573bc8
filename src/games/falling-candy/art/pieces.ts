/** The five hard candies. Each has its own outline or pattern, so that colour is never the only cue. */
import { range } from '../../../core/math.js';
import { cube, gem, gumdrop } from '../../../stage/candy/solids-2d.js';
import type { Candy } from '../../../stage/candy/candy.js';
import { fill, oval, posed, stroke, TURN, type Painting } from '../../../stage/paint.js';

/** A cell's width, in field units. */
export const CELL = 100;
export const WHITE = '#fff';
export const GOLD = '#ffd75e';
export const LILAC = '#cfa2ff';
export const NIGHT = '#24103a';

const swirls: Painting = (context) => {
  for (const arm of range(3))
    posed(context, { angle: (arm * TURN) / 3 }, () =>
      fill(context, 'M0 0C-4-26 30-38 47-16A50 50 0 0 0 37-33C12-46-16-24 0 0', WHITE),
    );
};

const stripes: Painting = (context) => {
  context.clip(oval(0, 0, 50));
  for (const shift of [-30, 0, 30])
    posed(context, { angle: TURN / 8 }, () =>
      stroke(context, `M${shift / 2}-55Q${shift * 1.5} 0 ${shift / 2} 55`, WHITE, 11),
    );
};

export const CANDIES: Candy[] = [
  { solid: 'ball', variant: 'disc', color: '#19cdf2', decals: [swirls] },
  { solid: 'gumdrop', color: '#ffab14', body: gumdrop },
  { solid: 'ball', variant: 'roll', color: '#f72580', decals: [stripes] },
  { solid: 'cube', color: '#4fd234', body: cube },
  { solid: 'gem', color: '#ab6bff', body: gem },
];
