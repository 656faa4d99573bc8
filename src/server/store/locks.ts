import { sql } from 'kysely';
import { isPostgres } from './database.js';
import type { Db } from './schema.js';

type Kind = 'player' | 'email' | 'reward' | 'stock' | 'outbox';

/**
 * Until this transaction ends, others that ask for the same lock wait. Take players' first, then emails', then a
 * stock's. Take a reward's alone. SQLite has one writer at a time, and needs none.
 */
export const lock = (transaction: Db, campaign: string, kind: Kind, name: string): Promise<void> =>
  lockAll(transaction, campaign, kind, [name]);

/** Everyone takes them in the same order, so none can deadlock. */
export async function lockAll(transaction: Db, campaign: string, kind: Kind, names: string[]): Promise<void> {
  if (!isPostgres(transaction) || !names.length) return;
  const keys = names.map((name) => `${campaign} ${kind} ${name}`).sort();
  await sql`select pg_advisory_xact_lock(hashtextextended(key, 0)) from unnest(${keys}::text[]) as key`.execute(
    transaction,
  );
}
