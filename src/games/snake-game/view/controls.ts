/** Keys, buttons, swipes and taps all become turns. */
import type { Point } from '../../../core/math.js';
import type { Controls, ControlsHost } from '../../../stage/view.js';
import { isInside, OFFSETS, type Direction } from '../rules/grid.js';
import type { SnakeWorld } from '../rules/state.js';

interface Gesture {
  /** Where the finger was when its last stretch ended. */
  from: Point;
  direction?: Direction;
}

const SWIPE_PIXELS = 18;
/** A second turn must be this clearly along one axis, or a slanting swipe would zigzag. */
const CLEAR_RATIO = 1.6;

const along = (isAcross: boolean, { x, y }: Point): Direction =>
  isAcross ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';

export function createControls(host: Pick<ControlsHost<SnakeWorld>, 'world' | 'act'>): Controls {
  const gestures = new Map<number, Gesture>();
  const turn = (direction: Direction): void => host.act({ type: `move-${direction}` });

  function swipe(gesture: Gesture, to: Point, pixel: number): void {
    const moved = { x: to.x - gesture.from.x, y: to.y - gesture.from.y };
    const [across, down] = [Math.abs(moved.x), Math.abs(moved.y)];
    if (Math.hypot(across, down) < SWIPE_PIXELS * pixel) return;
    gesture.from = to;
    const direction = along(across > down, moved);
    const isClear = Math.max(across, down) > CLEAR_RATIO * Math.min(across, down);
    if (!gesture.direction || (isClear && direction !== gesture.direction))
      turn((gesture.direction = direction));
  }

  function tap(at: Point): void {
    const { state } = host.world;
    const head = state.snake[0]!;
    const runsUpright = !OFFSETS[state.turns.at(-1) ?? head.heading].x;
    if (isInside(state, at)) turn(along(runsUpright, { x: at.x - head.x - 0.5, y: at.y - head.y - 0.5 }));
  }

  return {
    press(command, repeat): void {
      if (!repeat) host.act({ type: command });
    },
    touch({ id, phase, x, y, pixel }): void {
      if (phase === 'down') gestures.set(id, { from: { x, y } });
      const gesture = gestures.get(id);
      if (gesture && phase !== 'cancel') swipe(gesture, { x, y }, pixel);
      if (gesture && phase === 'up' && !gesture.direction) tap({ x, y });
      if (phase === 'up' || phase === 'cancel') gestures.delete(id);
    },
  };
}
