/** Makes a painter, if the page has a WebGL context to spare. */
import { attempt } from '../../browser/scope.js';
import type { FallbackReason, Painter3dOptions } from '../candy/painter-3d.js';
import type { Box } from '../surface.js';
import { Painter } from './painter.js';
import { makeRoom } from './context-pool.js';
import { canvasSize } from './resolution.js';

/** With the `window` that it will cover, the canvas has its size from the start. Resizing it waits for the GPU. */
export function createPainter3d(options: Painter3dOptions, window?: Box): Painter | FallbackReason {
  if (!makeRoom(options.isPlaying)) return 'crowded';
  const canvas = Object.assign(
    document.createElement('canvas'),
    window && canvasSize(options.surface, window),
  );
  // Asked for here, since three.js prints errors on the host's console when it is refused.
  const context = attempt(() => canvas.getContext('webgl2', { alpha: true, antialias: true }));
  const painter = context && attempt(() => new Painter(options, canvas, context));
  if (painter) return painter;
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return 'lost';
}
