/** The JSON of every request and response. Paths are under /campaigns/<name>. */
import type { Replay } from '../core/run.js';
import type { Period } from './periods.js';

/** What a player typed into the page's form, by field name. */
export type Lead = Record<string, string | string[]>;

/** A ticket authorises one run. Its token proves who holds it. */
export interface Ticket {
  runId: string;
  token: string;
}

/** POST /runs */
export interface RunRequest {
  player: string;
}

export interface RunResponse extends Ticket {
  seed: string;
  settings: Replay['settings'];
}

/** POST /runs/<runId>/result */
export interface ResultRequest {
  token: string;
  /** The server takes any number as `version`, so that it can say what is wrong with it. */
  replay: Omit<Replay, 'version'> & { version: number };
}

export interface ResultResponse {
  score: number;
  prizes: string[];
  /** The names of the rewards that the run earned. */
  rewards: string[];
  /** The player's all-time place, by their best run. Null for a stopped run. */
  rank: number | null;
}

/** POST /runs/<runId>/claim */
export interface ClaimRequest {
  token: string;
  nickname?: string | null;
  lead?: Lead | null;
}

export type NoCodeReason = 'sold-out' | 'already-claimed';

export interface ClaimedReward {
  name: string;
  code: string | null;
  /** Present when `code` is null. */
  reason?: NoCodeReason;
}

export interface ClaimResponse {
  rewards: ClaimedReward[];
}

/** POST /leads, which answers 204. */
export interface LeadRequest {
  player: string;
  lead: Lead;
}

/** GET /leaderboard, as query parameters. */
export interface LeaderboardRequest {
  period?: Period;
  limit?: number;
  player?: string;
}

export interface LeaderboardEntry {
  rank: number;
  nickname: string | null;
  score: number;
}

export interface LeaderboardResponse {
  entries: LeaderboardEntry[];
  /** The entry of the request's `player`, wherever it ranks. */
  own: LeaderboardEntry | null;
}
