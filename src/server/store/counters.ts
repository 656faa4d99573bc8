/**
 * How much happened in each quarter of an hour, so that an overview never reads the runs, and erasing lowers no total.
 * Every time zone's hours and days are made of whole quarters.
 */
import { sql } from 'kysely';
import { isPostgres } from './database.js';
import type { CounterTable, Db } from './schema.js';

const QUARTER_MS = 900_000;

export const startOfQuarter = (time: number): number => time - (time % QUARTER_MS);

export type Counter = Exclude<keyof CounterTable, 'id' | 'campaign' | 'starts_at'>;
export type Quarter = Record<Counter | 'starts_at', number>;

const COUNTERS: Counter[] = ['starts', 'finishes', 'people', 'new_people', 'leads', 'rewards'];

/**
 * Adds one for each time that `counters` names it. A quarter gets another row while other transactions hold those
 * that it has, so that counting never makes one player wait for another.
 */
export async function addToCounters(
  transaction: Db,
  campaign: string,
  time: number,
  counters: Counter[],
): Promise<void> {
  const quarter = { campaign, starts_at: startOfQuarter(time) };
  const amounts = COUNTERS.map(
    (name) => [name, counters.filter((counter) => counter === name).length] as const,
  ).filter(([, amount]) => amount);
  const freeRow = transaction
    .selectFrom('counters')
    .select('id')
    .where('campaign', '=', campaign)
    .where('starts_at', '=', quarter.starts_at)
    .limit(1)
    .$if(isPostgres(transaction), (query) => query.forUpdate().skipLocked());
  const { numUpdatedRows } = await transaction
    .updateTable('counters')
    .set(Object.fromEntries(amounts.map(([name, amount]) => [name, sql`${sql.ref(name)} + ${amount}`])))
    .where('id', '=', freeRow)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) return;
  await transaction
    .insertInto('counters')
    .values({ ...quarter, ...Object.fromEntries(amounts) })
    .execute();
}

/** Those in which something happened, in order. */
export const readQuarters = (db: Db, campaign: string): Promise<Quarter[]> =>
  db
    .selectFrom('counters')
    .select('starts_at')
    .select(COUNTERS.map((name) => sql<number>`sum(${sql.ref(name)})`.as(name)))
    .where('campaign', '=', campaign)
    .groupBy('starts_at')
    .orderBy('starts_at')
    .execute();
