/** Keys and buttons repeat on ticks. A finger steers the pair that it began with, and no other. */
import type { Controls, ControlsHost, FieldPointer } from '../../../stage/view.js';
import { CELL } from '../art/pieces.js';
import type { FallingWorld } from '../rules/state.js';

interface Gesture {
  start: FieldPointer;
  last: FieldPointer;
  /** Where the finger was at its last step across, and down. */
  x: number;
  y: number;
  /** It has gone too far to be a tap. */
  isDrag?: boolean;
  /** Rows dragged down since the last step across, and when the finger began that way. */
  rows: number;
  dropStart: FieldPointer;
  stillTicks: number;
}

/** Ticks before a held command first repeats, and between repeats. */
const REPEATS: Record<string, [delay: number, gap: number]> = {
  'move-left': [11, 4],
  'move-right': [11, 4],
  'soft-drop': [8, 3],
  rotate: [24, 18],
};
// In CSS pixels: a tap's slip, a flick's least length, and the least step on a small board.
const TAP_SLIP = 12;
const FLICK_LENGTH = 40;
const MIN_STEP = 24;
const FLICK_PIXELS_PER_MS = 0.5;
/** A finger that has dragged this many rows and rests this long drops the pair. */
const HOLD_ROWS = 2;
const HOLD_TICKS = 20;

export function createControls(host: Pick<ControlsHost<FallingWorld>, 'world' | 'act'>): Controls {
  const { state } = host.world;
  const send = (type: string): void => host.act({ type });
  /** Ticks until each held command repeats. */
  const waits = new Map<string, number>();
  let gesture: Gesture | undefined;
  let hadPair = false;

  function hardDrop(): void {
    send('hard-drop');
    gesture = undefined;
  }

  function drag(gesture: Gesture, touch: FieldPointer): void {
    const { x, y, pixel } = touch;
    const step = Math.max(CELL * 0.8, MIN_STEP * pixel);
    const [across, down] = [x - gesture.last.x, y - gesture.last.y];
    gesture.isDrag ||= Math.hypot(x - gesture.start.x, y - gesture.start.y) > TAP_SLIP * pixel;
    if (Math.hypot(across, down) < 2 * pixel) return;
    // A thumb sweeps in an arc, so drift across the way that it is going counts for nothing.
    if (down > 2 * Math.abs(across)) gesture.x += across;
    if (down < Math.abs(across)) Object.assign(gesture, { y: gesture.y + down, dropStart: touch, rows: 0 });
    // The first step comes early, so that a short swipe counts.
    while (Math.abs(x - gesture.x) > step * 0.6) {
      send(x < gesture.x ? 'move-left' : 'move-right');
      gesture.x += Math.sign(x - gesture.x) * step;
    }
    for (; y - gesture.y > step; gesture.y += step, gesture.rows++) send('soft-drop');
    Object.assign(gesture, { last: touch, stillTicks: 0 });
  }

  function release({ isDrag, dropStart }: Gesture, { y, pixel, timeMs }: FieldPointer): void {
    const pixels = (y - dropStart.y) / pixel;
    if (!isDrag) send('rotate');
    else if (pixels > Math.max(FLICK_LENGTH, FLICK_PIXELS_PER_MS * (timeMs - dropStart.timeMs))) hardDrop();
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
        gesture ??= { start: touch, last: touch, dropStart: touch, x, y, rows: 0, stillTicks: 0 };
      if (gesture?.start.id !== id) return;
      if (phase !== 'cancel') drag(gesture, touch);
      if (phase === 'up') release(gesture, touch);
      if (phase === 'up' || phase === 'cancel') gesture = undefined;
    },
    tick(): void {
      if (hadPair && !state.pair) {
        gesture = undefined;
        waits.delete('soft-drop');
      }
      hadPair = !!state.pair;
      if (!hadPair) {
        if (gesture) Object.assign(gesture, { rows: 0, dropStart: gesture.last });
        return;
      }
      for (const [command, wait] of waits) {
        waits.set(command, wait - 1 || REPEATS[command]![1]);
        if (wait === 1) send(command);
      }
      if (gesture && gesture.rows >= HOLD_ROWS && ++gesture.stillTicks > HOLD_TICKS) hardDrop();
    },
  };
}
