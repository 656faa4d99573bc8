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
function nextFreeCode(db: Db, campaign: string, { reward, unlockedBy }: Wanted, now: number): CodeQuery {
  const free = ungivenCodes(db, campaign, reward)
    .where('held_until', '<=', now)
    .orderBy('held_until')
    .limit(1);
  return unlockedBy === undefined
    ? free.orderBy('id')
    : free.where('unlocked_at', '<=', unlockedBy).orderBy('unlocked_at');
}

/** Finds a free code, which no other transaction can have until this one ends. */
export async function lockFreeCode(
  transaction: Db,
  campaign: string,
  wanted: Wanted,
  now: number,
): Promise<StockCode | undefined> {
  const next = nextFreeCode(transaction, campaign, wanted, now);
  if (!isPostgres(transaction)) return next.executeTakeFirst();
  for (; ; await wait(PAUSE_MS)) {
    const code = await next.forUpdate().skipLocked().executeTakeFirst();
    // Before saying sold out, wait for those who have locked the last codes: one of them may roll back.
    // Waiting in `for update` would deadlock, since it keeps its lock on each code that it finds taken.
    if (code || !(await next.executeTakeFirst())) return code;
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
  !!(await nextFreeCode(db, campaign, wanted, now).executeTakeFirst());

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
