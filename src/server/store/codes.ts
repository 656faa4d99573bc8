/** The stock of codes. A code is free, held for a winner until a time, or given. */
import { setTimeout as wait } from 'node:timers/promises';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Win } from './claims.js';
import { addToCounters } from './counters.js';
import { isPostgres } from './database.js';
import type { Db, Schema } from './schema.js';

const PAUSE_MS = 5;

export interface StockCode {
  id: number;
  code: string;
  held_until: number;
}

export type CodeQuery = SelectQueryBuilder<Schema, 'codes', StockCode>;

type Wanted = Pick<Win, 'reward' | 'unlockedBy'>;

export const NOT_HELD = { held_by: null, held_until: 0 };

export const ungivenCodes = (db: Db, campaign: string, reward: string): CodeQuery =>
  db
    .selectFrom('codes')
    .select(['id', 'code', 'held_until'])
    .where('campaign', '=', campaign)
    .where('reward', '=', reward)
    .where('given_at', 'is', null);

/** Codes go in the order of their import. One whose hold lapsed goes last, since its winner may still come. */
function freeCodes(db: Db, campaign: string, { reward, unlockedBy }: Wanted, now: number): CodeQuery {
  const free = ungivenCodes(db, campaign, reward).where('held_until', '<=', now).orderBy('held_until');
  return unlockedBy === undefined
    ? free.orderBy('id')
    : free.where('unlocked_at', '<=', unlockedBy).orderBy('unlocked_at');
}

/**
 * Finds up to `count` free codes, which no other transaction can have until this one ends.
 * For more than one code of a reward, hold its stock's lock, or two callers could wait for each other's for good.
 */
export async function lockFreeCodes(
  transaction: Db,
  campaign: string,
  wanted: Wanted,
  now: number,
  count: number,
): Promise<StockCode[]> {
  const next = freeCodes(transaction, campaign, wanted, now).limit(count);
  if (!isPostgres(transaction)) return next.execute();
  for (; ; await wait(PAUSE_MS)) {
    const codes = await next.forUpdate().skipLocked().execute();
    // Before saying sold out, wait for those who have locked the last codes: one of them may roll back.
    // Waiting in `for update` would deadlock, since it keeps its lock on each code that it finds taken.
    if (codes.length === count || (await next.execute()).length <= codes.length) return codes;
  }
}

/** The caller has locked the code. */
export async function markGiven(transaction: Db, id: number, now: number): Promise<void> {
  const { campaign } = await transaction
    .updateTable('codes')
    .set({ given_at: now, ...NOT_HELD })
    .where('id', '=', id)
    .returning('campaign')
    .executeTakeFirstOrThrow();
  await addToCounters(transaction, campaign, now, ['rewards']);
}

export const hasFreeCode = async (db: Db, campaign: string, wanted: Wanted, now: number): Promise<boolean> =>
  !!(await freeCodes(db, campaign, wanted, now).limit(1).executeTakeFirst());

export const countCodes = (
  db: Db,
  campaign: string,
  now: number,
): Promise<{ reward: string; codes: number; given: number; held: number }[]> =>
  db
    .selectFrom('codes')
    .select([
      'reward',
      sql<number>`count(*)`.as('codes'),
      sql<number>`count(given_at)`.as('given'),
      sql<number>`count(*) filter (where given_at is null and held_until > ${now})`.as('held'),
    ])
    .where('campaign', '=', campaign)
    .groupBy('reward')
    .execute();

/** For each reward that has given any code: when it first did, and how many it has given from `since` on. */
export const countGivenCodes = (
  db: Db,
  campaign: string,
  since: number,
): Promise<{ reward: string; first: number; recent: number }[]> =>
  db
    .selectFrom('codes')
    .select([
      'reward',
      sql<number>`min(given_at)`.as('first'),
      sql<number>`count(*) filter (where given_at >= ${since})`.as('recent'),
    ])
    .where('campaign', '=', campaign)
    .where('given_at', 'is not', null)
    .groupBy('reward')
    .execute();
