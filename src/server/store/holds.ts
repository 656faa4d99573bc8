/** The codes that are set aside for winners who have not claimed yet. */
import { sql, type RawBuilder } from 'kysely';
import type { Win } from './claims.js';
import { NOT_HELD, ungivenCodes, type StockCode } from './codes.js';
import { isPostgres } from './database.js';
import { hasEmailOf, type Person } from './people.js';
import type { Db } from './schema.js';

/** This browser, and those that last gave the same email. A shared browser's hold is its latest user's. */
const browsersOf = (person: Person): RawBuilder<string> =>
  person.person_email === null
    ? sql`(${person.player})`
    : sql`(select cast(${person.player} as text) union
        select player from leads where campaign = ${person.campaign} and ${hasEmailOf(person)} and not exists (
          select 1 from leads as later where later.campaign = leads.campaign and later.player = leads.player
            and later.id > leads.id and later.person_email <> leads.person_email))`;

/** Finds and locks the code that is held for a person. A hold that lapsed is found until another takes its code. */
export async function lockHeldCode(
  transaction: Db,
  person: Person,
  { reward, period }: Win,
): Promise<StockCode | undefined> {
  const held = await ungivenCodes(transaction, person.campaign, reward)
    .where('held_by', 'in', browsersOf(person))
    .where('held_period', '=', period)
    .$if(isPostgres(transaction), (query) => query.forUpdate())
    .execute();
  // A person has two only where they won in two browsers before giving their email.
  return held.sort((one, other) => other.held_until - one.held_until)[0];
}

/** The caller has locked the code. */
export async function markHeld(
  transaction: Db,
  id: number,
  hold: { held_by: string; held_until: number; held_period: string },
): Promise<void> {
  await transaction.updateTable('codes').set(hold).where('id', '=', id).execute();
}

/** With no `period`, it frees the holds of every period. */
export async function releaseHold(
  transaction: Db,
  person: Person,
  reward: string,
  period?: string,
): Promise<void> {
  await transaction
    .updateTable('codes')
    .set(NOT_HELD)
    .where('campaign', '=', person.campaign)
    .where('reward', '=', reward)
    .where('held_by', 'in', browsersOf(person))
    .$if(!!period, (query) => query.where('held_period', '=', period!))
    .execute();
}

export async function heldRewards(db: Db, person: Person): Promise<string[]> {
  const held = await db
    .selectFrom('codes')
    .select('reward')
    .where('campaign', '=', person.campaign)
    .where('held_by', 'in', browsersOf(person))
    .execute();
  return [...new Set(held.map(({ reward }) => reward))];
}

/** What was earned by the person's runs that arrived after `time` and still stand. */
export async function rewardsEarnedSince(db: Db, person: Person, time: number): Promise<string[]> {
  const runs = await db
    .selectFrom('runs')
    .select('rewards')
    .where('campaign', '=', person.campaign)
    .where('player', 'in', browsersOf(person))
    .where('finished_at', '>', time)
    .where('disqualified_at', 'is', null)
    .execute();
  return runs.flatMap(({ rewards }): string[] => JSON.parse(rewards));
}

/** The rewards that the person's standing runs have claimed, and that wait for a confirmation. */
export async function unconfirmedRewards(db: Db, person: Person): Promise<string[]> {
  const claims = await db
    .selectFrom('runs')
    .innerJoin('claims', 'claims.run_id', 'runs.run_id')
    .select('claims.reward')
    .where('runs.campaign', '=', person.campaign)
    .where('runs.player', 'in', browsersOf(person))
    .where('runs.disqualified_at', 'is', null)
    .where('claims.reason', '=', 'unconfirmed')
    .execute();
  return claims.map(({ reward }) => reward);
}
