/** What a pop-up remembers of a visitor, and whether that lets it open by itself. */
import { attempt } from '../../browser/scope.js';

const VERSION = 1;
const DAY_MS = 86_400_000;

/** The names of these fields are stored, so they never change. */
export interface Saved {
  version?: number;
  /** When it last opened, in milliseconds since 1970. */
  openedAt?: number;
  /** The form was submitted, in a campaign that itself keeps nothing. */
  lead?: 'sent';
}

const keyOf = (name: string): string => `arcade-elements:popup:${name}`;

/** Anything on the origin can write under our keys. */
const read = (storage: Storage, key: string): Saved =>
  ({ ...attempt(() => JSON.parse(storage.getItem(key)!)) }) as Saved;

export function updateSaved(storage: Storage, name: string, change: Saved): void {
  const saved = read(storage, keyOf(name));
  // A newer release on the same site owns what it wrote.
  if (Number(saved.version) > VERSION) return;
  const { openedAt, lead } = { ...saved, ...change };
  storage.setItem(keyOf(name), JSON.stringify({ version: VERSION, openedAt, lead }));
}

/** A campaign has a record with and without a server, and for each member. Its form may be on another page. */
function hasCampaignLead(storage: Storage, campaign: string): boolean {
  const prefix = `arcade-elements:campaign:${campaign}`;
  return Object.keys(storage).some(
    (key) => key.replace(/(:served)?(:member:.*)?$/, '') === prefix && read(storage, key).lead === 'sent',
  );
}

export interface Rule {
  name: string;
  everyDays: number;
  /** The name of the campaign inside, if there is one. */
  campaign: string | undefined;
}

export function isDue(storage: Storage, { name, everyDays, campaign }: Rule, now: number): boolean {
  const { openedAt, lead } = read(storage, keyOf(name));
  if (lead === 'sent' || (campaign !== undefined && hasCampaignLead(storage, campaign))) return false;
  // A time far ahead comes from a clock that was wrong.
  return typeof openedAt !== 'number' || Math.abs(now - openedAt) >= everyDays * DAY_MS;
}
