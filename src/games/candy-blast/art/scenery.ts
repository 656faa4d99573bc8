/** A glass jar on a shelf, deep in a green lagoon of bubbles. */
import { range, wrap } from '../../../core/math.js';
import { scatter } from '../../../stage/candy/scenery.js';
import {
  verticalGradient,
  fill,
  inflate,
  radialGradient,
  oval,
  roundedRect,
  stroke,
} from '../../../stage/paint.js';
import type { Context, Painting, Pose } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import type { Box } from '../../../stage/surface.js';
import { DEEP } from './palette.js';

const WATER = '#1a4a4a';
const LIGHT = '#7dffe0';
const GLASS = '#d5fff6';
/** Strong enough to stay green over a brand's pale backdrop, where a thin tint goes grey. */
const [TOP_TINT, BOTTOM_TINT] = ['#00484ee0', '#002c32ec'];

export function paintScenery(context: Context, bounds: Box, jar: Box): void {
  const { x, y, width, height } = bounds;
  const middle = jar.width / 2;
  fill(
    context,
    roundedRect(bounds, 0),
    verticalGradient(context, y, y + height, ['#237068', WATER, WATER, DEEP]),
  );
  // Rays fan out from above the jar.
  const ray = verticalGradient(context, y, jar.height, [`${LIGHT}1c`, `${LIGHT}00`]);
  for (const index of range(15)) {
    const foot = (index - 7) * 210;
    fill(context, `M${middle} ${y - 160}l${foot} 900h${50 + 90 * scatter(index)}`, ray);
  }
  // Three banks of gumdrop hills, each nearer and darker.
  ['#1d5a56', '#154645', '#0f3537'].forEach((color, bank) => {
    for (let left = x, index = bank; left < x + width + 90; left += 85, index += 3) {
      const rise = 230 - bank * 70 - 80 * scatter(index);
      fill(context, oval(left - bank * 30, jar.height + 30, 62, rise), color);
    }
  });
  const shelf = verticalGradient(context, jar.height, jar.height + 90, ['#2a7a70', WATER, DEEP]);
  fill(context, roundedRect({ ...bounds, y: jar.height - 6 }, 0), shelf);
}

/** What shows inside the glass. */
export const insideOf = (jar: Box): Path2D => roundedRect(jar, 16);

/** The glass is dark enough for the jellies to stand out on any backdrop. */
export function paintJar(context: Context, { board, boardAlt, frame }: Palette, jar: Box): void {
  const glass = roundedRect(inflate(jar, 4), 20);
  const tint = (...opacities: string[]): CanvasGradient =>
    verticalGradient(
      context,
      0,
      jar.height,
      opacities.map((opacity) => GLASS + opacity),
    );
  const water = verticalGradient(context, 0, jar.height, [
    board ?? TOP_TINT,
    boardAlt ?? board ?? BOTTOM_TINT,
  ]);
  if (frame) {
    fill(context, insideOf(jar), water);
    stroke(context, roundedRect(inflate(jar, 3), 19), frame, 7);
  } else {
    stroke(context, glass, `${DEEP}50`, 12);
    fill(context, glass, water);
    stroke(context, glass, tint('70', '30', '80'), 7);
    stroke(context, roundedRect(inflate(jar, 7), 23), tint('e0', '70', 'c0'), 1.2);
  }
  // The reflections would put the game's green on a brand's board.
  if (board) return;
  stroke(context, 'M15 36V300', tint('30', '08', '00'), 11);
  stroke(context, `M29 36V220M${jar.width - 13} 36V330`, tint('24', '00', '00'), 4);
}

/** The jar's lip, which hides where the jellies come from. */
export function createLip({ frame }: Palette, { width }: Box): Painting {
  const lip = roundedRect({ x: -9, y: -12, width: width + 18, height: 13 }, 6);
  const shine = `M2-8H${width * 0.6}m10 0h14`;
  let glass: CanvasGradient | undefined;
  return (context) => {
    if (frame) return fill(context, lip, frame);
    fill(context, lip, (glass ??= verticalGradient(context, -12, 1, [GLASS, '#6fd6c4', '#2f948a'])));
    stroke(context, shine, '#fff', 2);
  };
}

export const bubbleArt: Painting = (context) => {
  const clear = `${LIGHT}08`;
  fill(context, oval(0, 0, 50), radialGradient(context, 0, 0, 50, [clear, clear, clear, `${LIGHT}60`]));
  fill(context, oval(-20, -24, 13, 7, -0.7), `${GLASS}90`);
};

/** Where the bubbles have drifted to, and how large they are. */
export const bubblesAt = ({ x, y, width, height }: Box, time: number): Pose[] =>
  range(24).map((index) => {
    const scaleX = 0.25 + (index % 5) / 7;
    return {
      x: x + wrap(index * 0.382, 1) * width + 6 * Math.sin(time + index),
      y: y - 15 + wrap(scatter(index) * height - time * 20 * scaleX, height + 30),
      scaleX,
    };
  });
