/** The keyboard's cursor, in the games where a candy is picked. */
import { stroke, type Context } from '../paint.js';
import type { Palette } from '../palette.js';

export type CursorStep = readonly [across: number, down: number];

export const CURSOR_KEYS = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

export const CURSOR_STEPS: Record<string, CursorStep> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** A line inside a wider one, so that it shows on any candy. `ownInk` is the game's dark tone. */
export function drawCursor(context: Context, outline: Path2D, palette: Palette, ownInk: string): void {
  const [edge, line, width] = palette.isPlain
    ? [palette.boardPaper, palette.boardInk, 2.5]
    : [ownInk, '#fff', 3.5];
  stroke(context, outline, edge, 2 * width);
  stroke(context, outline, line, width);
}
