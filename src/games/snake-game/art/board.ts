/** The board: a chequered lawn inside a rim, or a brick wall where the edges are solid. */
import { BLACK, isDark, isOpaque, mix } from '../../../browser/color.js';
import { range } from '../../../core/math.js';
import {
  verticalGradient,
  fill,
  inflate,
  radialGradient,
  posed,
  roundedRect,
  stroke,
  type Context,
} from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { NIGHT, scatterPoint } from './scenery.js';

const LAWN = ['#c4ee7c', '#9fdc62'];
/** Thin green would turn muddy over a brand's colour, so the translucent lawn is nearly white. */
const FROST = ['#fbfff080', '#f3ffe066'];
const GRASS = '#3f9b35';
const RIM = { top: ['#fbffdc', '#d9efa0'], side: '#6fa84e' };
const WHITE_RIM = { top: ['#ffffff', '#eceff1'], side: '#aab2b8' };
const WALL = { top: ['#f59a68', '#dd6f45'], side: '#8c3a26' };

const TUFT = 'M-11 8-17-5M0 8V-11M11 8 17-5';

export const rimWidth = (columns: number, rows: number, walled: boolean): number =>
  (columns + rows) * (walled ? 0.016 : 0.011);

interface Lawn {
  columns: number;
  rows: number;
  walled: boolean;
  /** Lets a brand's backdrop show through. */
  translucent: boolean;
  palette: Palette;
}

const cornerOf = (rim: number): number => Math.min(rim * 0.8, 0.4);

export const lawnShape = ({ columns, rows, walled }: Lawn): Path2D =>
  roundedRect({ x: 0, y: 0, width: columns, height: rows }, cornerOf(rimWidth(columns, rows, walled)));

function checkColor({ translucent, palette: { board, boardAlt } }: Lawn): string {
  if (board) return boardAlt ?? (isDark(board) ? '#ffffff12' : '#0000000d');
  return boardAlt ?? (translucent ? '#ffffff24' : `${GRASS}1c`);
}

function paintGrass(context: Context, lawn: Lawn, shape: Path2D): void {
  const { columns, rows, translucent, palette } = lawn;
  const size = Math.max(columns, rows);
  fill(context, shape, palette.board ?? verticalGradient(context, 0, rows, translucent ? FROST : LAWN));
  context.fillStyle = checkColor(lawn);
  for (const y of range(rows)) for (let x = y % 2; x < columns; x += 2) context.fillRect(x, y, 1, 1);
  if (translucent || palette.board || palette.boardAlt) return;
  fill(
    context,
    shape,
    radialGradient(context, columns * 0.3, rows * 0.2, size * 0.7, ['#fffbc860', '#fffbc800']),
  );
  for (const index of range(Math.min(40, Math.ceil((columns * rows) / 22)))) {
    const share = scatterPoint(index);
    const [x, y] = [Math.floor(share.x * columns) + 0.5, Math.floor(share.y * rows) + 0.5];
    posed(context, { x, y, scaleX: 0.01 }, () => stroke(context, TUFT, `${GRASS}40`, 6));
  }
}

export function paintBoard(context: Context, lawn: Lawn): void {
  const { columns, rows, walled, translucent } = lawn;
  const { frame } = lawn.palette;
  const board = { x: 0, y: 0, width: columns, height: rows };
  const rim = rimWidth(columns, rows, walled);
  const inside = lawnShape(lawn);
  const crest = roundedRect(inflate(board, rim / 2), cornerOf(rim) + rim / 2);
  if (frame && !isOpaque(frame)) {
    // A rim that can be seen through has no side, shadow or shine.
    stroke(context, crest, frame, rim);
    context.clip(inside);
    return paintGrass(context, lawn, inside);
  }
  const ownRim = walled ? WALL : translucent ? WHITE_RIM : RIM;
  const { top, side } = frame ? { top: [frame, frame], side: mix(frame, BLACK, 0.35) } : ownRim;
  const lowered = (depth: number, color: string, width: number): void =>
    posed(context, { y: rim * depth }, () => stroke(context, crest, color, rim * width));

  posed(context, {}, () => {
    // The rim's inner face would show through a translucent lawn, so only the outer one is drawn.
    const outside = roundedRect(inflate(board, rim * 5), 0);
    outside.addPath(inside);
    context.clip(outside, 'evenodd');
    // Three bands cost a fraction of one blur.
    for (const width of [2.6, 2, 1.5]) lowered(0.35, `${NIGHT}16`, width);
    lowered(0.35, side, 1);
  });
  // The rim covers its corners.
  paintGrass(context, lawn, roundedRect(board, 0));
  posed(context, {}, () => {
    context.clip(inside);
    for (const width of [1.2, 1.6, 2]) lowered(0.25, `${NIGHT}10`, width);
  });
  stroke(context, crest, verticalGradient(context, 0, rows, top), rim);
  lowered(-0.2, '#ffffff50', 0.22);
  if (!walled) return;
  posed(context, {}, () => {
    Object.assign(context, { strokeStyle: side, lineWidth: rim, lineCap: 'butt' });
    context.setLineDash([rim * 0.14, rim * 1.7]);
    context.stroke(crest);
  });
}
