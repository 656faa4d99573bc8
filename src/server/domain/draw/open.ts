/** Freezes who takes part in a draw, before its numbers are known. */
import { findEntrants, insertDraw, type StoredDraw } from '../../store/draws.js';
import { readDate } from '../calendar.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';
import { entryOf, hashOfList, MAX_PICKS } from './certificate.js';

/** It becomes part of file names. */
const NAME = /^[a-z0-9][\w-]{0,63}$/i;
const MAX_SOURCE_LENGTH = 1000;

/** As a person typed them. */
export type DrawTerms = Partial<
  Record<'from' | 'to' | 'minScore' | 'winners' | 'reserves' | 'source', string>
>;

function refuse(message: string): never {
  throw new RequestError('bad-request', message);
}

function readCount(label: string, text: string | undefined, min: number, max: number): number {
  const count = /^\d+$/.test(text?.trim() ?? '') ? Number(text) : NaN;
  return count >= min && count <= max
    ? count
    : refuse(`${label} must be a whole number from ${min} to ${max}.`);
}

function readDates({ from = '', to = '' }: DrawTerms, timeZone: string): [number, number] {
  const [start, end] = [readDate(from, timeZone, 'opening'), readDate(to, timeZone, 'closing')];
  for (const [label, time] of Object.entries({ from: start, to: end }))
    if (Number.isNaN(time)) refuse(`"${label}" must be a date, such as 2027-03-01 or 2027-03-01T09:00.`);
  return end > start ? [start, end] : refuse('"to" must be after "from".');
}

/** Where `to` is still to come, the draw's dates end now. Its `ends_at` then equals its `opened_at`. */
export async function openDraw(
  { campaign, store, now }: CampaignContext,
  name: string,
  terms: DrawTerms,
): Promise<StoredDraw> {
  if (!NAME.test(name))
    refuse("A draw's name is up to 64 letters, digits, dashes and underscores, as week-1.");
  const [start, end] = readDates(terms, campaign.timeZone);
  const winners = readCount('"winners"', terms.winners, 1, MAX_PICKS);
  const reserves = readCount('"reserves"', terms.reserves ?? '0', 0, MAX_PICKS - winners);
  const source = terms.source?.trim() ?? '';
  if (!source || source.length > MAX_SOURCE_LENGTH)
    refuse(`"source" must name the public numbers to come, in up to ${MAX_SOURCE_LENGTH} characters.`);
  const openedAt = now();
  const conditions = {
    campaign: campaign.name,
    starts_at: start,
    ends_at: Math.min(end, openedAt),
    min_score: readCount('The lowest score', terms.minScore ?? '0', 0, Number.MAX_SAFE_INTEGER),
  };

  // In the order of the entries, so that the list does not tell who played first.
  const entrants = (await findEntrants(store.db, conditions))
    .map((runId) => ({ runId, entry: entryOf(runId) }))
    .sort((one, other) => (one.entry < other.entry ? -1 : 1));
  if (entrants.length < winners + reserves)
    refuse(`Winners and reserves come to ${winners + reserves}, and the entries only to ${entrants.length}.`);
  const draw: StoredDraw = {
    ...conditions,
    name,
    winners,
    reserves,
    source,
    opened_at: openedAt,
    entry_count: entrants.length,
    sha256: hashOfList(entrants.map(({ entry }) => entry)),
    run_ids: entrants.map(({ runId }) => runId).join('\n'),
    numbers: null,
    drawn_at: null,
  };
  if (await store.write((transaction) => insertDraw(transaction, draw))) return draw;
  return refuse(`There is already a draw named ${name}, and its list cannot be changed.`);
}
