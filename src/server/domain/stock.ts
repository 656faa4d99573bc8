/** The stock of codes: what is left, and adding to it. */
import { insertCodes, type ImportCounts } from '../store/code-import.js';
import { countCodes } from '../store/codes.js';
import { countTotals, type Totals } from '../store/runs.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { RequestError } from './request-error.js';

export interface Stock {
  rewards: { name: string; codes: number; given: number; held: number; left: number }[];
  totals: Totals;
}

export async function getStock({ campaign, store, now }: CampaignContext): Promise<Stock> {
  const counts = await countCodes(store.db, campaign.name, now());
  // A reward that was removed from the campaign file still has its codes.
  const names = new Set([...campaign.rewards.map(({ name }) => name), ...counts.map(({ reward }) => reward)]);
  const rewards = [...names].map((name) => {
    const { codes = 0, given = 0, held = 0 } = counts.find(({ reward }) => reward === name) ?? {};
    return { name, codes, given, held, left: codes - given - held };
  });
  return { rewards, totals: await countTotals(store.db, campaign.name) };
}

/** `source` is what the message calls the campaign. */
export function requireReward(campaign: Campaign, reward: string, source = campaign.name): void {
  const names = campaign.rewards.map(({ name }) => name);
  if (names.includes(reward)) return;
  throw new RequestError(
    'not-found',
    `${source} has no reward "${reward}". Its rewards are: ${names.join(', ') || 'none'}.`,
  );
}

/** Adds the codes that the campaign does not have yet. If `codes` throws, none is added. */
export async function addCodes(
  { campaign, store }: CampaignContext,
  reward: string,
  codes: AsyncIterable<string> | Iterable<string>,
): Promise<ImportCounts> {
  requireReward(campaign, reward);
  return insertCodes(store, campaign.name, reward, codes);
}
