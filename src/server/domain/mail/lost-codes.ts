/** Mails a code again to a winner who comes back without it. */
import { findReceivedCode, type Win } from '../../store/claims.js';
import { claimsFromBrowser } from '../../store/mail.js';
import { subOf, type Person } from '../../store/people.js';
import { findRun, type StoredRun } from '../../store/runs.js';
import type { Db } from '../../store/schema.js';
import type { Campaign } from '../campaign-file.js';
import { withoutTag } from '../email.js';
import { isRecipient, mailsLeft, queueMail } from './queue-mail.js';

/**
 * Call it before settling a claim. False unless the person already has the code, which goes to the address
 * that was given it, whoever asks.
 * A browser asks once, and not at all if it was shown the code, or every later win would bring a mail.
 */
export async function mailCodeAgain(
  transaction: Db,
  { email }: Campaign,
  { run, person, win, language }: { run: StoredRun; person: Person; win: Win; language: string },
  now: number,
): Promise<boolean> {
  const given = await findReceivedCode(transaction, person, win);
  if (!given || !isRecipient(given)) return false;
  // Somebody else may have won it in this browser.
  if (!subOf(person.player) && withoutTag(given.email) !== withoutTag(person.email ?? '')) return false;
  const hasAsked = (await claimsFromBrowser(transaction, run, win)).some(
    (claim) =>
      claim.email === person.email && (claim.reason === 'already-claimed' || (claim.code && !email!.confirm)),
  );
  if (hasAsked || (await findRun(transaction, given.run_id))?.disqualified_at) return false;
  if ((await mailsLeft(transaction, given, now)) < 1) return false;
  await queueMail(
    transaction,
    given,
    { type: 'code', language, rewards: [{ name: win.reward, code: given.code! }] },
    now,
  );
  return true;
}
