/** Decides whether one element wants three.js, and fetches it. What follows is in `arcade-3d.js`. */
import { createScope } from '../../browser/scope.js';
import type { Values } from '../../core/settings.js';
import type { Context } from '../paint.js';
import type { ViewHost } from '../view.js';
import { hasWebGl2, shouldUse3d } from './gpu.js';
import { load3d } from './load-3d.js';
import type { StyledSet } from './candy.js';
import type { Stage3d } from './painter-3d.js';
import type { candySettings } from './settings.js';

export type CandyHost = ViewHost<Values<typeof candySettings>>;

const TIMEOUT_MS = 4000;

export function createManager3d(host: CandyHost): Stage3d {
  const { look } = host;
  let stage: Stage3d | undefined;
  /** Set once the file has been asked for. */
  let timeout: ReturnType<typeof setTimeout> | undefined;
  let gpuTimeout: typeof timeout;
  let hasFitGpu = false;
  let isDisposed = false;
  let hasInterest = false;
  /** The highest kind dealt so far. */
  let kinds = 0;
  const warned = new Set<string>();
  const frame = host.surface.root.parentNode as Element;
  const scope = createScope(frame);
  for (const name of ['pointerover', 'focusin'] as const)
    scope.listen(frame, name, (event) => {
      // A finger that lands is scrolling, or tapping Play, which this must not hold up.
      if (hasInterest || (event as PointerEvent).pointerType === 'touch') return;
      hasInterest = true;
      host.redraw();
    });

  function warn(reason: string): void {
    const message = `renderer="${look.renderer}" could not be kept: ${reason}; using 2d.`;
    if (look.renderer.startsWith('3d') && !isDisposed && !warned.has(message))
      host.warn({ message, attribute: 'renderer' });
    warned.add(message);
  }

  /** Asking makes a WebGL context, which is slow, so the frame that answers the player is painted first. */
  function isGpuFit(): boolean {
    gpuTimeout ??= setTimeout(() => {
      hasFitGpu = shouldUse3d();
      if (hasFitGpu) host.redraw();
    });
    return hasFitGpu;
  }

  function wants3d({ candies }: StyledSet): boolean {
    if (look.renderer === '2d') return false;
    // Flat pieces look the same in 2D, so `auto` spares them the download.
    const hasSolids = candies.slice(0, kinds).some(({ art, model }) => !art || model);
    if (look.renderer === 'auto' && !(hasInterest && hasSolids && isGpuFit())) return false;
    if (!host.inView) return false;
    const obstacle = candies.some(({ picture }) => picture && !picture.readable)
      ? 'a candy image has no CORS headers'
      : !hasWebGl2() && 'WebGL2 is missing';
    if (obstacle) warn(obstacle);
    return !obstacle;
  }

  function fetchStage(): void {
    const missing = (): void => warn('arcade-3d.js did not arrive');
    timeout = setTimeout(missing, TIMEOUT_MS);
    load3d()
      .then((module) => {
        clearTimeout(timeout);
        if (!isDisposed) stage = module.createStage3d(host, warn);
        host.redraw();
      })
      .catch(missing);
  }

  return {
    draw(context, set, pieces, frameMs, delta): Context | undefined {
      if (frameMs) hasInterest = true;
      for (const { kind } of pieces) kinds = Math.max(kinds, kind);
      const wanted = set && wants3d(set) ? set : undefined;
      if (wanted && !timeout) fetchStage();
      return stage?.draw(context, wanted, pieces, frameMs, delta);
    },
    dispose(): void {
      isDisposed = true;
      scope.close();
      clearTimeout(timeout);
      clearTimeout(gpuTimeout);
      stage?.dispose();
    },
  };
}
