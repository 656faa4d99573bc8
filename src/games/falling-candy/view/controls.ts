/** Keys and buttons repeat on ticks. A finger steers the pair that it began with, and no other. */
import type { Controls, ControlsHost, Touch } from '../../../stage/view.js';
import { CELL } from '../art/pieces.js';
import type { FallingWorld } from '../rules/state.js';

interface Stroke {
  start: Touch;
  last: Touch;
  /** Where the finger was at its last step across, and down. */
  x: number;
  y: number;
  /** It has gone too far to be a tap. */
  isDrag?: boolean;
  /** Rows dragged down since the last step across, and when the finger began that way. */
  rows: number;
  plunge: Touch;
  stillTicks: number;
}

/** Ticks before a held command first repeats, and between repeats. */
const REPEATS: Record<string, [delay: number, gap: number]> = {
  'move-left': [11, 4],
  'move-right': [11, 4],
  'soft-drop': [8, 3],
  rotate: [24, 18],
};
/** In CSS pixels: a tap's slip, a flick's least length, and the least step on a small board. */
const [TAP_SLIP, FLICK_LENGTH, LEAST_STEP] = [12, 40, 24];
const FLICK_PIXELS_PER_MS = 0.5;
/** A finger that has dragged this many rows and rests this long drops the pair. */
const [HOLD_ROWS, HOLD_TICKS] = [2, 20];

export function createControls(host: Pick<ControlsHost<FallingWorld>, 'world' | 'act'>): Controls {
  const { state } = host.world;
  const send = (type: string): void => host.act({ type });
  /** Ticks until each held command repeats. */
  const waits = new Map<string, number>();
  let stroke: Stroke | undefined;
  let hadPair = false;

  function hardDrop(): void {
    send('hard-drop');
    stroke = undefined;
  }

  function drag(stroke: Stroke, touch: Touch): void {
    const { x, y, pixel } = touch;
    const step = Math.max(CELL * 0.8, LEAST_STEP * pixel);
    const [across, down] = [x - stroke.last.x, y - stroke.last.y];
    stroke.isDrag ||= Math.hypot(x - stroke.start.x, y - stroke.start.y) > TAP_SLIP * pixel;
    if (Math.hypot(across, down) < 2 * pixel) return;
    // A thumb sweeps in an arc, so drift across the way that it is going counts for nothing.
    if (down > 2 * Math.abs(across)) stroke.x += across;
    if (down < Math.abs(across)) Object.assign(stroke, { y: stroke.y + down, plunge: touch, rows: 0 });
    // The first step comes early, so that a short swipe counts.
    while (Math.abs(x - stroke.x) > step * 0.6) {
      send(x < stroke.x ? 'move-left' : 'move-right');
      stroke.x += Math.sign(x - stroke.x) * step;
    }
    for (; y - stroke.y > step; stroke.y += step, stroke.rows++) send('soft-drop');
    Object.assign(stroke, { last: touch, stillTicks: 0 });
  }

  function lift({ isDrag, plunge }: Stroke, { y, pixel, timeMs }: Touch): void {
    const pixels = (y - plunge.y) / pixel;
    if (!isDrag) send('rotate');
    else if (pixels > Math.max(FLICK_LENGTH, FLICK_PIXELS_PER_MS * (timeMs - plunge.timeMs))) hardDrop();
  }

  return {
    press(command, repeat): void {
      if (repeat) return;
      send(command);
      // The later of two opposite ways wins.
      if (command.startsWith('move')) for (const way of ['move-left', 'move-right']) waits.delete(way);
      if (REPEATS[command]) waits.set(command, REPEATS[command][0]);
    },
    hold(commands): void {
      for (const command of waits.keys()) if (!commands.includes(command)) waits.delete(command);
    },
    touch(touch): void {
      const { id, phase, x, y } = touch;
      if (phase === 'down')
        stroke ??= { start: touch, last: touch, plunge: touch, x, y, rows: 0, stillTicks: 0 };
      if (stroke?.start.id !== id) return;
      if (phase !== 'cancel') drag(stroke, touch);
      if (phase === 'up') lift(stroke, touch);
      if (phase === 'up' || phase === 'cancel') stroke = undefined;
    },
    tick(): void {
      if (hadPair && !state.pair) {
        stroke = undefined;
        waits.delete('soft-drop');
      }
      hadPair = !!state.pair;
      if (!hadPair) {
        if (stroke) Object.assign(stroke, { rows: 0, plunge: stroke.last });
        return;
      }
      for (const [command, wait] of waits) {
        waits.set(command, wait - 1 || REPEATS[command]![1]);
        if (wait === 1) send(command);
      }
      if (stroke && stroke.rows >= HOLD_ROWS && ++stroke.stillTicks > HOLD_TICKS) hardDrop();
    },
  };
}
