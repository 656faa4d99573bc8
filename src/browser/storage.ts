/** Best scores and the mute choice, under one key of `localStorage`, or in memory where that fails. */
import { isRecord } from '../core/math.js';
import { attempt } from './scope.js';

const KEY = 'arcade-elements';
const VERSION = 1;

interface Saved {
  version: number;
  muted?: unknown;
  best?: unknown;
}

export interface PlayerStorage {
  /** The best scores since the page was loaded, by key. */
  bests: Map<string, number>;
  best(key: string): number;
  saveBest(key: string, score: number): void;
  wasMuted(): boolean;
  saveMuted(muted: boolean): void;
}

function read(): Saved {
  const saved: unknown = attempt(() => JSON.parse(localStorage.getItem(KEY) ?? ''));
  return isRecord(saved) && typeof saved.version === 'number'
    ? (saved as unknown as Saved)
    : { version: VERSION };
}

const bestsOf = (saved: Saved): Record<string, unknown> => (isRecord(saved.best) ? saved.best : {});

/** `isAllowed` is asked each time, so that a consent tool can change it. */
export function createPlayerStorage(isAllowed: () => boolean): PlayerStorage {
  const bests = new Map<string, number>();

  function update(change: (saved: Saved) => Partial<Saved>): void {
    if (!isAllowed()) return;
    const saved = read();
    // Never overwrite data that a newer release on the same site wrote.
    if (saved.version > VERSION) return;
    attempt(() => localStorage.setItem(KEY, JSON.stringify({ ...saved, ...change(saved) })));
  }

  return {
    bests,
    best(key): number {
      const stored = isAllowed() && bestsOf(read())[key];
      return Math.max(bests.get(key) ?? 0, Number.isSafeInteger(stored) ? (stored as number) : 0);
    },
    saveBest(key, score): void {
      bests.set(key, score);
      update((saved) => ({ best: { ...bestsOf(saved), [key]: score } }));
    },
    wasMuted: () => isAllowed() && read().muted === true,
    saveMuted: (muted) => update(() => ({ muted })),
  };
}
