/** Gives a frozen draw its numbers, once. */
import { findDraw, saveNumbers, type StoredDraw } from '../../store/draws.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';
import { readNumbers } from './selection.js';

const MAX_SOURCES = 20;

export async function getDraw({ campaign, store }: CampaignContext, name: string): Promise<StoredDraw> {
  const draw = await findDraw(store.db, campaign.name, name);
  if (!draw) throw new RequestError('not-found', `${campaign.name} has no draw named ${name}.`);
  return draw;
}

/** `sources` has the numbers of each public source, in the order that was announced. */
export async function runDraw(
  context: CampaignContext,
  name: string,
  sources: string[],
): Promise<StoredDraw> {
  if (!sources.length || sources.length > MAX_SOURCES)
    throw new RequestError('bad-request', `Give the numbers of 1 to ${MAX_SOURCES} sources.`);
  const numbers = JSON.stringify(sources.map((source) => readNumbers(source).join(' ')));
  const draw = { ...(await getDraw(context, name)), numbers, drawn_at: context.now() };
  if (await context.store.write((transaction) => saveNumbers(transaction, draw))) return draw;
  throw new RequestError('bad-request', `The draw ${name} has already been run, and is run only once.`);
}
