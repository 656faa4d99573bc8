/** The runs that were started and have no result yet. */
import { isAmong } from './lists.js';
import type { Db, TicketTable } from './schema.js';

/** In the order of `runIds`. */
export async function findTickets(db: Db, runIds: string[]): Promise<(TicketTable | undefined)[]> {
  const tickets = await db
    .selectFrom('tickets')
    .selectAll()
    .where(isAmong(db, 'run_id', runIds))
    .execute();
  return runIds.map((runId) => tickets.find(({ run_id }) => run_id === runId));
}

export const findTicket = async (db: Db, runId: string): Promise<TicketTable | undefined> =>
  (await findTickets(db, [runId]))[0];

export async function insertTicket(transaction: Db, ticket: TicketTable): Promise<void> {
  await transaction.insertInto('tickets').values(ticket).execute();
}

/** Returns the ids of those that were still there. */
export async function deleteTickets(transaction: Db, runIds: string[]): Promise<Set<string>> {
  const deleted = await transaction
    .deleteFrom('tickets')
    .where(isAmong(transaction, 'run_id', runIds))
    .returning('run_id')
    .execute();
  return new Set(deleted.map(({ run_id }) => run_id));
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
