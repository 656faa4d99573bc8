/** What was mailed to whom, and the links that confirm an address. */
import { sql } from 'kysely';
import type { Person } from './people.js';
import type { ClaimTable, ConfirmationTable, Db, RunTable, SentMailTable } from './schema.js';

/** The mails that an address got after `time`, oldest first. */
export const mailsSentSince = (
  db: Db,
  campaign: string,
  mailbox: string,
  time: number,
): Promise<SentMailTable[]> =>
  db
    .selectFrom('sent_mails')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('mailbox', '=', mailbox)
    .where('sent_at', '>', time)
    .orderBy('sent_at')
    .execute();

/** Those sent after `time`, and those still to be sent. */
export async function countMails(db: Db, campaign: string, mailbox: string, time: number): Promise<number> {
  const { rows } = await sql`
    select event_id from sent_mails where campaign = ${campaign} and mailbox = ${mailbox} and sent_at > ${time}
    union select event_id from outbox
    where campaign = ${campaign} and channel = 'email' and target = ${mailbox} and due_at is not null`.execute(
    db,
  );
  return rows.length;
}

export async function saveSentMail(transaction: Db, mail: SentMailTable): Promise<void> {
  await transaction
    .insertInto('sent_mails')
    .values(mail)
    .onConflict((conflict) => conflict.column('event_id').doUpdateSet({ sent_at: mail.sent_at }))
    .execute();
}

export async function deleteSentMailsBefore(transaction: Db, campaign: string, time: number): Promise<void> {
  await transaction
    .deleteFrom('sent_mails')
    .where('campaign', '=', campaign)
    .where('sent_at', '<', time)
    .execute();
}

export async function deleteSentMailsTo(transaction: Db, campaign: string, mailbox: string): Promise<void> {
  await transaction
    .deleteFrom('sent_mails')
    .where('campaign', '=', campaign)
    .where('mailbox', '=', mailbox)
    .execute();
}

export async function insertConfirmation(transaction: Db, confirmation: ConfirmationTable): Promise<void> {
  await transaction.insertInto('confirmations').values(confirmation).execute();
}

export const findConfirmation = (
  db: Db,
  campaign: string,
  hash: string,
): Promise<ConfirmationTable | undefined> =>
  db
    .selectFrom('confirmations')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('token_hash', '=', hash)
    .executeTakeFirst();

/** The links that were mailed to this address for this player. */
export const confirmationsOf = (db: Db, { campaign, player, email }: Person): Promise<ConfirmationTable[]> =>
  db
    .selectFrom('confirmations')
    .selectAll()
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('email', '=', email)
    .execute();

export async function markConfirmed(transaction: Db, hash: string, now: number): Promise<void> {
  await transaction
    .updateTable('confirmations')
    .set({ confirmed_at: now })
    .where('token_hash', '=', hash)
    .execute();
}

/** The claims of a player's standing runs that wait for an address to be confirmed. */
export const unconfirmedClaims = (db: Db, campaign: string, player: string): Promise<ClaimTable[]> =>
  db
    .selectFrom('runs')
    .innerJoin('claims', 'claims.run_id', 'runs.run_id')
    .selectAll('claims')
    .where('runs.campaign', '=', campaign)
    .where('runs.player', '=', player)
    .where('runs.disqualified_at', 'is', null)
    .where('claims.reason', '=', 'unconfirmed')
    .orderBy('runs.id')
    .execute();

/** The earlier claims for a reward that came from the same browser as `run`. A member's browsers are told apart too. */
export async function claimsFromBrowser(
  db: Db,
  run: Pick<RunTable, 'campaign' | 'player' | 'issued_at'>,
  { reward, period }: Pick<ClaimTable, 'reward' | 'period'>,
): Promise<ClaimTable[]> {
  const browserAt = (time: unknown): unknown => sql`coalesce((select max(browser) from starts
    where starts.campaign = ${run.campaign} and starts.player = ${run.player} and started_at = ${time}), '')`;
  const { rows } = await sql<ClaimTable>`select claims.* from runs join claims on claims.run_id = runs.run_id
    where runs.campaign = ${run.campaign} and runs.player = ${run.player} and reward = ${reward} and period = ${period}
      and ${browserAt(sql`runs.issued_at`)} = ${browserAt(run.issued_at)}`.execute(db);
  return rows;
}

/** The JSON of the last form in which a player gave this address. */
export async function fieldsOf(db: Db, campaign: string, player: string, email: string): Promise<string> {
  const lead = await db
    .selectFrom('leads')
    .select('fields')
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('email', '=', email)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return lead?.fields ?? '{}';
}
