/**
 * The JSON of every request and response. Paths are under /campaigns/<name>.
 *
 * A member's page adds `Authorization: Bearer <player-token>` to any request, and still sends its `player`.
 * Only POST /runs and POST /leads are refused as `bad-identity`. A result and a claim belong to whoever took the ticket,
 * so a token that expires during a run loses nothing.
 */
import type { PrizeName } from '../core/prizes.js';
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
   * A member's ticket is still good, and has used a play: keep it.
   */
  erased?: true;
}

export interface RewardStatus {
  name: string;
  /** Codes that have yet to unlock count, so that asking does not give away the moment. */
  available: boolean;
  /** Present where one person may win it again each day or week. */
  per?: 'day' | 'week';
}

/** GET /status, as query parameters. */
export interface StatusRequest {
  player?: string;
}

/** Part of the status and of a ticket, where the campaign limits plays. */
export interface PlaysNotice {
  /** How many more runs the person may start for now. A ticket's own run is already taken off, so prefer its figure. */
  playsLeft?: number;
  /** Present when `playsLeft` is 0: when there will be more, in ISO 8601. Null for never. */
  nextPlayAt?: string | null;
}

export interface StatusResponse extends ErasureNotice, PlaysNotice {
  state: CampaignState;
  /** Every reward of the campaign. A code that is held, for whomever, is not available. It may be again later. */
  rewards: RewardStatus[];
  /** Present when a run or a lead would be refused as `bad-identity`. There is then no `playsLeft`. */
  signIn?: true;
  /** The wording of each tick box by its field's name, where the campaign has any. A lead is stored with this wording. */
  consents?: Record<string, string>;
}

/** POST /runs. It may be refused as `bad-identity` or `no-plays-left`. */
export interface RunRequest {
  player: string;
}

export interface RunResponse extends Ticket, ErasureNotice, PlaysNotice {
  seed: string;
  settings: Replay['settings'];
  /** The prizes that `settings` leaves out only until their next code unlocks. They have not sold out. */
  lockedPrizes?: PrizeName[];
}

/** POST /runs/<runId>/result */
export interface ResultRequest {
  token: string;
  /** The server takes any number as `version`, so that it can say what is wrong with it. */
  replay: Omit<Replay, 'version'> & { version: number };
}

/** `not-now`: no code was unlocked when the result arrived. That is final for the run, and a later run may win one. */
export type NoCodeReason = 'sold-out' | 'already-claimed' | 'not-now';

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
 * `lead-required` and `bad-lead` change nothing, and leave the run and its holds standing: send the form, and claim again.
 * A run with no code to get needs no lead.
 */
export interface ClaimRequest {
  token: string;
  nickname?: string | null;
  lead?: Lead | null;
  /** The page's language tag, for mails and for each `message`. */
  language?: string;
}

export interface ClaimedReward {
  name: string;
  /** Null where there is none to give. Absent where it goes by mail only: `unconfirmed`, and later `emailed`. */
  code?: string | null;
  /** Present when there is no `code`. */
  reason?: NoCodeReason | 'unconfirmed' | 'emailed';
  /** What to tell the player about a mail, in their language. */
  message?: string;
}

export interface ClaimResponse {
  rewards: ClaimedReward[];
}

/**
 * POST /leads, which answers 204. Outside the dates it is refused as `closed` or `not-open`, unless the player began a run.
 * It may also be refused as `bad-lead` or `bad-identity`.
 */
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
  /** The entry of the request's member, or else its `player`, wherever it ranks. */
  own: LeaderboardEntry | null;
}
