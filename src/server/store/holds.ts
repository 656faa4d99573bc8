/** The codes that are set aside for winners who have not claimed yet. */
import { sql, type RawBuilder } from 'kysely';
import type { Win } from './claims.js';
import { NOT_HELD, ungivenCodes, type StockCode } from './codes.js';
import { isPostgres } from './database.js';
import { isAmong, selectRows } from './lists.js';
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

export interface Hold {
  /** The code's. */
  id: number;
  held_by: string;
  held_until: number;
  held_period: string;
}

/** The caller has locked the codes. */
export async function markHeld(transaction: Db, holds: Hold[]): Promise<void> {
  if (!holds.length) return;
  const ids = holds.map(({ id }) => id);
  await sql`update codes set held_by = hold.held_by, held_until = hold.held_until, held_period = hold.held_period
    from (${selectRows(transaction, 'codes', holds)}) as hold
    where codes.id = hold.id and ${isAmong(transaction, 'codes.id', ids)}`.execute(transaction);
}

/** Those of `players` who were given a code, or have a hold, of any reward. */
export async function playersWithCodes(db: Db, campaign: string, players: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ player: string }>`
    select player from claims where campaign = ${campaign} and ${isAmong(db, 'player', players)} and code is not null
    union all select held_by from codes
      where campaign = ${campaign} and ${isAmong(db, 'held_by', players)} and held_by is not null`.execute(
    db,
  );
  return new Set(rows.map(({ player }) => player));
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
