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

/** Whether the server's dates let a run begin. */
export type CampaignState = 'open' | 'not-open' | 'closed';

/** Part of the answers that a page gets at Play. */
export interface ErasureNotice {
  /**
   * Present when the request's `player` was erased. The page then forgets all that it saved (id, form, nickname, runs
   * and codes), and goes on as a new visitor with a new id. A ticket that came with this belongs to the old id: ask again.
   */
  erased?: true;
}

/** GET /status, as query parameters. */
export interface StatusRequest {
  player?: string;
}

export interface StatusResponse extends ErasureNotice {
  state: CampaignState;
  /** Every reward of the campaign. A code that is held, for whomever, is not available. It may be again later. */
  rewards: { name: string; available: boolean }[];
}

/** POST /runs */
export interface RunRequest {
  player: string;
}

export interface RunResponse extends Ticket, ErasureNotice {
  seed: string;
  settings: Replay['settings'];
}

/** POST /runs/<runId>/result */
export interface ResultRequest {
  token: string;
  /** The server takes any number as `version`, so that it can say what is wrong with it. */
  replay: Omit<Replay, 'version'> & { version: number };
}

export type NoCodeReason = 'sold-out' | 'already-claimed';

export interface UnavailableReward {
  name: string;
  /** `disqualified` comes only when a result is sent again. A later server may add reasons. */
  reason: NoCodeReason | 'disqualified';
}

/** Sent again, a result has the same score, prizes and `rewards`, and `unavailable` says what is true by then. */
export interface ResultResponse {
  score: number;
  prizes: string[];
  /** The names of the rewards that the run earned, the unavailable ones included. */
  rewards: string[];
  /** Those of `rewards` that have no code held or given for this run. The first release's server leaves it out. */
  unavailable?: UnavailableReward[];
  /** The player's all-time place, by their best run. Null for a stopped or disqualified run. */
  rank: number | null;
}

/**
 * POST /runs/<runId>/claim. Any claim may give codes, also one that is sent for its nickname.
 * Sent again, it gives the same codes, and tries again for what was `sold-out`, unless all it brings is a new nickname.
 */
export interface ClaimRequest {
  token: string;
  nickname?: string | null;
  lead?: Lead | null;
}

export interface ClaimedReward {
  name: string;
  code: string | null;
  /** Present when `code` is null. */
  reason?: NoCodeReason;
}

export interface ClaimResponse {
  rewards: ClaimedReward[];
}

/** POST /leads, which answers 204. Outside the dates it is refused as `closed` or `not-open`, unless the player began a run. */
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
