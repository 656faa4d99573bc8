/** The forms that players sent. */
import type { Insertable } from 'kysely';
import type { Db, LeadTable } from './schema.js';

/** Does nothing where the player already has a lead with that fingerprint. */
export async function insertLead(transaction: Db, lead: Insertable<LeadTable>): Promise<void> {
  await transaction
    .insertInto('leads')
    .values(lead)
    .onConflict((conflict) => conflict.columns(['campaign', 'player', 'fingerprint']).doNothing())
    .execute();
}

export async function latestEmail(db: Db, campaign: string, player: string): Promise<string | null> {
  const leads = await db
    .selectFrom('leads')
    .select('email')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .orderBy('id', 'desc')
    .execute();
  return leads.find(({ email }) => email)?.email ?? null;
}
