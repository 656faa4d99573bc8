/** What the boosters of Snake and Food Catch are drawn with. */
import type { Point } from '../core/math.js';
import { createCaptions } from './caption.js';
import { fill, fillShaded, oval, pictureArt, stroke, TURN } from './paint.js';
import type { Context, Painting, Pose, Tones } from './paint.js';
import type { Palette } from './palette.js';
import { createSprite } from './sprite.js';
import type { ViewHost } from './view.js';

/** An outline, the lines on it, its playful tones and the index of its plain tone. */
export type Emblem = readonly [shape: string, lines: string, tones: Tones, tone: number];

export const SHIELD: Emblem = [
  'M0-46Q20-32 40-32Q42 28 0 48Q-42 28-40-32Q-20-32 0-46',
  'M-16 0-4 14 18-14',
  ['#b5ecff', '#3fb0ff', '#1f6fe0', '#123c8c'],
  2,
];

export const emblemArt =
  (palette: Palette, [shape, lines, tones, tone]: Emblem): Painting =>
  (context) => {
    if (palette.isPlain) fill(context, shape, palette.tones[tone]!);
    else fillShaded(context, shape, tones);
    stroke(context, lines, palette.isPlain ? palette.marks[tone]! : '#fff', 9);
  };

/** `share` of a ring, clockwise from the top, on a hairline that shows the whole. */
export function drawTimer(
  context: Context,
  { x, y }: Point,
  radius: number,
  share: number,
  color: string,
): void {
  const path = new Path2D();
  path.arc(x, y, radius, -TURN / 4, (share - 1 / 4) * TURN);
  stroke(context, oval(x, y, radius), color, radius / 30);
  stroke(context, path, color, radius / 6);
}

/** Returns what draws a figure such as ×3, with the brand's `multiplier-image` to its right. */
export function createMultiplier(
  host: ViewHost<unknown>,
  height: number,
  color: string,
): (context: Context, multiplier: number, pose: Pose & Point) => void {
  const [picture] = host.pictures('multiplierImage');
  const sprite = picture && createSprite(pictureArt(picture), height * 1.4, host.surface.scale);
  const drawCaption = createCaptions(host);
  return (context, multiplier, pose) => {
    drawCaption(context, `×${host.number(multiplier)}`, color, height, pose);
    sprite?.(context, { ...pose, x: pose.x + height * 2 });
  };
}
