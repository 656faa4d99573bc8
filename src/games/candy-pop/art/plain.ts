/** The plain look: a ruled grid, and the marks that a pencil would make on it. */
import { range, type Point } from '../../../core/math.js';
import { paintPlainBoard, pixelOf } from '../../../stage/board.js';
import { STAR } from '../../../stage/candy/scenery.js';
import { fill, oval, posed, stroke, type Context, type Painting } from '../../../stage/paint.js';
import { textOn, type PlainPalette } from '../../../stage/palette.js';
import type { Box } from '../../../stage/surface.js';
import type { ViewHost } from '../../../stage/view.js';

type Host = Pick<ViewHost, 'surface' | 'palette'>;
type Cell = Record<'column' | 'row', number>;

const CROSS = 'M-13-13 13 13M13-13-13 13';

export function paintGrid(
  context: Context,
  host: Host,
  palette: PlainPalette,
  tray: Box,
  cell: number,
): void {
  const down = range(tray.width / cell - 1).map((line) => `M${(line + 1) * cell} 0V${tray.height}`);
  const across = range(tray.height / cell - 1).map((line) => `M0 ${(line + 1) * cell}H${tray.width}`);
  paintPlainBoard(context, host, palette, tray);
  stroke(context, [...down, ...across].join(''), palette.boardAlt, pixelOf(host));
}

/** The path round a group of cells: each edge that no other cell of the group shares. */
export function outlineOf(group: readonly Cell[], cell: number): string {
  const lacks = (column: number, row: number): boolean =>
    !group.some((other) => other.column === column && other.row === row);
  return group
    .flatMap(({ column, row }) =>
      [0, 1].flatMap((side) => [
        lacks(column, row + 2 * side - 1) ? `M${column * cell} ${(row + side) * cell}h${cell}` : '',
        lacks(column + 2 * side - 1, row) ? `M${(column + side) * cell} ${row * cell}v${cell}` : '',
      ]),
    )
    .join('');
}

/** Marks a piece that could not be popped. The wider line shows it on a piece of any tone. */
export const drawCross = (context: Context, palette: PlainPalette, { x, y }: Point): void =>
  posed(context, { x, y }, () => {
    stroke(context, CROSS, palette.boardPaper, 6.5);
    stroke(context, CROSS, palette.danger, 2.5);
  });

/** A seal with one, two or three stars. Each is also stronger than the last: hollow, ink, then the accent. */
export const plainMedal =
  (palette: PlainPalette, stars: number): Painting =>
  (context) => {
    const { paper, ink, highlight } = palette;
    const color = [paper, ink, highlight][stars - 1]!;
    fill(context, oval(0, 0, 46), stars > 1 ? color : ink);
    fill(context, oval(0, 0, 42), color);
    paintStars(context, stars, textOn(color, palette), 0);
  };

/** The stars of a badge in either look, centred at the height `y`. */
export function paintStars(context: Context, stars: number, color: string, y: number): void {
  for (const index of range(stars)) {
    const place = index - (stars - 1) / 2;
    const pose = { x: place * (44 - 8 * stars), y: y + (stars > 2 ? (place ? 6 : -12) : 0) };
    posed(context, { ...pose, scaleX: 0.6 + 1.5 / stars }, () => fill(context, STAR, color));
  }
}
