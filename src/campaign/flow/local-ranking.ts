/** The ranking of the runs on this device, in the shape that the server gives its own. */
import type { LocalRun } from '../client/saved.js';

export type Period = 'day' | 'week' | 'all';

export interface Entry {
  rank: number;
  nickname: string | null;
  score: number;
}

export interface Ranking {
  entries: Entry[];
  own: Entry | null;
}

const LONGEST_LIST = 100;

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
    (['day', 'week', 'all'] as const).flatMap((period) =>
      bestFirst(runs, period, run.at).slice(0, LONGEST_LIST),
    ),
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
): Ranking {
  const sorted = bestFirst(runs, period, now);
  const entries = sorted.map(({ score }, index) => ({ rank: index + 1, nickname, score }));
  return { entries: entries.slice(0, limit), own: entries[sorted.indexOf(runs.at(-1)!)] ?? null };
}
