/** What the five boards share: the plain board, its corners and a brand's picture on it. */
import { drawFitted, fill, inflate, roundedRect, type Context } from './paint.js';
import type { PlainPalette } from './palette.js';
import type { Box } from './surface.js';
import type { ViewHost } from './view.js';

type Host = Pick<ViewHost, 'surface' | 'palette'>;

/** In CSS pixels. A rounder board would cut into the pieces in its corners. */
const LARGEST_CORNER = 8;
const FRAME_WIDTH = 1.5;

/** One CSS pixel in field units. */
export const pixelOf = ({ surface }: Pick<ViewHost, 'surface'>): number => surface.pixelRatio / surface.scale;

/** The radius of a corner in field units: `largest`, or in the plain look less where `--game-radius` asks for less. */
export const cornerOf = (host: Host, largest: number): number =>
  host.palette.isPlain ? Math.min(largest, (host.palette.radius / 2) * pixelOf(host)) : largest;

const boardCorner = (host: Host): number => cornerOf(host, LARGEST_CORNER * pixelOf(host));

export const boardShape = (host: Host, box: Box): Path2D => roundedRect(box, boardCorner(host));

/** A flat board with a thin rule just outside it, which needs a margin of two CSS pixels. */
export function paintPlainBoard(context: Context, host: Host, palette: PlainPalette, box: Box): void {
  const width = FRAME_WIDTH * pixelOf(host);
  const corner = boardCorner(host);
  const inside = boardShape(host, box);
  const frame = roundedRect(inflate(box, width), corner && corner + width);
  frame.addPath(inside);
  fill(context, inside, palette.board);
  context.fillStyle = palette.frame;
  context.fill(frame, 'evenodd');
}

/** Covers `box` with the `board-image`, if there is one. It leaves the context clipped to `shape`. */
export function paintBoardImage(
  context: Context,
  host: Host & Pick<ViewHost, 'pictures'>,
  box: Box,
  shape?: Path2D,
): void {
  const [picture] = host.pictures('boardImage');
  if (!picture) return;
  context.clip(shape ?? boardShape(host, box));
  drawFitted(context, picture, box, 'cover');
}
