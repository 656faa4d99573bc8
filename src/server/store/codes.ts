/** The stock of codes. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { isPostgres } from './database.js';
import type { Db, Schema } from './schema.js';

type CodeQuery = SelectQueryBuilder<Schema, 'codes', { id: number; code: string }>;

/** Finds the first code of a reward that has not been given. */
const nextCode = (db: Db, campaign: string, reward: string): CodeQuery =>
  db
    .selectFrom('codes')
    .select(['id', 'code'])
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .where('given_at', 'is', null)
    .orderBy('id')
    .limit(1);

/** Marks a code as given and returns it, or null when there is none left. */
export async function takeCode(
  transaction: Db,
  campaign: string,
  reward: string,
  now: number,
): Promise<string | null> {
  const next = nextCode(transaction, campaign, reward);
  // Before saying sold out, wait for those who hold the last codes: one of them may roll back.
  const taken = isPostgres(transaction)
    ? ((await next.forUpdate().skipLocked().executeTakeFirst()) ??
      (await next.forUpdate().executeTakeFirst()))
    : await next.executeTakeFirst();
  if (!taken) return null;
  await transaction.updateTable('codes').set({ given_at: now }).where('id', '=', taken.id).execute();
  return taken.code;
}

export const hasCodeLeft = async (db: Db, campaign: string, reward: string): Promise<boolean> =>
  !!(await nextCode(db, campaign, reward).executeTakeFirst());

export const countCodes = (
  db: Db,
  campaign: string,
): Promise<{ reward: string; codes: number; given: number }[]> =>
  db
    .selectFrom('codes')
    .select(['reward', sql<number>`count(*)`.as('codes'), sql<number>`count(given_at)`.as('given')])
    .where('campaign', '=', campaign)
    .groupBy('reward')
    .execute();
