import type { Scope } from './scope.js';

/** After a stall the game moves on by this much at most. */
export const LONGEST_FRAME_MS = 250;

/**
 * Calls `onFrame` with each frame's length for as long as it returns true.
 * Returns the function that restarts it.
 */
export function startClock(scope: Scope, onFrame: (frameMs: number) => boolean): () => void {
  let request: number | undefined;
  let lastTime: number | undefined;
  let closed = false;

  const requestFrame = (): void => {
    if (!closed) request ??= scope.window.requestAnimationFrame(frame);
  };

  function frame(time: number): void {
    request = undefined;
    const continues = onFrame(Math.max(0, time - (lastTime ?? time)));
    lastTime = continues ? time : undefined;
    if (continues) requestFrame();
  }

  scope.onClose(() => {
    closed = true;
    if (request !== undefined) scope.window.cancelAnimationFrame(request);
  });
  return requestFrame;
}
