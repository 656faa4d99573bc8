/** The forms that players sent. */
import { sql, type Insertable } from 'kysely';
import { addToCounters } from './counters.js';
import type { Db, LeadTable } from './schema.js';

/** Returns false, and does nothing, where the player already has a lead with that fingerprint. */
export async function insertLead(transaction: Db, lead: Insertable<LeadTable>): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('leads')
    .values(lead)
    .onConflict((conflict) => conflict.columns(['campaign', 'player', 'fingerprint']).doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows) await addToCounters(transaction, lead.campaign, lead.created_at, ['leads']);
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

/** Whether the campaign's `form` has accepted a lead from this player. */
export const hasAcceptedLead = async (db: Db, campaign: string, player: string): Promise<boolean> =>
  !!(await db
    .selectFrom('leads')
    .select('id')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('consents', 'is not', null)
    .limit(1)
    .executeTakeFirst());
