/** The sessions of the manager's page, and its log. */
import type { Insertable, Selectable } from 'kysely';
import type { AdminLogTable, AdminSessionTable, Db } from './schema.js';

export async function insertSession(transaction: Db, session: AdminSessionTable, now: number): Promise<void> {
  await transaction.deleteFrom('admin_sessions').where('expires_at', '<=', now).execute();
  await transaction.insertInto('admin_sessions').values(session).execute();
}

export const findSession = (db: Db, tokenHash: string): Promise<AdminSessionTable | undefined> =>
  db.selectFrom('admin_sessions').selectAll().where('token_hash', '=', tokenHash).executeTakeFirst();

export async function deleteSession(transaction: Db, tokenHash: string): Promise<void> {
  await transaction.deleteFrom('admin_sessions').where('token_hash', '=', tokenHash).execute();
}

export async function insertLogEntry(transaction: Db, entry: Insertable<AdminLogTable>): Promise<void> {
  await transaction.insertInto('admin_log').values(entry).execute();
}

/** Newest first. */
export const logEntriesBefore = (
  db: Db,
  campaign: string,
  before: number,
  limit: number,
): Promise<Selectable<AdminLogTable>[]> =>
  db
    .selectFrom('admin_log')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('id', '<', before)
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
