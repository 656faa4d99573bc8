/** What a campaign remembers of its player. The names of these fields are stored, so they never change. */
import { isRecord } from '../../core/math.js';
import type { Replay } from '../../core/run.js';
import type { Ticket } from '../../protocol/messages.js';

export const SAVED_VERSION = 1;

/** A run that the server has not finished with. With a replay its result is unsent; without, its rewards are unclaimed. */
export interface PendingRun extends Ticket {
  replay?: Replay;
}

export interface WonReward {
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
  rewards: Record<string, WonReward>;
  /** The ranking of a campaign without a server. */
  runs: LocalRun[];
  /** The pending runs, oldest first. */
  errands: PendingRun[];
}

export const emptySaved = (): Saved => ({ version: SAVED_VERSION, rewards: {}, runs: [], errands: [] });

const textOrNothing = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

const recordsIn = (list: unknown): Record<string, unknown>[] =>
  Array.isArray(list) ? list.filter(isRecord) : [];

/** Keeps whatever is well formed, since anything on the origin can write under our key. */
export const parseSaved = (stored: Record<string, unknown>): Saved => ({
  ...stored,
  version: SAVED_VERSION,
  player: textOrNothing(stored.player),
  nickname: textOrNothing(stored.nickname),
  rewards: Object.fromEntries(
    Object.entries(isRecord(stored.rewards) ? stored.rewards : {}).filter(([, won]) => isRecord(won)),
  ) as Saved['rewards'],
  runs: recordsIn(stored.runs).filter(
    ({ score, at }) => Number.isFinite(score) && Number.isFinite(at),
  ) as unknown as LocalRun[],
  errands: recordsIn(stored.errands).filter(({ runId, token }) => runId && token) as unknown as PendingRun[],
});
