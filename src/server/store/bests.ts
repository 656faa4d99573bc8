/** Keeps each player's best run of each period, and the tallies that count them. */
import { sql, type Selectable } from 'kysely';
import { PERIODS, type Period } from '../../protocol/periods.js';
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

const bestsOf = (db: Db, campaign: string, player: string, periods?: string[]): Promise<BestTable[]> =>
  db
    .selectFrom('bests')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .$if(!!periods, (query) => query.where('period', 'in', periods!))
    .execute();

/** Takes one player's `former` bests out of the ranking and puts `next` in. */
async function replace(transaction: Db, former: BestTable[], next: BestTable[]): Promise<void> {
  if (former[0]) {
    await transaction
      .deleteFrom('bests')
      .where('campaign', '=', former[0].campaign)
      .where('player', '=', former[0].player)
      .where(
        'period',
        'in',
        former.map(({ period }) => period),
      )
      .execute();
  }
  if (next.length) await transaction.insertInto('bests').values(next).execute();

  const isIn = (others: BestTable[], best: BestTable): boolean =>
    others.some(({ period, score }) => period === best.period && score === best.score);
  const changesOf = (bests: BestTable[], others: BestTable[], players: number): TallyTable[] =>
    bests
      .filter((best) => !isIn(others, best))
      .map(({ campaign, period, score }) => ({ campaign, period, score, players }));
  // Every transaction locks tallies in the same order, so none can deadlock.
  const changes = [...changesOf(former, next, -1), ...changesOf(next, former, 1)].sort((one, other) =>
    one.period === other.period ? one.score - other.score : one.period < other.period ? -1 : 1,
  );
  if (!changes.length) return;
  await transaction
    .insertInto('tallies')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(['campaign', 'period', 'score'])
        .doUpdateSet({ players: sql`tallies.players + excluded.players` }),
    )
    .execute();
}

/** Ranks a new run wherever it beats its player's best. The caller holds the player's lock. */
export async function rankRun(transaction: Db, run: RankedRun): Promise<void> {
  const entries = entriesOf(run);
  const current = await bestsOf(
    transaction,
    run.campaign,
    run.player,
    entries.map(({ period }) => period),
  );
  const better = entries.filter(
    (entry) => !current.some((best) => best.period === entry.period && best.score >= entry.score),
  );
  await replace(
    transaction,
    current.filter((best) => best.score < run.score),
    better,
  );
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
  await replace(transaction, await bestsOf(transaction, campaign, player), [...bests.values()]);
}
