/**
 * The tables, as the latest migration leaves them. Times are milliseconds since 1970.
 * A `player` is a browser's id, or a member's as people.ts writes it.
 */
import type { Generated, Kysely } from 'kysely';
import type { AdminEndpoint } from '../../protocol/admin.js';
import type { NoCodeReason } from '../../protocol/messages.js';

/** A run that was started. Its result turns it into a row of `runs`. */
export interface TicketTable {
  run_id: string;
  campaign: string;
  player: string;
  token_hash: string;
  game: string;
  revision: number;
  seed: string;
  /** JSON. */
  settings: string;
  issued_at: number;
}

/** Every run that was started, kept for good. Erasing its player leaves only the time. */
export interface StartTable {
  id: Generated<number>;
  campaign: string;
  player: string | null;
  /** For a member, the id of the browser that they used. */
  browser: string | null;
  started_at: number;
}

export interface RunTable {
  /** The order of arrival, which breaks ties. */
  id: Generated<number>;
  run_id: string;
  campaign: string;
  player: string;
  token_hash: string;
  issued_at: number;
  /** When its result arrived. */
  finished_at: number;
  /** The day it was played and that week's Monday, as 2027-03-01 in the campaign's time zone. */
  day: string;
  week: string;
  score: number;
  ticks: number;
  /** Why it ended; null for a stopped run, which is not ranked. */
  reason: string | null;
  /** JSON lists of names. */
  prizes: string;
  rewards: string;
  /** As first answered, so that the same result gets the same answer. */
  rank: number | null;
  /** JSON. */
  replay: string;
  disqualified_at: number | null;
}

/** Only players who gave a nickname. */
export interface PlayerTable {
  campaign: string;
  player: string;
  nickname: string;
}

/** Each player's best run of each period. Written only by bests.ts. */
export interface BestTable {
  campaign: string;
  /** `all`, `day:2027-03-03` or `week:2027-03-01`. */
  period: string;
  player: string;
  score: number;
  /** `runs.id`. */
  run: number;
}

/** How many rows of `bests` hold each score, so that a rank is a sum over scores and not a count of players. */
export interface TallyTable {
  campaign: string;
  period: string;
  score: number;
  players: number;
}

export interface LeadTable {
  id: Generated<number>;
  campaign: string;
  player: string;
  /** Trimmed, in lower case. */
  email: string | null;
  /** The email as it tells people apart: under a `form` it has no +tag. Null for a member, whom no email joins to others. */
  person_email: string | null;
  /** JSON: the wording in force and whether it was ticked, for each tick box. Null unless a `form` accepted the lead. */
  consents: string | null;
  /** JSON: text or a list of text for each name. */
  fields: string;
  fingerprint: string;
  created_at: number;
}

/** A code is unique in its campaign, and stays given when its claim is erased. */
export interface CodeTable {
  id: Generated<number>;
  campaign: string;
  reward: string;
  code: string;
  given_at: number | null;
  /** The player for whom it is held, or was last. */
  held_by: string | null;
  /** From then on anyone may have it. 0 where it is not held. */
  held_until: Generated<number>;
  /** The `period` of the claim for which it is held. */
  held_period: Generated<string>;
  /** For a reward with `release`: the moment at which it unlocked. Never a time to come. */
  unlocked_at: number | null;
}

/** The answer for one reward of one run: a code, or the reason for none. */
export interface ClaimTable {
  run_id: string;
  reward: string;
  campaign: string;
  player: string;
  email: string | null;
  /** As in `leads`. */
  person_email: string | null;
  /** In which the person may win the reward once, written as in `bests`. */
  period: string;
  code: string | null;
  /** `unconfirmed` waits for the link in a mail. */
  reason: NoCodeReason | 'unconfirmed' | null;
  claimed_at: number;
}

/** A browser whose data was erased. */
export interface ErasureTable {
  campaign: string;
  player_hash: string;
}

/** What a campaign's moments are drawn from. */
export interface SecretTable {
  campaign: string;
  secret: string;
}

/** A frozen list, and later its numbers. The picks follow from the two. */
export interface DrawTable {
  campaign: string;
  name: string;
  /** Between which times a run had to begin. */
  starts_at: number;
  ends_at: number;
  min_score: number;
  winners: number;
  reserves: number;
  source: string;
  opened_at: number;
  entry_count: number;
  sha256: string;
  /** JSON: the numbers of each source, as text. */
  numbers: string | null;
  drawn_at: number | null;
  /** A line for each entry. As one value, a million are written without holding up the players. */
  run_ids: string;
}

/** A webhook or a mail that has yet to arrive. It is deleted once it has. */
export interface OutboxTable {
  id: Generated<number>;
  campaign: string;
  /** The same at every try, and for every hook that gets the event. */
  event_id: string;
  channel: 'webhook' | 'email';
  /** A hook's URL, or an address without its +tag. */
  target: string;
  /** The event's type, or the mail's template. */
  type: string;
  /** JSON: a webhook's body, or what a mail's template needs. */
  payload: string;
  /** Whom it is about, so that erasing them finds it. A mail goes to `email`. */
  player: string | null;
  email: string | null;
  person_email: string | null;
  created_at: number;
  /** When to try next, or null after the last try. During a try, when another copy of the server may take over. */
  due_at: number | null;
  /** How many tries have failed, and the time and reason of the latest. */
  tries: Generated<number>;
  failed_at: number | null;
  error: string | null;
}

/** Kept for a day, to count the mails that an address got. */
export interface SentMailTable {
  event_id: string;
  campaign: string;
  /** As `outbox.target`. */
  mailbox: string;
  sent_at: number;
}

/** A hook that answered 410. */
export interface DisabledWebhookTable {
  campaign: string;
  url: string;
}

/** A link that was mailed to a winner, to prove that the address is theirs. */
export interface ConfirmationTable {
  token_hash: string;
  campaign: string;
  run_id: string;
  player: string;
  email: string;
  person_email: string | null;
  language: string;
  created_at: number;
  confirmed_at: number | null;
}

/** How many leads `retentionDays` has deleted, so that the total stays. */
export interface ExpiredLeadsTable {
  campaign: string;
  leads: number;
}

/** What happened in a quarter of an hour, which may have several rows. Written only by counters.ts. */
export interface CounterTable {
  id: Generated<number>;
  campaign: string;
  starts_at: number;
  starts: Generated<number>;
  finishes: Generated<number>;
  /** Players whose first result of the day this was, and whose first of all. */
  people: Generated<number>;
  new_people: Generated<number>;
  leads: Generated<number>;
  rewards: Generated<number>;
}

export interface AdminSessionTable {
  token_hash: string;
  expires_at: number;
}

/** Something that was done on the manager's page. It names no person. */
export interface AdminLogTable {
  id: Generated<number>;
  campaign: string;
  done_at: number;
  action: AdminEndpoint;
  text: string;
}

export interface Schema {
  counters: CounterTable;
  admin_sessions: AdminSessionTable;
  admin_log: AdminLogTable;
  starts: StartTable;
  tickets: TicketTable;
  runs: RunTable;
  players: PlayerTable;
  bests: BestTable;
  tallies: TallyTable;
  leads: LeadTable;
  codes: CodeTable;
  claims: ClaimTable;
  erasures: ErasureTable;
  secrets: SecretTable;
  draws: DrawTable;
  outbox: OutboxTable;
  sent_mails: SentMailTable;
  disabled_webhooks: DisabledWebhookTable;
  confirmations: ConfirmationTable;
  expired_leads: ExpiredLeadsTable;
}

/** The database, or a transaction in it. */
export type Db = Kysely<Schema>;

/** Runs one transaction, durable once it resolves. Inside it use only its argument: SQLite has one connection. */
export type Write = <Result>(work: (transaction: Db) => Promise<Result>) => Promise<Result>;

export type DialectName = 'sqlite' | 'postgres';
