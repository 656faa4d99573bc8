/** What a campaign remembers of its player. The names of these fields are stored, so they never change. */
import { isRecord } from '../../core/math.js';
import type { Replay } from '../../core/run.js';
import type { Ticket } from '../../protocol/messages.js';

export const SAVED_VERSION = 1;

/** A run that the server has not finished with. The first release dropped the replay once the result was accepted. */
export interface PendingRun extends Ticket {
  replay?: Replay;
  /** The replay is of a run that has taken a prize and is still being played, so it is not sent yet. */
  isInPlay?: true;
  /** The rewards that its claim should bring. Absent until the result is accepted. */
  expected?: string[];
  /** Until when their codes are certain to be held, in milliseconds since 1970. */
  heldUntil?: number;
  /** It was played by someone who has since been forgotten. Its result is sent, and nothing is claimed or shown. */
  isFormer?: true;
}

export interface WonReward {
  /** From the server. Absent until claimed, and null where it gave a `reason` instead. */
  code?: string | null;
  reason?: string;
  /** The server's own words, where the code goes by mail. */
  message?: string;
  /** When the server gave this code or reason, in milliseconds since 1970. */
  at?: number;
  /** The codes of other days or weeks, newest first. */
  earlier?: string[];
  /** It has been shown before, and so counted in analytics. */
  seen?: boolean;
  /** The run that won it, kept while it is sold out or unconfirmed, to ask again. */
  run?: PendingRun;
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
  /** The prizes that the server left out of the last run. */
  missingPrizes?: string[];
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
  missingPrizes: Array.isArray(stored.missingPrizes) ? stored.missingPrizes : undefined,
  rewards: Object.fromEntries(
    Object.entries(isRecord(stored.rewards) ? stored.rewards : {}).filter(([, won]) => isRecord(won)),
  ) as Saved['rewards'],
  runs: recordsIn(stored.runs).filter(
    ({ score, at }) => Number.isFinite(score) && Number.isFinite(at),
  ) as unknown as LocalRun[],
  errands: recordsIn(stored.errands).filter(
    ({ runId, token, expected = [] }) => runId && token && Array.isArray(expected),
  ) as unknown as PendingRun[],
});
