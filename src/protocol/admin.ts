/**
 * The API behind the manager's page. Times are ISO 8601 in UTC, and a day is 2027-03-01 in the campaign's time zone.
 * A refusal is an `ErrorResponse` whose `message` is for the manager. 401 means no session, or a wrong password.
 */
import type { Replay } from '../core/run.js';
import type { Period } from './periods.js';

export const ADMIN_PATH = '/admin';
export const ADMIN_API_PATH = `${ADMIN_PATH}/api`;

/** Paths are under `ADMIN_API_PATH`. A GET's request is its query, and any other's is its JSON body. */
export const ADMIN_ENDPOINTS = {
  logIn: { method: 'POST', path: '/login' },
  logOut: { method: 'POST', path: '/logout' },
  campaign: { method: 'GET', path: '/campaign' },
  overview: { method: 'GET', path: '/overview' },
  stock: { method: 'GET', path: '/stock' },
  /** For these two the request is the query, and the body is the file's bytes. */
  previewCodes: { method: 'POST', path: '/codes/preview' },
  addCodes: { method: 'POST', path: '/codes' },
  ranking: { method: 'GET', path: '/ranking' },
  replay: { method: 'GET', path: '/replay' },
  disqualify: { method: 'POST', path: '/disqualify' },
  /** A POST, so that no address gets into a proxy's log. */
  searchLeads: { method: 'POST', path: '/leads/search' },
  erase: { method: 'POST', path: '/erase' },
  exportLeads: { method: 'GET', path: '/leads.csv' },
  exportResults: { method: 'GET', path: '/results.csv' },
  draws: { method: 'GET', path: '/draws' },
  openDraw: { method: 'POST', path: '/draws/open' },
  runDraw: { method: 'POST', path: '/draws/run' },
  drawFile: { method: 'GET', path: '/draws/file' },
  deliveries: { method: 'GET', path: '/deliveries' },
  retryDelivery: { method: 'POST', path: '/deliveries/retry' },
  log: { method: 'GET', path: '/log' },
} as const;

export type AdminEndpoint = keyof typeof ADMIN_ENDPOINTS;

type Empty = Record<string, never>;
/** A file to download, for which a plain link will do. */
type Download = never;

export interface AdminMessages {
  logIn: { request: { password: string }; response: CampaignSummary };
  logOut: { request: Empty; response: Empty };
  campaign: { request: Empty; response: CampaignSummary };
  overview: { request: { day?: string }; response: Overview };
  stock: { request: Empty; response: { rewards: RewardStock[] } };
  previewCodes: { request: CodeFileRequest; response: CodePreview };
  addCodes: { request: CodeFileRequest; response: { added: number; repeated: number; existing: number } };
  /** `day` picks the day or the week, and is today by default. `limit` is at most 100, and 50 by default. */
  ranking: { request: { period?: Period; day?: string; limit?: number }; response: { entries: RankedRun[] } };
  replay: { request: { runId: string }; response: Replay };
  /** The codes that the run was given stay spent. */
  disqualify: { request: { runId: string }; response: { score: number; codes: GivenCode[] } };
  /** Newest first. `before` is the `next` of the page before. */
  searchLeads: { request: { text?: string; before?: number }; response: Page<'leads', FoundLead> };
  /** `person` is an email, a member's `sub` or a player id. */
  erase: { request: { person: string }; response: ErasedCounts };
  exportLeads: { request: Empty; response: Download };
  exportResults: { request: Empty; response: Download };
  draws: { request: Empty; response: { draws: Draw[] } };
  openDraw: { request: DrawRequest; response: Draw };
  /** `numbers` has each source's numbers as typed, such as "2 5 12". */
  runDraw: { request: { name: string; numbers: string[] }; response: Draw };
  /** `file` is the name of one of the draw's `files`. */
  drawFile: { request: { name: string; file: string }; response: Download };
  deliveries: { request: Empty; response: { deliveries: FailedDelivery[] } };
  retryDelivery: { request: { id: string }; response: Empty };
  log: { request: { before?: number }; response: Page<'entries', LogEntry> };
}

export type AdminRequest<Name extends AdminEndpoint> = AdminMessages[Name]['request'];
export type AdminResponse<Name extends AdminEndpoint> = AdminMessages[Name]['response'];

/** `next` is null on the last page. */
type Page<Key extends string, Item> = Record<Key, Item[]> & { next: number | null };

export interface CampaignSummary {
  name: string;
  /** The game's tag. */
  game: string;
  timeZone: string;
  today: string;
  state: 'open' | 'not-open' | 'closed';
  startsAt: string | null;
  endsAt: string | null;
  rewards: string[];
}

/** Erasing a person lowers none of these. */
export interface Counts {
  /** Runs begun, abandoned ones too. */
  starts: number;
  /** Verified results, stopped and disqualified ones too: the rows of the results' export. */
  finishes: number;
  /** Different members and browsers with a result. In an hour, those whose first result of the day came then. */
  people: number;
  /** The rows of the leads' export. */
  leads: number;
  /** Codes given. */
  rewards: number;
}

export interface Overview {
  totals: Counts;
  /** Every day from the first with a count until today or the campaign's end, oldest first. */
  days: (Counts & { day: string })[];
  /** The day that was asked for, or today. */
  day: string;
  /** That day's hours: 23 or 25 when the clocks change. `hour` is the local time, as 09:00. */
  hours: (Counts & { hour: string; startsAt: string })[];
  /** Webhooks and mails that have failed and not arrived since. */
  failedDeliveries: number;
}

export interface RewardStock {
  name: string;
  codes: number;
  given: number;
  held: number;
  left: number;
  /** Codes given a day, over the last seven days or since the first was given, but over one day at least. */
  perDay: number;
  /** When none will be left at that rate, which may be after the campaign's end. Null with no rate, or none left. */
  runsOutAt: string | null;
  /** For a reward with a `release`, about how many more codes its schedule needs until the campaign's end. */
  stillToUnlock?: number;
}

export interface CodeFileRequest {
  reward: string;
  /** A heading, or a number counted from 1. */
  column?: string;
  noHeader?: boolean;
  ignoreStatus?: boolean;
}

/** `items` has them all, or of a long list the first three and the last three. */
export interface Sample<Item> {
  count: number;
  items: Item[];
}

export interface CodePreview {
  /** The heading in quotes, or the number. */
  column: string;
  /** The different codes that would be added. */
  codes: Sample<string>;
  /** Those that the campaign already has, for any reward. */
  existing: Sample<string>;
  repeated: number;
  /** Marked as used, expired or inactive, by the cell in `reason`. */
  spent: Sample<{ code: string; reason: string }>;
  /** Titles, headings and totals. */
  otherRows: Sample<{ line: number; text: string }>;
}

export interface GivenCode {
  reward: string;
  code: string;
}

export interface RankedRun {
  rank: number;
  runId: string;
  nickname: string | null;
  email: string | null;
  score: number;
  seconds: number;
  finishedAt: string;
}

export interface FoundLead {
  id: number;
  submittedAt: string;
  email: string | null;
  /** What `erase` takes: the member's `sub`, else the email, else the player id. */
  person: string;
  nickname: string | null;
  bestScore: number | null;
  /** As `box: 0001, five-off: 0002`. */
  codes: string | null;
  fields: Record<string, string | string[]>;
  consents: Record<string, { given: boolean; wording: string }>;
}

export interface ErasedCounts {
  leads: number;
  runs: number;
  /** `codes` stay spent. `leads` and `runs` are other people's, in a browser that they shared. */
  kept: { codes: number; leads: number; runs: number };
}

export interface DrawRequest {
  name: string;
  /** A day, or a local time as 2027-03-01T09:00. `to` includes its day. */
  from: string;
  to: string;
  minScore?: number | string;
  winners: number | string;
  reserves?: number | string;
  source: string;
}

export interface Draw {
  name: string;
  from: string;
  to: string;
  minScore: number;
  winners: number;
  reserves: number;
  source: string;
  openedAt: string;
  entryCount: number;
  sha256: string;
  /** Both are null until it is run. */
  numbers: string[] | null;
  drawnAt: string | null;
  /** A public file holds no personal data. */
  files: { name: string; isPublic: boolean }[];
}

export interface FailedDelivery {
  id: string;
  kind: 'webhook' | 'email';
  /** The event's type, or the kind of mail. */
  type: string;
  /** The hook's URL, or the address. */
  target: string;
  createdAt: string;
  attempts: number;
  /** Why the last try failed. */
  error: string;
  /** Null once it is no longer tried by itself. */
  nextAttemptAt: string | null;
}

export interface LogEntry {
  id: number;
  at: string;
  action: AdminEndpoint;
  /** An English sentence, which never names a person. */
  text: string;
}
