import type { Point } from '../core/math.js';
import type { Scope } from './scope.js';

/** How far apart the two taps may land, in pixels. */
const REACH = 48;

/**
 * Returns a function that tells whether the latest press is the second half of a double tap on whatever started
 * the run. That may be a button of the game, of a campaign or of the page, so the window is watched.
 */
export function watchDoubleTap(
  scope: Scope,
  isPlaying: () => boolean,
  hasJustStarted: () => boolean,
): () => boolean {
  let firstTap: Point | undefined;
  let isSecondTap = false;
  scope.listen(
    scope.window,
    'pointerdown',
    (event) => {
      if (!isPlaying()) firstTap = { x: event.clientX, y: event.clientY };
      isSecondTap =
        hasJustStarted() &&
        !!firstTap &&
        Math.hypot(event.clientX - firstTap.x, event.clientY - firstTap.y) < REACH;
    },
    true,
  );
  return () => isSecondTap;
}
