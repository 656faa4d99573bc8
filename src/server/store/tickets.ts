/** The runs that were started and have no result yet. */
import type { Db, TicketTable } from './schema.js';

export const findTicket = (db: Db, runId: string): Promise<TicketTable | undefined> =>
  db.selectFrom('tickets').selectAll().where('run_id', '=', runId).executeTakeFirst();

export async function insertTicket(transaction: Db, ticket: TicketTable): Promise<void> {
  await transaction.insertInto('tickets').values(ticket).execute();
}

/** False when it was already gone. */
export async function deleteTicket(transaction: Db, runId: string): Promise<boolean> {
  const { numDeletedRows } = await transaction
    .deleteFrom('tickets')
    .where('run_id', '=', runId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** Returns how many were deleted, which is at most `limit`. */
export async function deleteTicketsBefore(transaction: Db, time: number, limit: number): Promise<number> {
  const old = transaction.selectFrom('tickets').select('run_id').where('issued_at', '<', time).limit(limit);
  const { numDeletedRows } = await transaction
    .deleteFrom('tickets')
    .where('run_id', 'in', old)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Whether the player has begun a run, with or without a result. */
export async function hasPlayed(db: Db, campaign: string, player: string): Promise<boolean> {
  const rowIn = (table: 'tickets' | 'runs'): Promise<unknown> =>
    db
      .selectFrom(table)
      .select('run_id')
      .where('campaign', '=', campaign)
      .where('player', '=', player)
      .limit(1)
      .executeTakeFirst();
  // Tickets first: one that turns into a run between the two reads is then still found.
  return !!((await rowIn('tickets')) ?? (await rowIn('runs')));
}
