/** The sea: light from above, far cliffs, a sandy bed and a reef. It fills a box of any shape. */
import { range } from '../../../core/math.js';
import {
  verticalGradient,
  fill,
  softCircle,
  oval,
  posed,
  stroke,
  type Context,
  type Painting,
} from '../../../stage/paint.js';
import type { Box } from '../../../stage/surface.js';
import { SHINE, WHITE } from './pieces.js';

const WATER = ['#3fcfe6', '#159fd8', '#0f72c0', '#0d4c9e'];
const ABYSS = '#0b3c84';
const SAND = ['#fdeab8', '#f0cf94', '#cfa878'];
const CORALS = ['#a673dc', '#35c4b8', '#e89a78', '#5a8ff0'];
const BRANCHES = 'M0 0V-46M0-10Q-17-12-17-34M0-18Q15-20 15-39M-15-22Q-27-22-28-30M13-27Q25-26 26-33';
const TUBES = 'M-10 0-14-20M0 0V-31M10 0 14-15';

/** Evenly scattered from 0 to 1, and the same each time, so that a repaint moves nothing. */
export const scatter = (index: number, salt = 0): number =>
  Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;

export const bubbleArt: Painting = (context) => {
  fill(context, oval(0, 0, 44), '#ffffff22');
  stroke(context, oval(0, 0, 44), SHINE, 7);
  stroke(context, 'M-27-6Q-24-23-8-27', WHITE, 10);
};

/** A flat shadow with no face, so that it is never taken for food. */
export const farFishArt: Painting = (context) =>
  fill(context, 'M48 0Q15-32-26-4L-48-17-41 0-48 17-26 4Q15 32 48 0', '#08408c');

/** Rooted at the centre of its box's lower edge. */
export const kelpArt: Painting = (context) => {
  const green = verticalGradient(context, -50, 50, ['#46d6a8', '#0f8a8c']);
  fill(context, 'M-2 50C-16 24 4 8-6-14Q-11-34 3-52C0-30 14-20 9 2S6 30 3 50Z', green);
  fill(context, 'M-3 50C-22 36-12 18-24-6C-4 6-10 28 0 42C12 30 6 20 22 6C16 24 22 36 3 50Z', green);
  stroke(context, 'M0 46C-6 22 8 8 1-14Q-3-26-1-36', '#ffffff30', 1);
};

export function paintScenery(
  context: Context,
  { x, y, width, height }: Box,
  middle: number,
  bed: number,
): void {
  const [right, bottom] = [x + width, y + height];
  /** Calls `paint` every `gap` units across the box, counting from the field, so that the box's width moves nothing. */
  function across(gap: number, paint: (at: number, index: number) => void): void {
    const first = Math.floor(x / gap) - 2;
    for (const step of range(Math.ceil(width / gap) + 5)) paint((first + step) * gap, first + step);
  }
  /** A wavy line at `level`, closed along `base`. */
  function ridge(level: number, swell: number, wave: number, base = bottom): string {
    let path = `M${x - 20} ${base}`;
    across(
      6,
      (at) =>
        (path += `L${at} ${level + swell * (Math.sin(at / wave) + Math.sin(at / wave / 0.43 + level) / 2)}`),
    );
    return `${path}V${base}Z`;
  }

  fill(context, `M${x} ${y}H${right}V${bottom}H${x}`, verticalGradient(context, y, bed, WATER));
  softCircle(context, middle - 40, y, 230, '#d8fff8', 0.55);
  const light = verticalGradient(context, y, bed - 60, ['#ffffff30', '#ffffff10', '#ffffff00']);
  across(62, (at, index) => {
    const [broad, foot] = [10 + scatter(index) * 26, at + (at - middle + 110) * 0.6];
    fill(context, `M${at} ${y}h${broad}L${foot + broad * 2.2} ${bed}H${foot}Z`, light);
  });
  for (const depth of [10, 24]) fill(context, ridge(y + depth, 3, depth + 4, y), '#ffffff1c');

  fill(
    context,
    ridge(bed - 135, 26, 47),
    verticalGradient(context, bed - 175, bed, ['#0a4ea455', '#0a4ea400']),
  );
  across(43, (at, index) =>
    posed(context, { x: at, y: bed - 75, scaleX: 0.8 + scatter(index, 1) * 0.9, opacity: 0.14 }, kelpArt),
  );
  fill(context, ridge(bed - 58, 15, 33), verticalGradient(context, bed - 80, bed, ['#0d4fa0', ABYSS]));
  across(39, (at, index) => {
    const size = 0.6 + scatter(index, 2) * 0.55;
    const color = CORALS.at(index % CORALS.length)!;
    const isTubes = index % 3 === 0;
    posed(context, { x: at + scatter(index) * 16, y: bed, scaleX: size, opacity: 0.72 }, () => {
      const paint = verticalGradient(context, -48, 12, [color, color, ABYSS]);
      stroke(context, isTubes ? TUBES : BRANCHES, paint, isTubes ? 11 : 7);
      if (isTubes) stroke(context, 'M-16-22h3M-2-33h4M13-17h3', ABYSS, 3);
      fill(context, oval(20, 2, 19, 13), verticalGradient(context, -11, 6, ['#3f7fc8', '#174a94']));
    });
  });
  fill(context, ridge(bed, 3, 29), verticalGradient(context, bed - 5, Math.max(bottom, bed + 70), SAND));
  for (const row of range(Math.ceil((bottom - bed) / 17))) {
    across(47, (at, index) =>
      posed(
        context,
        { x: at + scatter(index, row) * 40, y: bed + 11 + row * 17 + scatter(row, index) * 8 },
        () => {
          if ((index + row) % 3) return stroke(context, 'M-12 0Q-6-3 0 0T12 0', '#fff8dc55', 1.4);
          fill(context, oval(1, 2, 6, 2.4), `${ABYSS}33`);
          fill(
            context,
            oval(0, 0, 5, 3.4),
            verticalGradient(context, -3, 4, ['#fff1e4', CORALS.at((index + row) % 4)!]),
          );
        },
      ),
    );
  }
}
