/** One element's hold on three.js: when to fetch it, when to have a context, and when to give up. */
import type { Values } from '../../core/settings.js';
import type { ViewHost } from '../view.js';
import type { DressedSet } from './candy.js';
import { hasWebGl2, suits3d } from './gpu.js';
import { load3d } from './load-3d.js';
import type { Departure, Module3d, Painter3d } from './painter-3d.js';
import type { candySettings } from './settings.js';

export type CandyHost = ViewHost<Values<typeof candySettings>>;

export interface Link3d {
  /** The painter for this frame, dressed in this set, if there is to be one. */
  painterFor(set: DressedSet, isPlaying: boolean): Painter3d | undefined;
  dispose(): void;
}

const STALL_MS = 4000;

const REASONS: Record<Departure, string> = {
  crowded: 'four games on this page already use WebGL',
  lost: 'WebGL2 is missing or its context was lost',
  slow: 'frames ran long',
  image: 'a candy image has no CORS headers',
};

export function createLink3d(host: CandyHost): Link3d {
  let module: Module3d | 'loading' | undefined;
  let painter: Painter3d | undefined;
  let dressed: DressedSet | undefined;
  let gone: Departure | undefined;
  let asked = host.look.renderer;
  let stall: ReturnType<typeof setTimeout> | undefined;
  let isDisposed = false;
  const told = new Set<string>();

  function explain(reason: string): void {
    const message = `renderer="${asked}" could not be kept: ${reason}; using 2d.`;
    if (asked.startsWith('3d') && !isDisposed && !told.has(message))
      host.warn({ message, attribute: 'renderer' });
    told.add(message);
  }

  function free(): undefined {
    painter?.dispose();
    painter = dressed = undefined;
  }

  function onGone(why: Departure): undefined {
    painter = dressed = undefined;
    gone = why;
    explain(REASONS[why]);
    host.redraw();
  }

  function fetchModule(): undefined {
    const missing = (): void => explain('arcade-3d.js did not arrive');
    module = 'loading';
    stall = setTimeout(missing, STALL_MS);
    load3d()
      .then((loaded) => {
        module = loaded;
        host.redraw();
      }, missing)
      .finally(() => clearTimeout(stall));
  }

  return {
    painterFor(set, isPlaying): Painter3d | undefined {
      const { renderer } = host.look;
      if (renderer !== asked || (gone === 'crowded' && isPlaying)) gone = undefined;
      asked = renderer;
      if (gone || renderer === '2d' || !host.inView || (renderer === 'auto' && !suits3d())) return free();
      if (set.candies.some(({ picture }) => picture && !picture.readable)) {
        explain(REASONS.image);
        return free();
      }
      if (!hasWebGl2()) return onGone('lost');
      if (typeof module !== 'object') return module ? undefined : fetchModule();

      const made =
        painter ?? module.createPainter3d({ surface: host.surface, isPlaying, onReady: host.redraw, onGone });
      if (typeof made === 'string') return onGone(made);
      painter = made;
      if (set !== dressed)
        made.dress((dressed = set), renderer === 'auto' ? '3d' : renderer, renderer === 'auto');
      return painter;
    },
    dispose(): void {
      isDisposed = true;
      clearTimeout(stall);
      free();
    },
  };
}
