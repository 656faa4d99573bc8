import { sql } from 'kysely';
import { isPostgres } from './database.js';
import type { Db } from './schema.js';

/**
 * Until this transaction ends, others that ask for the same lock wait. Take a player's before an email's, and a reward's alone.
 * SQLite has one writer at a time, and needs none.
 */
export async function lock(
  transaction: Db,
  campaign: string,
  kind: 'player' | 'email' | 'reward' | 'outbox',
  name: string,
): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select pg_advisory_xact_lock(hashtextextended(${`${campaign} ${kind} ${name}`}, 0))`.execute(
    transaction,
  );
}
