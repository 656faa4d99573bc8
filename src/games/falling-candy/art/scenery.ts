/** The witch's home, with its shelves of books and potions. */
import { range, wrap } from '../../../core/math.js';
import { scatter } from '../../../stage/candy/scenery.js';
import {
  verticalGradient,
  fill,
  inflate,
  softCircle,
  oval,
  posed,
  roundedRect,
  stroke,
} from '../../../stage/paint.js';
import type { Context, Painting, Pose } from '../../../stage/paint.js';
import type { Box } from '../../../stage/surface.js';
import { CELL, GOLD, NIGHT } from './pieces.js';

const POTIONS = ['#c2568f', '#4fa596', '#d9913d', '#8a5fd0', '#b8503c'];
const CANDLELIGHT = '#ffb656';
const SHELF_GAP = 270;
const ITEM_GAP = 104;
/** The room is painted at this many pixels a cell, and enlarging that blurs it without a filter. */
const ROOM_PIXELS = 18;

function flask(context: Context, color: string): void {
  softCircle(context, 0, -40, 95, color, 0.5);
  stroke(context, 'M0-70V-128', '#d9a56a', 16);
  fill(context, 'M-12-78V-116H12V-78A41 41 0 1 1-12-78', '#d8b9d0a0');
  fill(context, 'M-35-50A36 36 0 1 0 35-50', color);
  stroke(context, 'M-25-42Q-24-58-12-63', '#fff9', 7);
}

function books(context: Context, _: string, index: number): void {
  for (const book of range(3)) {
    const [x, height] = [book * 31 - 46, 110 + 55 * scatter(index + book)];
    fill(context, roundedRect({ x, y: -height, width: 28, height }, 5), POTIONS[wrap(index + book, 5)]!);
    stroke(context, `M${x + 6} ${22 - height}h16m0 12h-16M${x + 6}-20h16`, `${GOLD}b0`, 4);
  }
}

function candle(context: Context): void {
  softCircle(context, 0, -108, 170, CANDLELIGHT, 0.6);
  fill(context, 'M-16-82H16V-12H32V0H-32V-12H-16', '#f0d3a0');
  fill(context, 'M0-130C22-100 12-86 0-86S-22-100 0-130', '#fff3c0');
}

function jar(context: Context, color: string): void {
  fill(context, roundedRect({ x: -38, y: -108, width: 76, height: 108 }, 18), '#e8c8d050');
  for (const sweet of range(6)) fill(context, oval((sweet % 2) * 30 - 15, -18 - sweet * 12, 14), color);
  stroke(context, 'M-28-112H28', '#c98f52', 16);
}

/** Things that stand on a shelf, at the origin, from left to right. `null` is a gap. */
const SHELF = [books, flask, jar, null, books, books, candle, flask, flask, books, jar, candle, null];

function paintRoom(context: Context, bounds: Box, floor: number): void {
  const { x, y, width, height } = bounds;
  const band = (top: number, depth: number, colors: string[]): void =>
    fill(
      context,
      roundedRect({ x, y: top, width, height: depth }, 0),
      verticalGradient(context, top, top + depth, colors),
    );
  band(y, height, ['#3b1c40', '#63322f', '#4f2628']);
  const [first, across] = [Math.floor(x / ITEM_GAP), Math.ceil(width / ITEM_GAP) + 2];
  for (const place of range(across))
    stroke(context, `M${(first + place) * ITEM_GAP} ${y}v${height}`, '#0002', 5);
  for (let shelf = floor - 70, row = 0; shelf > y; shelf -= SHELF_GAP, row++) {
    band(shelf, 100, [`${NIGHT}b0`, `${NIGHT}00`]);
    band(shelf, 26, ['#d08a4c', '#96552e', '#6e3a22']);
    for (const step of range(across)) {
      const index = first + step + row * 3;
      const item = SHELF[wrap(index, SHELF.length)];
      const pose = { x: (first + step + 0.4) * ITEM_GAP, y: shelf, scaleX: 0.8 + 0.25 * scatter(index + 3) };
      posed(context, pose, () => item?.(context, POTIONS[wrap(index, 5)]!, index));
    }
  }
  band(floor, Math.max(300, y + height - floor), ['#9a5a32', '#5a2f28', NIGHT]);
  band(y, height, [`${NIGHT}b8`, `${NIGHT}48`, `${NIGHT}38`, `${NIGHT}40`]);
}

export function paintScenery(context: Context, bounds: Box, glass: Box): void {
  const canvas = document.createElement('canvas');
  const scale = ROOM_PIXELS / CELL;
  const room = inflate(bounds, CELL / 4);
  canvas.width = room.width * scale;
  canvas.height = room.height * scale;
  posed(canvas.getContext('2d')!, { x: -room.x * scale, y: -room.y * scale, scaleX: scale }, (small) =>
    paintRoom(small, room, glass.height - 10),
  );
  context.drawImage(canvas, room.x, room.y, room.width, room.height);
}

export const dustArt =
  (color: string): Painting =>
  (context) => {
    softCircle(context, 0, 0, 50, color, 0.5);
    fill(context, oval(0, 0, 11), color);
  };

/** Where the dust has drifted to, and how bright it is. */
export const dustAt = ({ x, y, width, height }: Box, time: number): Pose[] =>
  range(28).map((index) => ({
    x: x + wrap(index * 0.382, 1) * width + 30 * Math.sin(time / 2 + index),
    y: y - 30 + wrap(scatter(index) * height - time * (12 + index), height + 60),
    scaleX: 0.5 + (index % 5) / 8,
    opacity: 0.5 + 0.3 * Math.sin(time + index),
  }));
