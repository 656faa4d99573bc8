import type { LeaderboardResponse } from '../../protocol/messages.js';
import type { Period } from '../../protocol/periods.js';
import { periodKey } from '../store/bests.js';
import { ownEntry, topEntries } from '../store/rankings.js';
import { calendarOf } from './calendar.js';
import type { CampaignContext } from './context.js';
import { checkToken } from './identity.js';

/** The best players of today, of this week or of all time. */
export async function getLeaderboard(
  context: CampaignContext,
  { period, limit, player: browser }: { period: Period; limit: number; player?: string },
  playerToken?: string,
): Promise<LeaderboardResponse> {
  const { campaign, store, now } = context;
  const player = (await checkToken(context, playerToken)).member ?? browser;
  const key = periodKey(period, calendarOf(now(), campaign.timeZone));
  return {
    entries: await topEntries(store.db, campaign.name, key, limit),
    own: player ? await ownEntry(store.db, campaign.name, key, player) : null,
  };
}
