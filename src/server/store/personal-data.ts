/** Finds and deletes what belongs to a person. A given code stays given. */
import { sql } from 'kysely';
import type { Db } from './schema.js';

export type PersonalTable = 'leads' | 'runs' | 'claims' | 'tickets' | 'players';

async function linkedTo(
  db: Db,
  campaign: string,
  known: 'email' | 'player',
  value: string,
): Promise<string[]> {
  const wanted = sql.ref(known === 'email' ? 'player' : 'email');
  const match = sql`campaign = ${campaign} and ${sql.ref(known)} = ${value} and email is not null`;
  const { rows } = await sql<{ name: string }>`select ${wanted} as name from leads where ${match}
    union select ${wanted} from claims where ${match} order by name`.execute(db);
  return rows.map(({ name }) => name);
}

export const playersOfEmail = (db: Db, campaign: string, email: string): Promise<string[]> =>
  linkedTo(db, campaign, 'email', email);

export const emailsOfPlayer = (db: Db, campaign: string, player: string): Promise<string[]> =>
  linkedTo(db, campaign, 'player', player);

/**
 * Deletes a player's rows, and returns how many. With `email`, only the leads and claims that hold it,
 * or the runs that it claimed, which must therefore be deleted before their claims.
 */
export async function deleteRowsOfPlayer(
  transaction: Db,
  table: PersonalTable,
  { campaign, player, email }: { campaign: string; player: string; email?: string },
): Promise<number> {
  const ofEmail =
    table === 'runs'
      ? sql`run_id in (select run_id from claims where email = ${email})`
      : sql`email = ${email}`;
  const { numAffectedRows } = await sql`delete from ${sql.table(table)}
    where campaign = ${campaign} and player = ${player} and ${email === undefined ? sql`true` : ofEmail}`.execute(
    transaction,
  );
  return Number(numAffectedRows);
}

export type RowCounts = Record<'leads' | 'runs' | 'codes', number>;

export async function countRowsOfPlayer(db: Db, campaign: string, player: string): Promise<RowCounts> {
  const match = sql`campaign = ${campaign} and player = ${player}`;
  const { rows } = await sql<RowCounts>`select
    (select count(*) from leads where ${match}) as leads,
    (select count(*) from runs where ${match}) as runs,
    (select count(*) from claims where ${match} and code is not null) as codes`.execute(db);
  return rows[0]!;
}
