/** Manages three.js for one element: when to fetch it, when to hold a WebGL context, and when to fall back to 2D. */
import type { Values } from '../../core/settings.js';
import type { ViewHost } from '../view.js';
import type { StyledSet } from './candy.js';
import { hasWebGl2, shouldUse3d } from './gpu.js';
import { load3d } from './load-3d.js';
import type { FallbackReason, Module3d, Painter3d } from './painter-3d.js';
import type { candySettings } from './settings.js';

export type CandyHost = ViewHost<Values<typeof candySettings>>;

export interface Manager3d {
  /** The 3D painter for this frame, set up with these candies. Undefined means 2D. */
  painterFor(set: StyledSet, isPlaying: boolean): Painter3d | undefined;
  dispose(): void;
}

const TIMEOUT_MS = 4000;

const REASONS: Record<FallbackReason, string> = {
  crowded: 'four games on this page already use WebGL',
  lost: 'WebGL2 is missing or its context was lost',
  slow: 'frames ran long',
  image: 'a candy image has no CORS headers',
};

export function createManager3d(host: CandyHost): Manager3d {
  let module: Module3d | 'loading' | undefined;
  let painter: Painter3d | undefined;
  let currentSet: StyledSet | undefined;
  let fallbackReason: FallbackReason | undefined;
  let requested = host.look.renderer;
  let timeout: ReturnType<typeof setTimeout> | undefined;
  let isDisposed = false;
  const warned = new Set<string>();

  function warnOfFallback(reason: string): void {
    const message = `renderer="${requested}" could not be kept: ${reason}; using 2d.`;
    if (requested.startsWith('3d') && !isDisposed && !warned.has(message))
      host.warn({ message, attribute: 'renderer' });
    warned.add(message);
  }

  function releasePainter(): undefined {
    painter?.dispose();
    painter = currentSet = undefined;
  }

  function onGone(reason: FallbackReason): undefined {
    painter = currentSet = undefined;
    fallbackReason = reason;
    warnOfFallback(REASONS[reason]);
    host.redraw();
  }

  function fetchModule(): undefined {
    const missing = (): void => warnOfFallback('arcade-3d.js did not arrive');
    module = 'loading';
    timeout = setTimeout(missing, TIMEOUT_MS);
    load3d()
      .then((loaded) => {
        module = loaded;
        host.redraw();
      }, missing)
      .finally(() => clearTimeout(timeout));
  }

  return {
    painterFor(set, isPlaying): Painter3d | undefined {
      const { renderer } = host.look;
      if (renderer !== requested || (fallbackReason === 'crowded' && isPlaying)) fallbackReason = undefined;
      requested = renderer;
      // Flat pieces look the same in 2D, so `auto` spares them the download.
      if (
        fallbackReason ||
        renderer === '2d' ||
        !host.inView ||
        (renderer === 'auto' && (host.palette.isPlain || !shouldUse3d()))
      )
        return releasePainter();
      if (set.candies.some(({ picture }) => picture && !picture.readable)) {
        warnOfFallback(REASONS.image);
        return releasePainter();
      }
      if (!hasWebGl2()) return onGone('lost');
      if (typeof module !== 'object') return module ? undefined : fetchModule();

      const made =
        painter ?? module.createPainter3d({ surface: host.surface, isPlaying, onReady: host.redraw, onGone });
      if (typeof made === 'string') return onGone(made);
      painter = made;
      if (set !== currentSet)
        made.dress((currentSet = set), renderer === 'auto' ? '3d' : renderer, renderer === 'auto');
      return painter;
    },
    dispose(): void {
      isDisposed = true;
      clearTimeout(timeout);
      releasePainter();
    },
  };
}
