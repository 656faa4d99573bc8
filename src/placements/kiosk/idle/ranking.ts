/** Today's best scores: the server's, or without one this device's. */
import { requestJson, type Transport } from '../../../campaign/client/request.js';
import type { LocalRun } from '../../../campaign/client/saved.js';
import { attempt } from '../../../browser/scope.js';
import type { LeaderboardResponse } from '../../../protocol/messages.js';

const RANKING_ROWS = 7;

const SCORES_VERSION = 1;

/** A run on this device has no name, and is shown by its time. */
export interface RankingRow {
  score: number;
  nickname?: string | null;
  at?: number;
}

export interface Ranking {
  addScore(score: number): void;
  /** Empty where the server cannot be reached, since an old list may no longer be true. */
  today(): Promise<RankingRow[]>;
}

export function createRanking(
  transport: Transport,
  campaign: { name: string; endpoint: string },
  getStorage: () => Storage | undefined,
): Ranking {
  const { clock } = transport;
  let memory: LocalRun[] | undefined;

  const key = (): string => `arcade-elements:kiosk:scores:${campaign.name}`;
  const read = (): { version?: number; runs: LocalRun[] } | undefined =>
    attempt(() => JSON.parse(getStorage()!.getItem(key())!));

  function runsOfToday(): LocalRun[] {
    const midnight = new Date(clock.now()).setHours(0, 0, 0, 0);
    const stored = read();
    const runs = memory ?? (stored?.version === SCORES_VERSION ? stored.runs : []);
    return attempt(() => runs.filter(({ score, at }) => Number.isFinite(score) && at >= midnight)) ?? [];
  }

  return {
    addScore(score): void {
      if (campaign.endpoint || !score) return;
      // The sort is stable, so the earlier run wins a tie.
      const runs = [...runsOfToday(), { score, at: clock.now() }].sort(
        (one, other) => other.score - one.score,
      );
      memory = runs.slice(0, RANKING_ROWS);
      // A newer release on the same site owns what it wrote.
      if (Number(read()?.version) > SCORES_VERSION) return;
      attempt(() => getStorage()?.setItem(key(), JSON.stringify({ version: SCORES_VERSION, runs: memory })));
    },
    async today(): Promise<RankingRow[]> {
      const { endpoint } = campaign;
      if (!endpoint) return runsOfToday();
      const path = `/leaderboard?period=day&limit=${RANKING_ROWS}`;
      return requestJson<LeaderboardResponse>({ ...transport, settings: { endpoint } }, path)
        .then(({ entries }) => [...entries])
        .catch(() => []);
    },
  };
}
