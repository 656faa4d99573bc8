/** What a campaign remembers of its player, in `localStorage` or else in memory. */
import { attempt } from '../../browser/scope.js';
import { isRecord } from '../../core/math.js';
import type { Replay } from '../../core/run.js';

const VERSION = 1;

export interface Ticket {
  runId: string;
  token: string;
}

/** A run that the server has not finished with: its result is unsent while it has a replay, and then its rewards are unclaimed. */
export interface Errand extends Ticket {
  replay?: Replay;
}

export interface Won {
  /** From the server. Absent until claimed, and null where it gave a `reason` instead. */
  code?: string | null;
  reason?: string;
  /** It has been shown before, and so counted in analytics. */
  seen?: boolean;
}

export interface LocalRun {
  score: number;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Saved {
  version: number;
  /** A random id, made at the first request to a server. */
  player?: string;
  /** The form was sent or skipped. Its values are never kept. */
  lead?: 'sent' | 'skipped';
  nickname?: string;
  /** The last run that the server accepted, through which a nickname is sent. */
  ticket?: Ticket;
  rewards: Record<string, Won>;
  runs: LocalRun[];
  errands: Errand[];
}

export interface Store {
  read(): Saved;
  update(change: (saved: Saved) => void): void;
}

const blank = (): Saved => ({ version: VERSION, rewards: {}, runs: [], errands: [] });

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

const recordsIn = (list: unknown): Record<string, unknown>[] =>
  Array.isArray(list) ? list.filter(isRecord) : [];

/** Keeps whatever is well formed, since anything on the origin can write under our key. */
const tidy = (stored: Record<string, unknown>): Saved => ({
  ...stored,
  version: VERSION,
  player: textOrNothing(stored.player),
  nickname: textOrNothing(stored.nickname),
  rewards: Object.fromEntries(
    Object.entries(isRecord(stored.rewards) ? stored.rewards : {}).filter(([, won]) => isRecord(won)),
  ) as Saved['rewards'],
  runs: recordsIn(stored.runs).filter(
    ({ score, at }) => Number.isFinite(score) && Number.isFinite(at),
  ) as unknown as LocalRun[],
  errands: recordsIn(stored.errands).filter(({ runId, token }) => runId && token) as unknown as Errand[],
});

/** Reads afresh each time, so that two tabs do not undo each other. `name` is undefined while storage is off. */
export function createStore(name: () => string | undefined, onBlocked: () => void): Store {
  let memory = blank();
  /** Memory holds something that storage lacks, having been off or full. */
  let isAhead = false;
  let lastName: string | undefined;
  const key = (): string => `arcade-elements:campaign:${name()}`;

  function stored(): Record<string, unknown> | undefined {
    const value: unknown =
      name() === undefined ? undefined : attempt(() => JSON.parse(localStorage.getItem(key()) ?? ''));
    return isRecord(value) ? value : undefined;
  }

  function read(): Saved {
    if (name() !== undefined && lastName !== undefined && name() !== lastName)
      [memory, isAhead] = [blank(), false];
    lastName = name() ?? lastName;
    const found = stored();
    if (found?.version === VERSION) {
      const saved = tidy(found);
      memory = isAhead ? { ...saved, ...memory, rewards: { ...saved.rewards, ...memory.rewards } } : saved;
    }
    return memory;
  }

  return {
    read,
    update(change): void {
      change(read());
      isAhead = true;
      // A newer release on the same site owns what it wrote.
      if (name() === undefined || Number(stored()?.version) > VERSION) return;
      try {
        localStorage.setItem(key(), JSON.stringify(memory));
        isAhead = false;
      } catch {
        onBlocked();
      }
    },
  };
}
