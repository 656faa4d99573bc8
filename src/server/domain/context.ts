import type { ResultRequest, ResultResponse } from '../../protocol/messages.js';
import type { Verdict } from '../../rules.js';
import type { Store } from '../store/database.js';
import type { TicketTable } from '../store/schema.js';
import type { Campaign } from './campaign-file.js';
import type { TextsFor } from './mail/texts.js';

/** The first argument of the domain's functions, whether a route or a command calls them. */
export interface CampaignContext {
  campaign: Campaign;
  store: Store;
  /** Milliseconds since 1970. */
  now(): number;
  /** What members' tokens are signed with. Only a running server has it. */
  identityKey?: Uint8Array;
  /** The words of mails, for a campaign with `email`. Only a running server has them. */
  mailTexts?: TextsFor;
}

export interface Verifier {
  verify(replay: ResultRequest['replay']): Promise<Verdict>;
}

export type ReadTicket = (runId: string) => Promise<TicketTable | undefined>;

export interface VerifiedRun {
  ticket: TicketTable;
  replay: ResultRequest['replay'];
  outcome: Extract<Verdict, { valid: true }>;
}

/** Answers once the run is on the disk, or with nothing where another request spent its ticket first. */
export type SaveRun = (verified: Promise<VerifiedRun>) => Promise<ResultResponse | undefined>;

/** A running server can also verify replays, and store their runs. */
export interface ServerContext extends CampaignContext {
  verifier: Verifier;
  readTicket?: ReadTicket;
  saveRun: SaveRun;
}

/** Passes the items of a long job through, so that the caller can show how far it is. */
export type Progress = <Item>(items: AsyncIterable<Item>) => AsyncIterable<Item>;
