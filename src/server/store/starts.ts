/** The runs that were started, whatever became of them. */
import { sql, type Insertable } from 'kysely';
import { addToCounters } from './counters.js';
import { playersOf, type Person } from './people.js';
import type { Db, StartTable } from './schema.js';

export async function insertStart(transaction: Db, start: Insertable<StartTable>): Promise<void> {
  await transaction.insertInto('starts').values(start).execute();
  await addToCounters(transaction, start.campaign, start.started_at, ['starts']);
}

/** Those from `from`, and before `to`. */
export async function countStarts(db: Db, person: Person, from: number, to: number): Promise<number> {
  const { count } = await db
    .selectFrom('starts')
    .select(sql<number>`count(*)`.as('count'))
    .where('campaign', '=', person.campaign)
    .where('player', 'in', playersOf(person))
    .where('started_at', '>=', from)
    .where('started_at', '<', to)
    .executeTakeFirstOrThrow();
  return count;
}

/** Leaves only the times of a player's starts. Returns the browsers in which they were made. */
export async function anonymizeStarts(transaction: Db, campaign: string, player: string): Promise<string[]> {
  const match = sql<boolean>`campaign = ${campaign} and player = ${player}`;
  const used = await transaction.selectFrom('starts').select('browser').distinct().where(match).execute();
  await transaction.updateTable('starts').set({ player: null, browser: null }).where(match).execute();
  return used.map(({ browser }) => browser ?? player);
}
