/** Queues mail in the transaction of the claim, and keeps an address from being flooded. */
import { countMails, deleteSentMailsBefore, mailsSentSince, saveSentMail } from '../../store/mail.js';
import { insertDeliveries, type Delivery } from '../../store/outbox.js';
import type { Person } from '../../store/people.js';
import type { Db } from '../../store/schema.js';
import { DAY_MS } from '../calendar.js';
import { isAddress } from '../../../protocol/email-address.js';
import { withoutTag } from '../email.js';
import { newEventId } from '../outbox/events.js';

export const MAILS_A_DAY = 5;

export interface Recipient extends Person {
  email: string;
}

export type Mail = { language: string } & (
  { type: 'code'; rewards: { name: string; code: string }[] } | { type: 'confirm'; token: string }
);

/** Without a `form`, what passes for an email may be no address that mail can go to. */
export const isRecipient = <Row extends Person>(person: Row): person is Row & Recipient =>
  !!person.email && isAddress(person.email);

/** How many more mails could go to the address today without waiting. */
export const mailsLeft = async (db: Db, { campaign, email }: Recipient, now: number): Promise<number> =>
  MAILS_A_DAY - (await countMails(db, campaign, withoutTag(email), now - DAY_MS));

export async function queueMail(
  transaction: Db,
  { campaign, player, email, person_email }: Recipient,
  mail: Mail,
  now: number,
): Promise<void> {
  await insertDeliveries(transaction, [
    {
      campaign,
      event_id: newEventId(),
      channel: 'email',
      target: withoutTag(email),
      type: mail.type,
      payload: JSON.stringify(mail),
      player,
      email,
      person_email,
      created_at: now,
      due_at: now,
    },
  ]);
}

/** Counts a mail that is about to go, or returns when the address may have another. A failed try counts, since it may have arrived. */
export async function countOrPostpone(
  transaction: Db,
  { campaign, target: mailbox, event_id }: Delivery,
  now: number,
): Promise<number | undefined> {
  const sent = await mailsSentSince(transaction, campaign, mailbox, now - DAY_MS);
  const limiting = sent.filter((mail) => mail.event_id !== event_id).at(-MAILS_A_DAY);
  if (limiting) return limiting.sent_at + DAY_MS;
  await deleteSentMailsBefore(transaction, campaign, now - DAY_MS);
  await saveSentMail(transaction, { campaign, mailbox, event_id, sent_at: now });
  return undefined;
}
