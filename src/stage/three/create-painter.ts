/** Makes a painter, if the page has a WebGL context to spare. */
import { attempt } from '../../browser/scope.js';
import type { FallbackReason, Painter3dOptions } from '../candy/painter-3d.js';
import { Painter } from './painter.js';
import { makeRoom } from './context-pool.js';

export function createPainter3d(options: Painter3dOptions): Painter | FallbackReason {
  if (!makeRoom(options.isPlaying)) return 'crowded';
  const canvas = document.createElement('canvas');
  // Asked for here, since three.js prints errors on the host's console when it is refused.
  const context = attempt(() => canvas.getContext('webgl2', { alpha: true, antialias: true }));
  const painter = context && attempt(() => new Painter(options, canvas, context));
  if (painter) return painter;
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return 'lost';
}
