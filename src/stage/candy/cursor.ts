/** The keyboard's cursor, in the games where a candy is picked. */
import { stroke, type Context } from '../paint.js';

export type CursorStep = readonly [across: number, down: number];

export const CURSOR_KEYS = { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' };

export const CURSOR_STEPS: Record<string, CursorStep> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** White inside `ink`, so that it shows on any candy. */
export function drawCursor(context: Context, outline: Path2D, ink: string): void {
  stroke(context, outline, ink, 7);
  stroke(context, outline, '#fff', 3.5);
}
