/** The ranking as a manager sees it, with the run behind each place. */
import { ticksToMs } from '../../../core/math.js';
import type { RankedRun } from '../../../protocol/admin.js';
import type { Period } from '../../../protocol/periods.js';
import { periodKey } from '../../store/bests.js';
import { readTopRuns } from '../../store/exports.js';
import { calendarOf, isoTime } from '../calendar.js';
import type { CampaignContext } from '../context.js';
import { readDay } from './overview.js';

export async function getRanking(
  context: CampaignContext,
  { period, day, limit }: { period: Period; day?: string; limit: number },
): Promise<RankedRun[]> {
  const { campaign, store } = context;
  const key = periodKey(period, calendarOf(readDay(context, day), campaign.timeZone));
  return (await readTopRuns(store.db, campaign.name, key, limit)).map((run, index) => ({
    rank: index + 1,
    runId: run.run_id,
    nickname: run.nickname,
    email: run.email,
    score: run.score,
    seconds: ticksToMs(run.ticks) / 1000,
    finishedAt: isoTime(run.finished_at),
  }));
}
