/** A tray of sweets in a lavender land, with a candy castle far off. */
import { range, wrap } from '../../../core/math.js';
import {
  verticalGradient,
  fill,
  inflate,
  softCircle,
  oval,
  posed,
  roundedRect,
  stroke,
} from '../../../stage/paint.js';
import type { Context, Painting } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import type { Box } from '../../../stage/surface.js';
import { PLUM, WHITE } from './palette.js';

const HOT_PINK = '#ff4fae';
const ACCENTS = [HOT_PINK, '#a8ec3c', '#38b6ff', '#ffa02e'];

const CLOUD = 'M-50 10A14 14 0 0 1-32-8A22 22 0 0 1 8-14A17 17 0 0 1 35-3A10 10 0 0 1 48 10Z';
const WALL = 'M-11 0V-62H11V0';
const MERINGUE = 'M-12-58C-26-74-2-78 0-94C2-78 26-74 12-58Z';
const SPIRAL = 'M0 0A4 4 0 0 1 8 0A9 9 0 0 1-10 0A14 14 0 0 1 18 0A19 19 0 0 1-20 0';

function tower(context: Context, x: number, height: number, roof: string): void {
  posed(context, { x, scaleX: height }, () => {
    fill(context, WALL, verticalGradient(context, -62, 0, ['#fff4fb', '#f3c2f2']));
    fill(context, 'M-11-8 11-18V-12L-11-2M-11-22 11-32V-26L-11-16', '#ff9ad5');
    stroke(context, 'M0-47V-41', '#9a66e0', 7);
    stroke(context, 'M0-92V-104L9-101 0-98', WHITE, 2);
    fill(context, MERINGUE, roof);
    stroke(context, 'M-10-67Q-9-73-3-78', '#ffffffa0', 2.5);
    stroke(context, 'M-12-58H12', WHITE, 5);
  });
}

const castle: Painting = (context) => {
  softCircle(context, 0, -50, 130, '#fff0fa', 0.7);
  tower(context, -27, 0.92, '#6cc4ff');
  tower(context, 27, 0.86, '#ffb45e');
  tower(context, 0, 1.15, '#ff78c4');
  fill(context, 'M-56 0V-30H56V0', '#f9b4e6');
  for (const index of range(11)) fill(context, oval(index * 10 - 50, -30, 6), WHITE);
  stroke(context, 'M0-12V0', '#9a66e0', 17);
  tower(context, -56, 0.66, '#ff78c4');
  tower(context, 56, 0.66, '#a6e45c');
};

const lollipop = (context: Context, color: string): void => {
  stroke(context, 'M0 0V130', '#e6ccff', 4);
  fill(context, oval(0, 0, 25), color);
  stroke(context, SPIRAL, '#ffffffc0', 4);
};

/** The castle stands above the tray and the HUD in a tall box, and beside it in a wide one. */
export function paintScenery(context: Context, bounds: Box, tray: Box): void {
  const { x, y, width, height } = bounds;
  const isWide = -x > tray.width / 3;
  const unit = Math.min(width, height) / 350;
  const horizon = isWide ? y + height * 0.62 : Math.min(-16 * unit, y * 0.4);
  const sky = verticalGradient(context, y, y + height, ['#d9c2ff', '#b98af7', '#8a4fe0', '#5a28b0']);
  // The hills hide the rest, and a gradient is slow to paint without a GPU.
  fill(context, roundedRect({ ...bounds, height: horizon + 100 * unit - y }, 0), sky);
  for (const index of range(7)) {
    const at = { x: x + wrap(index * 0.382, 1) * width, y: y + ((horizon - y) * (index + 1.5)) / 9 };
    posed(context, { ...at, scaleX: unit * (0.45 + (index % 3) / 6) }, () =>
      fill(context, CLOUD, '#ffffff70'),
    );
  }
  const size = isWide
    ? Math.min(-x / 175, unit * 1.1)
    : Math.max(unit * 0.5, Math.min(unit, (horizon - y) / 138));
  const middle = isWide ? tray.width - x / 2 : tray.width / 2;
  posed(context, { x: middle, y: horizon + 2 * unit, scaleX: size }, castle);
  // Iced hills, each bank nearer and darker. The first has its crest under the castle.
  ['#c684f0', '#9a5ae2', '#7438c8', '#56249f'].forEach((color, bank) => {
    const top = horizon + (y + height - horizon) * (isWide ? bank / 4 : [0, 0.075, 0.86, 0.94][bank]!);
    const hills = new Path2D();
    for (const index of range(17)) {
      const across = middle + (index - 8 + bank * 0.4) * 270 * unit;
      if (Math.abs(across - x - width / 2) > width / 2 + 240 * unit) continue;
      const hill = oval(across, top + 110 * unit, 230 * unit, 110 * unit);
      if (bank > (isWide ? 0 : 1)) {
        const pose = { x: across + 60 * unit, y: top - 26 * unit, angle: (index % 2) / 3 - 0.15 };
        posed(context, { ...pose, scaleX: unit * (0.4 + bank / 8), opacity: 0.85 }, () =>
          lollipop(context, ACCENTS[(index + bank) % 4]!),
        );
      }
      stroke(context, hill, '#ffe0fa50', 7 * unit);
      hills.addPath(hill);
    }
    fill(context, hills, color);
    fill(context, roundedRect({ ...bounds, y: top + 90 * unit }, 0), color);
  });
}

/** The floor that shows inside the rim. */
export const floorOf = (tray: Box): Path2D => roundedRect(tray, 9);

/** The middle of the rim. */
export const rimOf = (tray: Box): Path2D => roundedRect(inflate(tray, 7), 16);

/** A rim of candy cane round a chequered floor, dark enough for the sweets to stand out on any backdrop. */
export function paintTray(
  context: Context,
  { board, boardAlt, frame }: Palette,
  tray: Box,
  cell: number,
): void {
  const rim = rimOf(tray);
  if (!frame) posed(context, { y: 4 }, () => stroke(context, rim, `${PLUM}50`, 12));
  fill(
    context,
    frame ? floorOf(tray) : rim,
    board ?? verticalGradient(context, 0, tray.height, ['#47209a', PLUM]),
  );
  for (const row of range(tray.height / cell))
    for (const column of range(tray.width / cell)) {
      const square = { x: column * cell, y: row * cell, width: cell, height: cell };
      fill(
        context,
        roundedRect(inflate(square, -1), 8),
        (row + column) % 2 ? '#ffffff0c' : (boardAlt ?? '#ffffff1c'),
      );
    }
  if (frame) return stroke(context, roundedRect(inflate(tray, 4), 13), frame, 9);
  stroke(context, rim, '#b01f7c', 10);
  stroke(context, rim, HOT_PINK, 7.5);
  context.setLineDash([5, 17]);
  stroke(context, rim, '#ffb8e0', 7.5);
  context.setLineDash([]);
  posed(context, { x: -1.2, y: -1.2 }, () => stroke(context, rim, '#ffffff80', 1.8));
}
