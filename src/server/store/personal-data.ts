/** Finds and deletes what belongs to a person. A given code stays given. */
import { sql, type RawBuilder } from 'kysely';
import type { Db } from './schema.js';

export type PersonalTable = 'leads' | 'runs' | 'claims' | 'tickets' | 'players';

/** What a manager typed to name a person, read in each way that it may be meant. */
export interface Identifier {
  campaign: string;
  /** As a browser's id, and as a member's `sub`. */
  players: string[];
  email: string;
  personEmail: string;
}

/** For a row of `leads` or `claims`. */
export const holdsEmail = ({ email, personEmail }: Identifier): RawBuilder<boolean> =>
  sql`(email = ${email} or person_email = ${personEmail})`;

const emailRows = (match: RawBuilder<boolean>): RawBuilder<{ player: string; email: string }> =>
  sql`select player, email from leads where ${match} union select player, email from claims where ${match}`;

export async function playersOfEmail(db: Db, person: Identifier): Promise<string[]> {
  const { rows } = await emailRows(sql`campaign = ${person.campaign} and ${holdsEmail(person)}`).execute(db);
  return rows.map(({ player }) => player);
}

export async function emailsOfPlayer(db: Db, campaign: string, player: string): Promise<string[]> {
  const match = sql<boolean>`campaign = ${campaign} and player = ${player} and email is not null`;
  return (await emailRows(match).execute(db)).rows.map(({ email }) => email);
}

/** All of a player's rows, or on a shared browser those of `only` one person. */
export interface Owner {
  campaign: string;
  player: string;
  only?: Identifier;
}

/**
 * Deletes a player's rows, and returns how many. With `only`, just the rows that hold that email,
 * or the runs that it claimed, which must therefore be deleted before their claims.
 */
export async function deleteRowsOfPlayer(
  transaction: Db,
  table: PersonalTable | 'outbox' | 'confirmations',
  { campaign, player, only }: Owner,
): Promise<number> {
  const ofEmail = only && holdsEmail(only);
  const ofPerson =
    ofEmail && table === 'runs' ? sql`run_id in (select run_id from claims where ${ofEmail})` : ofEmail;
  const { numAffectedRows } = await sql`delete from ${sql.table(table)}
    where campaign = ${campaign} and player = ${player} and ${ofPerson ?? sql`true`}`.execute(transaction);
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
