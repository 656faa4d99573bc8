/** The field under the items. The sea has none of its own, unless the page gives it colours. */
import { range } from '../../../core/math.js';
import { boardShape, paintPlainBoard, pixelOf } from '../../../stage/board.js';
import { fill, inflate, posed, stroke, type Context } from '../../../stage/paint.js';
import type { ViewHost } from '../../../stage/view.js';
import { CLEAR, SHAFT } from '../art/palette.js';
import { HEIGHT, PLAYER_Y, WIDTH } from '../rules/state.js';

type Host = ViewHost<unknown>;

export const FIELD = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
/** What the catcher stands on. */
export const FLOOR = PLAYER_Y + 30;
/** Room beside the field that is worth dimming. */
const WIDE_MARGIN = 30;
/** A playful frame overlaps the field a little, so that no gap shows in its corners. */
const FRAME_WIDTH = 4;
const TICK_GAP = 15;
const GROUND = `M0 ${FLOOR}H${WIDTH}V${HEIGHT}H0`;

export const hasBoardImage = (host: Host): boolean => host.pictures('boardImage').length > 0;

/** In a wide box, a shaft of light shows where play ends. A brand's backdrop is never darkened. */
function paintShaft(context: Context, { surface, palette, hasBrandBackdrop }: Host): void {
  const { x, y, width, height } = surface.bounds;
  if (x > -WIDE_MARGIN) return;
  const shaft = `M0 ${y - 2}v${height + 4}H${WIDTH}V${y - 2}Z`;
  if (hasBrandBackdrop) fill(context, shaft, SHAFT.light);
  else fill(context, `M${x} ${y}h${width}v${height}H${x}Z${shaft}`, SHAFT.shade);
  if (!palette.frame) stroke(context, shaft, SHAFT.edge, 1.2);
}

export function paintBoard(context: Context, host: Host): void {
  const { palette } = host;
  const { board, boardAlt, frame } = palette;
  const shape = boardShape(host, FIELD);
  if (palette.isPlain) {
    // On a phone the board fills the box, and would hide the whole of a brand's backdrop.
    const showsBackdrop = host.pictures('backgroundImage').length > 0 && !palette.given.board;
    paintPlainBoard(context, host, showsBackdrop ? { ...palette, board: CLEAR } : palette, FIELD);
  } else {
    if (!board && !hasBoardImage(host)) paintShaft(context, host);
    if (board) fill(context, shape, board);
    if (frame) stroke(context, boardShape(host, inflate(FIELD, FRAME_WIDTH / 4)), frame, FRAME_WIDTH);
  }
  posed(context, {}, () => {
    context.clip(shape);
    if (boardAlt) fill(context, GROUND, boardAlt);
    if (!palette.isPlain) return;
    const ticks = range(WIDTH / TICK_GAP).map((tick) => `M${tick * TICK_GAP} ${FLOOR}v${tick % 3 ? 3 : 6}`);
    stroke(context, ticks.slice(1).join(''), palette.frame, pixelOf(host));
    stroke(context, `M0 ${FLOOR}H${WIDTH}`, palette.frame, 1.5 * pixelOf(host));
  });
}
