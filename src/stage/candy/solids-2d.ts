/** The solids as Canvas 2D draws them. */
import { range } from '../../core/math.js';
import { verticalGradient, fill, oval, posed, stroke, TURN, type Context, type Painting } from '../paint.js';
import { paintGloss, paintGlow, paintShade, rgba, WHITE, type CandyTones } from './gloss.js';

/** A rounded solid is its sharp core, stroked thickly. */
const CUBE_CORE = 'M-19-32 29-29V18L19 32-29 29V-18Z';
const DRUM_CORE = 'M-38-18A38 20 0 0 1 38-18V18A38 20 0 0 1-38 18Z';
const GUMDROP = 'M-50 30A50 77.5 0 0 1 50 30C50 44 30 48 0 48S-50 44-50 30';
const GEM_TURN = TURN / 4 - 0.3;

/** Paints over what is already there, clipped to its outline. */
function coat(context: Context, scaleX: number, paint: Painting): void {
  posed(context, { scaleX }, () => {
    context.globalCompositeOperation = 'source-atop';
    paint(context);
  });
}

function bevelled(context: Context, tones: CandyTones, core: string, bevel: number): void {
  const { color, shade, glow } = tones;
  stroke(context, core, rgba(shade), 2 * bevel);
  for (const inset of range(6)) stroke(context, core, rgba(color, 0.45), 2 * (bevel - inset) - 1);
  fill(context, core, rgba(color));
  coat(context, 1.25, () => {
    paintGlow(context, glow);
    paintShade(context, shade);
  });
}

const sheen = (context: Context, top: number, bottom: number): CanvasGradient =>
  verticalGradient(context, top, bottom, ['#ffffff70', '#ffffff00']);

export function cube(context: Context, tones: CandyTones): void {
  bevelled(context, tones, CUBE_CORE, 18);
  stroke(context, 'M38-26V24', rgba(tones.shade, 0.3), 16);
  stroke(context, 'M-26-32 20-29', sheen(context, -42, -16), 20);
  stroke(context, 'M-37-20Q-35-29-24-29', '#fff', 7);
  stroke(context, 'M-10 45 14 46Q28 45 31 32', '#ffffff70', 2.5);
}

export function drum(context: Context, tones: CandyTones): void {
  bevelled(context, tones, DRUM_CORE, 12);
  fill(context, oval(0, -25, 41, 21), sheen(context, -60, 15));
  fill(context, oval(-27, -11, 10, 4, 0.4), '#fff');
  stroke(context, 'M-10 45Q22 46 40 31', '#ffffff70', 2.5);
}

export function gumdrop(context: Context, { color, shade, glow }: CandyTones): void {
  fill(context, GUMDROP, verticalGradient(context, -90, 0, [rgba(shade), rgba(color)]));
  coat(context, 1, () => {
    paintGlow(context, glow);
    for (const width of [5, 10, 17]) stroke(context, GUMDROP, rgba(shade, 0.2), width);
    posed(context, { y: -3, scaleX: 0.74, scaleY: 0.86 }, () => paintGloss(context, WHITE));
  });
}

/** An icosahedron with one facet facing the viewer: a triangle inside a hexagon. */
export function gem(context: Context, { color, shade, glow }: CandyTones): void {
  const corner = (index: number, radius: number): number[] =>
    [Math.cos, Math.sin].map((axis) => radius * axis(GEM_TURN + (index * TURN) / 6));
  const facet = (tone: string, ...corners: number[][]): void => {
    const shape = `M${corners.join(' ')}Z`;
    fill(context, shape, tone);
    stroke(context, shape, rgba(glow, 0.6), 2);
  };
  const [rim, table] = [51, 32];
  facet(rgba(color), ...range(6).map((index) => corner(index, rim)));
  // Clockwise from the bottom: the light comes from the upper left, and leaves at the lower right.
  const sides = [rgba(shade, 0.3), rgba(shade, 0.6), rgba(WHITE, 0.5), rgba(shade, 0.5), rgba(shade, 0.7)];
  [...sides, rgba(glow)].forEach((tone, index) =>
    facet(tone, corner(index, rim), corner(index + 1, rim), corner(index + (index % 2), table)),
  );
  facet(rgba(glow, 0.45), ...[0, 2, 4].map((index) => corner(index, table)));
  coat(context, 1.04, () => {
    paintShade(context, shade);
    paintGloss(context, WHITE);
  });
}
