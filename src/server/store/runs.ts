/** The runs whose results were accepted. */
import { sql, type Selectable } from 'kysely';
import { ticksToMs } from '../../core/math.js';
import { addToCounters, startOfQuarter, type Counter } from './counters.js';
import { insertRows, isAmong } from './lists.js';
import type { Db, RunTable } from './schema.js';

export type StoredRun = Selectable<RunTable>;
export type NewRun = Omit<StoredRun, 'id'>;

export const findRun = (db: Db, runId: string): Promise<StoredRun | undefined> =>
  db.selectFrom('runs').selectAll().where('run_id', '=', runId).executeTakeFirst();

/** Counts runs that are not yet stored. */
async function countRuns(transaction: Db, campaign: string, runs: NewRun[]): Promise<void> {
  const players = runs.map(({ player }) => player);
  const earlier = await transaction
    .selectFrom('runs')
    .select(['player', 'day'])
    .distinct()
    .where('campaign', '=', campaign)
    .where(isAmong(transaction, 'player', players))
    .execute();
  const quarters = new Map<number, Counter[]>();
  for (const run of runs) {
    const days = earlier.filter(({ player }) => player === run.player).map(({ day }) => day);
    const quarter = startOfQuarter(run.issued_at + ticksToMs(run.ticks));
    const counters = quarters.get(quarter) ?? [];
    counters.push('finishes');
    if (!days.includes(run.day)) counters.push('people');
    if (!days.length) counters.push('new_people');
    quarters.set(quarter, counters);
  }
  for (const [quarter, counters] of quarters) await addToCounters(transaction, campaign, quarter, counters);
}

/** Each run is another player's, and the caller holds their locks. */
export async function insertRuns(transaction: Db, campaign: string, runs: NewRun[]): Promise<StoredRun[]> {
  await countRuns(transaction, campaign, runs);
  const inserted = await insertRows(transaction, 'runs', runs).returning(['run_id', 'id']).execute();
  const ids = new Map(inserted.map(({ run_id, id }) => [run_id, id]));
  return runs.map((run) => ({ ...run, id: ids.get(run.run_id)! }));
}

export async function markDisqualified(transaction: Db, id: number, time: number): Promise<void> {
  await transaction.updateTable('runs').set({ disqualified_at: time }).where('id', '=', id).execute();
}

export type Totals = Record<'runs' | 'stopped' | 'disqualified' | 'players' | 'leads', number>;

export async function countTotals(db: Db, campaign: string): Promise<Totals> {
  const { rows } = await sql<Totals>`
    select count(*) as runs, count(*) - count(reason) as stopped, count(disqualified_at) as disqualified,
      count(distinct player) as players, (select count(*) from leads where campaign = ${campaign})
        + coalesce((select leads from expired_leads where campaign = ${campaign}), 0) as leads
    from runs where campaign = ${campaign}`.execute(db);
  return rows[0]!;
}
