/** The forms that players sent. */
import { sql, type Insertable } from 'kysely';
import type { Db, LeadTable } from './schema.js';

/** Returns false, and does nothing, where the player already has a lead with that fingerprint. */
export async function insertLead(transaction: Db, lead: Insertable<LeadTable>): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('leads')
    .values(lead)
    .onConflict((conflict) => conflict.columns(['campaign', 'player', 'fingerprint']).doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

export const measureLeads = (
  db: Db,
  campaign: string,
  player: string,
): Promise<{ count: number; bytes: number }> =>
  db
    .selectFrom('leads')
    .select([sql<number>`count(*)`.as('count'), sql<number>`sum(octet_length(fields))`.as('bytes')])
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .executeTakeFirstOrThrow();

export async function latestEmail(db: Db, campaign: string, player: string): Promise<string | null> {
  const lead = await db
    .selectFrom('leads')
    .select('email')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('email', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return lead?.email ?? null;
}
