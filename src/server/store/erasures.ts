/** The browsers whose data was erased, each known only by a hash of its random id. */
import type { Db, ErasureTable } from './schema.js';

export async function insertErasure(transaction: Db, erasure: ErasureTable): Promise<void> {
  await transaction
    .insertInto('erasures')
    .values(erasure)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const hasErasure = async (db: Db, { campaign, player_hash }: ErasureTable): Promise<boolean> =>
  !!(await db
    .selectFrom('erasures')
    .select('campaign')
    .where('campaign', '=', campaign)
    .where('player_hash', '=', player_hash)
    .executeTakeFirst());
