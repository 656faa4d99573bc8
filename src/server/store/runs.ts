/** The runs whose results were accepted. */
import { sql, type Selectable } from 'kysely';
import { ticksToMs } from '../../core/math.js';
import { addToCounters, type Counter } from './counters.js';
import type { Db, RunTable } from './schema.js';

export type StoredRun = Selectable<RunTable>;

export const findRun = (db: Db, runId: string): Promise<StoredRun | undefined> =>
  db.selectFrom('runs').selectAll().where('run_id', '=', runId).executeTakeFirst();

/** What a run that is not yet stored adds to. */
async function countersOf(db: Db, { campaign, player, day }: Omit<StoredRun, 'id'>): Promise<Counter[]> {
  const earlier = db
    .selectFrom('runs')
    .select('id')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .limit(1);
  if (!(await earlier.executeTakeFirst())) return ['finishes', 'people', 'new_people'];
  return (await earlier.where('day', '=', day).executeTakeFirst()) ? ['finishes'] : ['finishes', 'people'];
}

/** The caller holds the player's lock. */
export async function insertRun(transaction: Db, run: Omit<StoredRun, 'id'>): Promise<StoredRun> {
  const endedAt = run.issued_at + ticksToMs(run.ticks);
  await addToCounters(transaction, run.campaign, endedAt, await countersOf(transaction, run));
  const { id } = await transaction.insertInto('runs').values(run).returning('id').executeTakeFirstOrThrow();
  return { ...run, id };
}

export async function updateRun(
  transaction: Db,
  id: number,
  changes: Partial<Pick<StoredRun, 'rank' | 'disqualified_at'>>,
): Promise<void> {
  await transaction.updateTable('runs').set(changes).where('id', '=', id).execute();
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
