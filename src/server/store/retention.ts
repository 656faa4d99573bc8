/** Removes personal data that has grown old, and keeps the rows that totals count. */
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from './schema.js';

/** No browser's id holds a tab. What follows it is random, so it leads back to nobody. */
const ANONYMOUS_PREFIX = 'anonymous\t';

export const isAnonymous = (player: string): boolean => player.startsWith(ANONYMOUS_PREFIX);

/** Some of the players who have a lead from before `time`. */
export async function playersWithOldLeads(
  db: Db,
  campaign: string,
  time: number,
  limit: number,
): Promise<string[]> {
  const leads = await db
    .selectFrom('leads')
    .select('player')
    .where('campaign', '=', campaign)
    .where('created_at', '<', time)
    .orderBy('created_at')
    .limit(limit)
    .execute();
  return [...new Set(leads.map(({ player }) => player))];
}

/** Deletes a player's leads from before `time`, and the copies of each address that no later lead gave again. Returns those. */
export async function deleteOldLeads(
  transaction: Db,
  campaign: string,
  player: string,
  time: number,
): Promise<string[]> {
  const ofPlayer = sql<boolean>`campaign = ${campaign} and player = ${player}`;
  const deleted = await transaction
    .deleteFrom('leads')
    .where(ofPlayer)
    .where('created_at', '<', time)
    .returning('email')
    .execute();
  await sql`insert into expired_leads (campaign, leads) values (${campaign}, ${deleted.length})
    on conflict (campaign) do update set leads = expired_leads.leads + excluded.leads`.execute(transaction);

  const kept = await transaction.selectFrom('leads').select('email').where(ofPlayer).execute();
  const gone = [...new Set(deleted.flatMap(({ email }) => email ?? []))].filter(
    (email) => !kept.some((lead) => lead.email === email),
  );
  for (const email of gone) {
    const ofEmail = sql`${ofPlayer} and email = ${email}`;
    await sql`update claims set email = null, person_email = null
      where run_id in (select run_id from runs where ${ofPlayer}) and ${ofEmail}`.execute(transaction);
    await sql`delete from confirmations where ${ofEmail}`.execute(transaction);
    await sql`delete from outbox where ${ofEmail}`.execute(transaction);
  }
  return gone;
}

/** A page of the players after `after`, with when each last began a run. */
export const lastStarts = (
  db: Db,
  campaign: string,
  after: string,
  limit: number,
): Promise<{ player: string; last: number }[]> =>
  db
    .selectFrom('starts')
    .select([sql<string>`player`.as('player'), sql<number>`max(started_at)`.as('last')])
    .where('campaign', '=', campaign)
    .where('player', '>', after)
    .groupBy('starts.player')
    .orderBy('starts.player')
    .limit(limit)
    .execute();

/** Gives a player's runs a random id and drops their nickname, unless they have a lead or have played since `time`. */
export async function anonymizePlayer(
  transaction: Db,
  campaign: string,
  player: string,
  time: number,
): Promise<boolean> {
  const ofPlayer = sql`campaign = ${campaign} and player = ${player}`;
  const { rows } = await sql`select id from leads where ${ofPlayer}
    union all select id from starts where ${ofPlayer} and started_at >= ${time} limit 1`.execute(transaction);
  if (rows.length) return false;

  const anonymous = ANONYMOUS_PREFIX + randomUUID();
  for (const statement of [
    sql`update codes set held_by = null, held_until = 0 where campaign = ${campaign} and held_by = ${player}`,
    sql`update claims set player = ${anonymous} where run_id in (select run_id from runs where ${ofPlayer})`,
    sql`update starts set player = ${anonymous}, browser = null where ${ofPlayer}`,
    ...['runs', 'bests'].map(
      (table) => sql`update ${sql.table(table)} set player = ${anonymous} where ${ofPlayer}`,
    ),
    ...['players', 'tickets', 'confirmations', 'outbox'].map(
      (table) => sql`delete from ${sql.table(table)} where ${ofPlayer}`,
    ),
  ])
    await statement.execute(transaction);
  return true;
}

/** Returns how many were deleted, which is at most `limit`. */
export async function deleteOldDeliveries(
  transaction: Db,
  campaign: string,
  time: number,
  limit: number,
): Promise<number> {
  const old = transaction
    .selectFrom('outbox')
    .select('id')
    .where('campaign', '=', campaign)
    .where('created_at', '<', time)
    .limit(limit);
  const { numDeletedRows } = await transaction
    .deleteFrom('outbox')
    .where('id', 'in', old)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
