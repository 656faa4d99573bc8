import type { LeaderboardResponse } from '../../protocol/messages.js';
import type { Period } from '../../protocol/periods.js';
import { periodKey } from '../store/bests.js';
import { ownEntry, topEntries } from '../store/rankings.js';
import { calendarOf } from './calendar.js';
import type { CampaignContext } from './context.js';

/** The best players of today, of this week or of all time. */
export async function getLeaderboard(
  { campaign, store, now }: CampaignContext,
  { period, limit, player }: { period: Period; limit: number; player?: string },
): Promise<LeaderboardResponse> {
  const key = periodKey(period, calendarOf(now(), campaign.timeZone));
  return {
    entries: await topEntries(store.db, campaign.name, key, limit),
    own: player ? await ownEntry(store.db, campaign.name, key, player) : null,
  };
}
