/** Keeps each player's best run of each period, and the tallies that count them. */
import { sql, type Selectable } from 'kysely';
import { PERIODS, type Period } from '../../protocol/periods.js';
import { insertRows, isAmong } from './lists.js';
import { lock } from './locks.js';
import type { BestTable, Db, RunTable, TallyTable } from './schema.js';

type RankedRun = Pick<Selectable<RunTable>, 'id' | 'campaign' | 'player' | 'score' | 'day' | 'week'>;

export const periodKey = (period: Period, calendar: { day: string; week: string }): string =>
  period === 'all' ? period : `${period}:${calendar[period]}`;

const entriesOf = (run: RankedRun): BestTable[] =>
  PERIODS.map((period) => ({
    campaign: run.campaign,
    period: periodKey(period, run),
    player: run.player,
    score: run.score,
    run: run.id,
  }));

/** Takes `former` bests out of the tallies, and stores and counts `next`. */
async function replace(transaction: Db, former: BestTable[], next: BestTable[]): Promise<void> {
  if (next.length) {
    await insertRows(transaction, 'bests', next)
      .onConflict((conflict) =>
        conflict
          .columns(['campaign', 'player', 'period'])
          .doUpdateSet({ score: sql`excluded.score`, run: sql`excluded.run` }),
      )
      .execute();
  }
  const tallies = new Map<string, TallyTable>();
  function count({ campaign, period, score }: BestTable, change: number): void {
    const key = `${period} ${score}`;
    tallies.set(key, { campaign, period, score, players: (tallies.get(key)?.players ?? 0) + change });
  }
  for (const best of former) count(best, -1);
  for (const best of next) count(best, 1);
  // Every transaction locks tallies in the same order, so none can deadlock.
  const changes = [...tallies.values()]
    .filter(({ players }) => players)
    .sort((one, other) =>
      one.period === other.period ? one.score - other.score : one.period < other.period ? -1 : 1,
    );
  if (!changes.length) return;
  await insertRows(transaction, 'tallies', changes)
    .onConflict((conflict) =>
      conflict
        .columns(['campaign', 'period', 'score'])
        .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
    )
    .execute();
}

const keyOf = ({ period, player }: BestTable): string => `${period} ${player}`;

/**
 * Ranks new runs wherever they beat their players' bests, and returns those players' all-time bests.
 * Each run is another player's, and the caller holds their locks.
 */
export async function rankRuns(transaction: Db, campaign: string, runs: RankedRun[]): Promise<BestTable[]> {
  const players = runs.map(({ player }) => player);
  // With the periods in the query, a planner may read a whole ranking in place of these players' few rows.
  const bests = await transaction
    .selectFrom('bests')
    .selectAll()
    .where('campaign', '=', campaign)
    .where(isAmong(transaction, 'player', players))
    .execute();
  const current = new Map(bests.map((best) => [keyOf(best), best]));
  const better = runs
    .flatMap(entriesOf)
    .filter((entry) => entry.score > (current.get(keyOf(entry))?.score ?? -Infinity));
  const beaten = better.flatMap((entry) => current.get(keyOf(entry)) ?? []);
  await replace(transaction, beaten, better);
  for (const entry of better) current.set(keyOf(entry), entry);
  return [...current.values()].filter(({ period }) => period === 'all');
}

/** Rebuilds a player's bests from their runs. Call it in the transaction that disqualified or erased one. */
export async function recomputeBests(transaction: Db, campaign: string, player: string): Promise<void> {
  await lock(transaction, campaign, 'player', player);
  const runs = await transaction
    .selectFrom('runs')
    .select(['id', 'campaign', 'player', 'score', 'day', 'week'])
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('reason', 'is not', null)
    .where('disqualified_at', 'is', null)
    .orderBy('score', 'desc')
    .orderBy('id')
    .execute();
  const bests = new Map<string, BestTable>();
  for (const entry of runs.flatMap(entriesOf)) if (!bests.has(entry.period)) bests.set(entry.period, entry);
  const former = await transaction
    .deleteFrom('bests')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .returningAll()
    .execute();
  await replace(transaction, former, [...bests.values()]);
}
