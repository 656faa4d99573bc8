/** The plain look: a ruled grid, a line of ink and a few signs. */
import { mix } from '../../../browser/color.js';
import { range } from '../../../core/math.js';
import { paintPlainBoard, pixelOf } from '../../../stage/board.js';
import {
  fill,
  inflate,
  oval,
  roundedRect,
  stroke,
  type Context,
  type Painting,
} from '../../../stage/paint.js';
import { textOn, type PlainPalette } from '../../../stage/palette.js';
import type { ViewHost } from '../../../stage/view.js';
import { rimWidth } from './board.js';
import type { itemArt } from './pieces.js';

const FORWARD = 'M-46-36 0-4V-36L50 0 0 36V4L-46 36Z';
const HOURGLASS = 'M-36-44H36L7 0 36 44H-36L-7 0Z';
const CROSS = 'M-19-19 19 19M-19 19 19-19';
const SQUARE = 'M-44-44H44V44H-44Z';
const CHEVRON = 'M-6-19 14 0-6 19';
/** In CSS pixels. Lines round smaller cells would only grey the board. */
const SMALLEST_RULED_CELL = 7;

/** A wall is a heavy rule outside the board's thin one. */
export function paintGrid(
  context: Context,
  host: Pick<ViewHost, 'surface' | 'palette'>,
  palette: PlainPalette,
  { columns, rows, walled }: { columns: number; rows: number; walled: boolean },
): void {
  const board = { x: 0, y: 0, width: columns, height: rows };
  const pixel = pixelOf(host);
  paintPlainBoard(context, host, palette, board);
  if (walled) {
    const rim = rimWidth(columns, rows, walled);
    Object.assign(context, { strokeStyle: palette.frame, lineWidth: rim * 0.45 });
    context.stroke(roundedRect(inflate(board, rim * 0.65), Math.min(rim, palette.radius * pixel)));
  }
  if (pixel > 1 / SMALLEST_RULED_CELL) return;
  // Lines on whole pixels are all equally sharp.
  const { a: scale, e: left, f: top } = context.getTransform();
  const snap = (at: number, origin: number): number => (Math.round(at * scale + origin) - origin) / scale;
  const width = Math.max(1, Math.round(pixel * scale)) / scale;
  context.beginPath();
  for (const x of range(columns - 1)) context.rect(snap(x + 1 - width / 2, left), 0, width, rows);
  for (const y of range(rows - 1)) context.rect(0, snap(y + 1 - width / 2, top), columns, width);
  context.fillStyle = palette.boardAlt;
  context.fill();
}

/** What is readable on a piece, which a page may have made translucent. */
export const markOn = (color: string, palette: PlainPalette): string =>
  textOn(mix(palette.boardPaper, color), palette);

export const plainItems = (palette: PlainPalette): Record<keyof typeof itemArt, Painting> => ({
  food: (context) => fill(context, oval(0, 0, 44), palette.tones[0]!),
  'speed-up': (context) => fill(context, FORWARD, palette.tones[2]!),
  'speed-down': (context) => fill(context, HOURGLASS, palette.tones[3]!),
  trap(context): void {
    fill(context, SQUARE, palette.danger);
    stroke(context, CROSS, markOn(palette.danger, palette), 12);
  },
});

/** Lies under a brand's trap, which could be mistaken for a good item. Its ends show round the picture. */
export const plainHazard =
  ({ danger }: PlainPalette): Painting =>
  (context) => {
    stroke(context, 'M-50-50H50V50H-50Z', danger, 6);
    stroke(context, 'M-50-50 50 50M-50 50 50-50', danger, 6);
  };

/** It faces right, and says so with an arrow, which a crash turns into a cross. */
export const plainHead =
  (palette: PlainPalette, hasCrashed: boolean): Painting =>
  (context) => {
    fill(context, oval(0, 0, 50), palette.player);
    stroke(context, hasCrashed ? CROSS : CHEVRON, markOn(palette.player, palette), 11);
  };
