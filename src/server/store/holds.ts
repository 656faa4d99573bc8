/** The codes that are set aside for winners who have not claimed yet. */
import { sql, type RawBuilder } from 'kysely';
import type { Claimant } from './claims.js';
import { NOT_HELD, ungivenCodes, type StockCode } from './codes.js';
import { isPostgres } from './database.js';
import type { Db } from './schema.js';

/** This browser, and those that last gave the same email. A shared browser's hold is its latest user's. */
const browsersOf = ({ campaign, player, email }: Claimant): RawBuilder<string> =>
  email === null
    ? sql`(${player})`
    : sql`(select cast(${player} as text) union
        select player from leads where campaign = ${campaign} and email = ${email} and not exists (
          select 1 from leads as later where later.campaign = leads.campaign and later.player = leads.player
            and later.id > leads.id and later.email <> leads.email))`;

/** Finds and locks the code that is held for a person. A hold that lapsed is found until another takes its code. */
export async function lockHeldCode(
  transaction: Db,
  claimant: Claimant,
  reward: string,
): Promise<StockCode | undefined> {
  const held = await ungivenCodes(transaction, claimant.campaign, reward)
    .where('held_by', 'in', browsersOf(claimant))
    .$if(isPostgres(transaction), (query) => query.forUpdate())
    .execute();
  // A person has two only where they won in two browsers before giving their email.
  return held.sort((one, other) => other.held_until - one.held_until)[0];
}

/** The caller has locked the code. */
export async function markHeld(transaction: Db, id: number, player: string, until: number): Promise<void> {
  await transaction
    .updateTable('codes')
    .set({ held_by: player, held_until: until })
    .where('id', '=', id)
    .execute();
}

export async function releaseHold(transaction: Db, claimant: Claimant, reward: string): Promise<void> {
  await transaction
    .updateTable('codes')
    .set(NOT_HELD)
    .where('campaign', '=', claimant.campaign)
    .where('reward', '=', reward)
    .where('held_by', 'in', browsersOf(claimant))
    .execute();
}

export async function heldRewards(db: Db, claimant: Claimant): Promise<string[]> {
  const held = await db
    .selectFrom('codes')
    .select('reward')
    .where('campaign', '=', claimant.campaign)
    .where('held_by', 'in', browsersOf(claimant))
    .execute();
  return [...new Set(held.map(({ reward }) => reward))];
}

/** What was earned by the person's runs that arrived after `time` and still stand. */
export async function rewardsEarnedSince(db: Db, claimant: Claimant, time: number): Promise<string[]> {
  const runs = await db
    .selectFrom('runs')
    .select('rewards')
    .where('campaign', '=', claimant.campaign)
    .where('player', 'in', browsersOf(claimant))
    .where('finished_at', '>', time)
    .where('disqualified_at', 'is', null)
    .execute();
  return runs.flatMap(({ rewards }): string[] => JSON.parse(rewards));
}
