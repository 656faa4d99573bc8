/** The moments at which codes unlocked, and the secret that they are drawn from. */
import { sql } from 'kysely';
import type { Db, SecretTable } from './schema.js';

const PAGE_SIZE = 500;

export const findSecret = async (db: Db, campaign: string): Promise<string | undefined> =>
  (await db.selectFrom('secrets').select('secret').where('campaign', '=', campaign).executeTakeFirst())
    ?.secret;

/** Does nothing where another copy of the server came first. */
export async function insertSecret(transaction: Db, row: SecretTable): Promise<void> {
  await transaction
    .insertInto('secrets')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The latest moment that has a code, or -Infinity. */
export async function lastMoment(db: Db, campaign: string, reward: string): Promise<number> {
  const { last } = await db
    .selectFrom('codes')
    .select(sql<number | null>`max(unlocked_at)`.as('last'))
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .executeTakeFirstOrThrow();
  return last ?? -Infinity;
}

/** The ids of the next codes to unlock. Those given before the reward had a `release` use up a moment too. */
export async function lockedCodes(
  db: Db,
  campaign: string,
  reward: string,
  limit: number,
): Promise<number[]> {
  const codes = await db
    .selectFrom('codes')
    .select('id')
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .where('unlocked_at', 'is', null)
    .orderBy('id')
    .limit(limit)
    .execute();
  return codes.map(({ id }) => id);
}

export async function markUnlocked(transaction: Db, id: number, moment: number): Promise<void> {
  await transaction.updateTable('codes').set({ unlocked_at: moment }).where('id', '=', id).execute();
}

/** All from `run_id` on is null where nobody has the code, or its winner was erased. */
export interface PastMoment extends Record<'run_id' | 'player' | 'email', string | null> {
  unlocked_at: number;
  code: string | null;
  held_until: number;
  given_at: number | null;
  finished_at: number | null;
}

/** In order, a page at a time. */
export async function* readMoments(db: Db, campaign: string, reward: string): AsyncGenerator<PastMoment> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const { rows }: { rows: PastMoment[] } = await sql<PastMoment>`
      select unlocked_at, held_until, given_at, claims.code, claims.run_id, claims.player, claims.email, finished_at
      from codes
        left join claims on claims.campaign = codes.campaign and claims.code = codes.code
        left join runs on runs.run_id = claims.run_id
      where codes.campaign = ${campaign} and codes.reward = ${reward} and unlocked_at > ${after}
      order by unlocked_at limit ${PAGE_SIZE}`.execute(db);
    yield* rows;
    after = rows.at(-1)?.unlocked_at;
  }
}
