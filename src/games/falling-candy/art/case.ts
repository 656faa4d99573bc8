/** The case that the candies fall in, and the place above it where the next pair waits. */
import { range } from '../../../core/math.js';
import { paintPlainBoard } from '../../../stage/board.js';
import { verticalGradient, fill, inflate, roundedRect, stroke, type Context } from '../../../stage/paint.js';
import type { Box } from '../../../stage/surface.js';
import type { ViewHost } from '../../../stage/view.js';
import { CELL, GOLD, LILAC, NIGHT } from './pieces.js';

/** The witch's glass is dark enough for the candies to stand out on any backdrop. `nextX` is the next pair's. */
export function paintCase(context: Context, host: ViewHost<unknown>, glass: Box, nextX: number): void {
  const { palette } = host;
  const { board, boardAlt = `${LILAC}20`, frame } = palette;
  const { width, height } = glass;
  const columns = range(width / CELL - 1).map((line) => `M${(line + 1) * CELL} 0V${height}`);
  const rows = range(height / CELL - 1).map((line) => `M0 ${(line + 1) * CELL}H${width}`);
  const grid = [...columns, ...rows].join('');
  if (palette.isPlain) {
    paintPlainBoard(context, host, palette, { x: nextX - CELL / 2, y: -200, width: CELL, height: 220 });
    // The case covers the foot of the next pair's box, so that the two make one outline.
    paintPlainBoard(context, host, palette, glass);
    context.clip(roundedRect(glass, 0));
    return stroke(context, grid, boardAlt, 3);
  }
  const edge = roundedRect(inflate(glass, 9), 26);
  if (!frame) stroke(context, edge, `${NIGHT}70`, 24);
  // Glass that reached under a transparent frame would look like one.
  fill(
    context,
    frame ? roundedRect(inflate(glass, 3), 20) : edge,
    board ?? verticalGradient(context, 0, height, ['#22084cc0', '#321064d4']),
  );
  stroke(context, grid, boardAlt, 2);
  const sheen = verticalGradient(context, 0, 700, ['#ffffff14', '#ffffff00']);
  if (!board) fill(context, 'M0 320 220 0H340L0 500M0 550 374 0H400L0 590', sheen);
  stroke(
    context,
    edge,
    frame ?? verticalGradient(context, 0, height, [GOLD, '#b9742c', '#e9b04c', '#a8632a']),
    12,
  );
  if (!frame) stroke(context, roundedRect(inflate(glass, 12), 29), '#fff3c090', 2.5);
}
