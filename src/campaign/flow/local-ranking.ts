/** The ranking of the runs on this device, in the shape that the server gives its own. */
import { LONGEST_LEADERBOARD } from '../../protocol/limits.js';
import type { LeaderboardResponse } from '../../protocol/messages.js';
import { PERIODS, type Period } from '../../protocol/periods.js';
import type { LocalRun } from '../client/saved.js';

function bestFirst(runs: readonly LocalRun[], period: Period, now: number): LocalRun[] {
  const since = new Date(now);
  since.setHours(0, 0, 0, 0);
  if (period === 'week') since.setDate(since.getDate() - ((since.getDay() + 6) % 7));
  return runs
    .filter(({ at }) => period === 'all' || at >= since.getTime())
    .sort((a, b) => b.score - a.score || a.at - b.at);
}

/** Adds a run, and drops those that no list could show any more. */
export function withRun(runs: readonly LocalRun[], run: LocalRun): LocalRun[] {
  const shown = new Set(
    PERIODS.flatMap((period) => bestFirst(runs, period, run.at).slice(0, LONGEST_LEADERBOARD)),
  );
  return [...runs.filter((each) => shown.has(each)), run];
}

/** Every run here is the player's, so `own` is the latest. */
export function rankRuns(
  runs: readonly LocalRun[],
  nickname: string | null,
  period: Period,
  limit: number,
  now: number,
): LeaderboardResponse {
  const sorted = bestFirst(runs, period, now);
  const entries = sorted.map(({ score }, index) => ({ rank: index + 1, nickname, score }));
  return { entries: entries.slice(0, limit), own: entries[sorted.indexOf(runs.at(-1)!)] ?? null };
}
