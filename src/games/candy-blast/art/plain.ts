/** The plain look: a measuring jar, and a loop round the chain as in a word search. */
import { range } from '../../../core/math.js';
import { boardShape, paintPlainBoard, pixelOf } from '../../../stage/board.js';
import { fill, roundedRect, stroke, type Context } from '../../../stage/paint.js';
import type { PlainPalette } from '../../../stage/palette.js';
import type { Box } from '../../../stage/surface.js';
import type { ViewHost } from '../../../stage/view.js';

type Host = Pick<ViewHost, 'surface' | 'palette'>;

const GRADUATIONS = 20;
const STRIPE = 9;

/** The graduations run from the danger line to the floor, and the room above it has the second tone. */
export function paintPlainJar(
  context: Context,
  host: Host,
  palette: PlainPalette,
  jar: Box,
  dangerY: number,
): void {
  const step = (jar.height - dangerY) / GRADUATIONS;
  const marks = range(GRADUATIONS).map((mark) => `M0 ${dangerY + mark * step}h${mark % 5 ? 5 : 11}`);
  paintPlainBoard(context, host, palette, jar);
  context.clip(boardShape(host, jar));
  fill(context, roundedRect({ ...jar, height: dangerY }, 0), palette.boardAlt);
  stroke(context, marks.slice(1).join(''), palette.frame, pixelOf(host));
}

/** A band of warning stripes that stands on `y`. It has its own ground, since the pile is behind it. */
export function drawStripes(context: Context, palette: PlainPalette, y: number, width: number): void {
  const band = `M0 ${y}H${width}v${-STRIPE}H0Z`;
  const stripes = range(width / STRIPE).map((stripe) => `M${stripe * STRIPE} ${y}l${STRIPE} ${-STRIPE}`);
  fill(context, band, palette.boardPaper);
  stroke(context, band + stripes.join(''), palette.danger, 1.5);
}

/** `width` is the loop's. It turns from a thin line to a bold one in the accent once the chain can blast. */
export function drawLoop(
  context: Context,
  palette: PlainPalette,
  line: Path2D,
  width: number,
  canBlast: boolean,
): void {
  stroke(context, line, canBlast ? palette.tones[0]! : palette.boardInk, width);
  stroke(context, line, palette.boardPaper, width - (canBlast ? 5 : 2));
}
