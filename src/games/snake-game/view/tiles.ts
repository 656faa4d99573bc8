/** A brand's body, corner and tail images, laid along the track. */
import type { Picture } from '../../../browser/images.js';
import { range } from '../../../core/math.js';
import { pictureArt, posed, TURN, type Context, type Painting } from '../../../stage/paint.js';
import { OFFSETS, type Direction } from '../rules/grid.js';
import { angleOf, curve, drawAt, exitOf, indexAt, piecesPerCell, type Track } from './track.js';

export type Parts<Part> = Record<'body' | 'corner' | 'tail', Part | undefined>;
type Tile = HTMLCanvasElement;

/** The way the corner image is travelled when it is not turned: in at the bottom, out at the right. */
const CORNER = ['up', 'right'] as const;
const ROUND_TIP = 'M50-50H0A50 50 0 0 0 0 50H50Z';
/** The body reaches this far under the tail, so that no line shows between them. */
const TAIL_OVERLAP = 0.06;

/** Unlike a sprite it has no bleed, so that its edge pixels are solid and meet the next tile's. */
function paintTile(art: Painting, scale: number): Tile {
  const tile = document.createElement('canvas');
  const side = (tile.width = tile.height = Math.ceil(scale));
  posed(tile.getContext('2d')!, { x: side / 2, y: side / 2, scaleX: side / 100 }, art);
  return tile;
}

/** One upright strip of a tile, centred on `share` of its width. Strips overlap, to close the outside of a bend. */
function drawSlice(context: Context, tile: Tile, share: number, slices: number): void {
  const side = tile.width;
  const [from, to] = [Math.max(0, share - 1.3 / slices), Math.min(1, share + 1.3 / slices)];
  context.drawImage(tile, from * side, 0, (to - from) * side, side, from - share, -0.5, to - from, 1);
}

const sharesOf = (slices: number): number[] => range(slices + 1).map((index) => index / slices);

/** Every tile runs toward the head from left to right. A body is bent for a missing corner, and rounded for a tail. */
export function paintTiles(pictures: Parts<Picture>, scale: number): Parts<Tile> {
  const tileOf = (picture: Picture | undefined, angle = 0): Tile | undefined =>
    picture && paintTile((context) => posed(context, { angle }, pictureArt(picture)), scale);
  const body = tileOf(pictures.body);
  const bent: Painting = (context) => {
    const slices = 2 * piecesPerCell(scale);
    context.scale(100, 100);
    for (const share of sharesOf(slices)) {
      posed(context, curve(...CORNER, share), () => drawSlice(context, body!, share, slices));
    }
  };
  const rounded: Painting = (context) => {
    context.clip(new Path2D(ROUND_TIP));
    context.drawImage(body!, -50, -50, 100, 100);
  };
  return {
    body,
    corner: tileOf(pictures.corner) ?? (body && paintTile(bent, scale)),
    tail: tileOf(pictures.tail, TURN / 2) ?? (body && paintTile(rounded, scale)),
  };
}

/** An anticlockwise bend is a clockwise one travelled backward. */
function cornerAngle(entry: Direction, exit: Direction): number {
  const isClockwise = OFFSETS[entry].x * OFFSETS[exit].y > OFFSETS[entry].y * OFFSETS[exit].x;
  return isClockwise ? angleOf(exit) : angleOf(entry) + TURN / 2;
}

/** Keeps what lies before (`side` -1) or after (1) a point of a cell's curve. */
function cut(context: Context, entry: Direction, exit: Direction, share: number, side: number): void {
  context.beginPath();
  posed(context, curve(entry, exit, share), () => context.rect(0, -2, 2 * side, 4));
  context.clip();
}

/** The tiles stand still on their cells, and the moving ends uncover them. */
export function drawTiles(context: Context, track: Track, { body, corner }: Parts<Tile>): void {
  const { cells, head } = track;
  const start = track.tail + 0.5 - TAIL_OVERLAP;
  if (start >= head) return;
  // Edges lie on whole pixels: two half-covered pixels would show as a hairline.
  const { a: scale, e: left, f: top } = context.getTransform();
  const snap = (at: number, origin: number): number => (Math.round(at * scale + origin) - origin) / scale;
  for (let index = indexAt(track, start); index <= indexAt(track, head); index++) {
    const { x, y, heading } = cells[index]!;
    const exit = exitOf(track, index);
    const tile = exit === heading ? body : corner;
    if (!tile) continue;
    const [fromX, fromY] = [snap(x, left), snap(y, top)];
    const [width, height] = [snap(x + 1, left) - fromX, snap(y + 1, top) - fromY];
    posed(context, { x: fromX + width / 2, y: fromY + height / 2, scaleX: width, scaleY: height }, () => {
      if (start > index) cut(context, heading, exit, start - index, 1);
      if (head < index + 1) cut(context, heading, exit, head - index, -1);
      context.rotate(exit === heading ? angleOf(exit) : cornerAngle(heading, exit));
      context.drawImage(tile, -0.5, -0.5, 1, 1);
    });
  }
}

export function drawTail(context: Context, track: Track, tile: Tile): void {
  const { cells, head, tail } = track;
  const first = indexAt(track, tail - 0.5);
  const isStraight = [first, first + 1].every((index) => exitOf(track, index) === cells[first]!.heading);
  if (isStraight && tail + 0.5 <= head) {
    return drawAt(context, track, tail, () => context.drawImage(tile, -0.5, -0.5, 1, 1));
  }
  const slices = 2 * piecesPerCell(tile.width);
  for (const share of sharesOf(slices)) {
    const place = tail - 0.5 + share;
    if (place <= head) drawAt(context, track, place, () => drawSlice(context, tile, share, slices));
  }
}
