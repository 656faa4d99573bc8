/** The bomb. Its fuse and star tell it from any candy without the help of colour. A plain one is the only hollow piece. */
import { STAR } from '../../../stage/candy/scenery.js';
import { fill, oval, posed, radialGradient, stroke, type Painting } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { GOLD } from './palette.js';

const FUSE = 'M24-30 36-42Q44-58 56-48';
const IRON = ['#8a86b0', '#2c2648', '#120c24'];

export const bombArt =
  (palette: Palette): Painting =>
  (context) => {
    const line = palette.isPlain ? palette.boardInk : GOLD;
    const ball = oval(0, 0, 44);
    stroke(context, FUSE, line, 10);
    stroke(context, ball, line, 10);
    fill(context, ball, palette.isPlain ? palette.boardPaper : radialGradient(context, -16, -20, 64, IRON));
    posed(context, { scaleX: 3 }, () => fill(context, STAR, line));
  };
