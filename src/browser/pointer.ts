import type { Point } from '../core/math.js';
import { attempt, type Scope } from './scope.js';

export type Phase = 'down' | 'move' | 'up' | 'cancel';

/** A pointer, as shares of the board's width and height from its top left. */
export interface BoardPointer extends Point {
  id: number;
  phase: Phase;
  timeMs: number;
}

/** Where the board's top left corner is on screen, and its two edges from there. */
export interface BoardAxes {
  origin: Point;
  across: Point;
  down: Point;
}

/**
 * Read from three empty markers in the board's corners. Unlike `offsetX` or one bounding box,
 * that is right under any scale, zoom and rotation of an ancestor.
 */
export function boardAxes(board: Element): BoardAxes {
  const [origin, right, bottom] = [...board.children].map((marker) => marker.getBoundingClientRect());
  const edgeTo = ({ x, y }: Point): Point => ({ x: x - origin!.x, y: y - origin!.y });
  return { origin: origin!, across: edgeTo(right!), down: edgeTo(bottom!) };
}

function locate(event: PointerEvent, board: Element): Point {
  const { origin, across, down } = boardAxes(board);
  const [x, y] = [event.clientX - origin.x, event.clientY - origin.y];
  const area = across.x * down.y - across.y * down.x || 1;
  return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
}

/** Follows pointers that go down in `area` while `isActive`. Returns the function that cancels them all. */
export function watchPointers(
  scope: Scope,
  area: HTMLElement,
  board: HTMLElement,
  isActive: () => boolean,
  onPointer: (pointer: BoardPointer) => void,
): () => void {
  const active = new Map<number, BoardPointer>();

  function report(event: PointerEvent, phase: Phase): void {
    const pointer = { ...locate(event, board), id: event.pointerId, phase, timeMs: event.timeStamp };
    if (phase === 'up') active.delete(pointer.id);
    else active.set(pointer.id, pointer);
    onPointer(pointer);
  }

  // A cancelled pointer's own position is often 0, 0, so its last real one is used.
  function cancel(id: number): void {
    const last = active.get(id);
    if (active.delete(id)) onPointer({ ...last!, phase: 'cancel' });
  }

  scope.listen(area, 'pointerdown', (event) => {
    if (!isActive() || event.button !== 0 || (event.target as Element).closest('button')) return;
    cancel(event.pointerId);
    attempt(() => area.setPointerCapture(event.pointerId));
    report(event, 'down');
  });
  // On the window, since a carousel round the game may capture the pointer for itself as it goes down.
  for (const phase of ['move', 'up'] as const) {
    scope.listen(
      scope.window,
      `pointer${phase}`,
      (event) => active.has(event.pointerId) && report(event, phase),
      true,
    );
  }
  scope.listen(scope.window, 'pointercancel', (event) => cancel(event.pointerId), true);
  scope.listen(area, 'lostpointercapture', (event) => event.target === area && cancel(event.pointerId));
  // A long press is a way to play, not a request for the browser's menu.
  scope.listen(area, 'contextmenu', (event) => isActive() && event.preventDefault());
  return () => [...active.keys()].forEach(cancel);
}
