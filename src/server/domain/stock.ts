/** The stock of codes: what is left, and adding to it. */
import type { RewardStock } from '../../protocol/admin.js';
import { insertCodes, type ImportCounts } from '../store/code-import.js';
import { countCodes, countGivenCodes } from '../store/codes.js';
import { countTotals, type Totals } from '../store/runs.js';
import { DAY_MS, isoTime } from './calendar.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { countStillToUnlock } from './moments.js';
import { RequestError } from './request-error.js';

const RATE_DAYS = 7;
/** Keeps the year to four digits. */
const LONGEST_FORECAST_DAYS = 1_000_000;

export interface Stock {
  rewards: { name: string; codes: number; given: number; held: number; left: number }[];
  totals: Totals;
}

async function countRewards({ campaign, store, now }: CampaignContext): Promise<Stock['rewards']> {
  const counts = await countCodes(store.db, campaign.name, now());
  // A reward that was removed from the campaign file still has its codes.
  const names = new Set([...campaign.rewards.map(({ name }) => name), ...counts.map(({ reward }) => reward)]);
  return [...names].map((name) => {
    const { codes = 0, given = 0, held = 0 } = counts.find(({ reward }) => reward === name) ?? {};
    return { name, codes, given, held, left: codes - given - held };
  });
}

export const getStock = async (context: CampaignContext): Promise<Stock> => ({
  rewards: await countRewards(context),
  totals: await countTotals(context.store.db, context.campaign.name),
});

/** The stock, with when it runs out if codes go on being given as they were lately. */
export async function forecastStock(context: CampaignContext): Promise<RewardStock[]> {
  const now = context.now();
  const since = now - RATE_DAYS * DAY_MS;
  const given = await countGivenCodes(context.store.db, context.campaign.name, since);
  return (await countRewards(context)).map((stock) => {
    const { first = now, recent = 0 } = given.find(({ reward }) => reward === stock.name) ?? {};
    // A few minutes say little about a day, so the rate is never taken over less than one.
    const perDay = recent / Math.max(1, (now - Math.max(first, since)) / DAY_MS);
    const runsOutAt =
      perDay && stock.left
        ? isoTime(now + Math.min(stock.left / perDay, LONGEST_FORECAST_DAYS) * DAY_MS)
        : null;
    const { release } = context.campaign.rewards.find(({ name }) => name === stock.name) ?? {};
    const stillToUnlock = release && countStillToUnlock({ ...context.campaign, release }, now);
    return { ...stock, perDay, runsOutAt, stillToUnlock };
  });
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
