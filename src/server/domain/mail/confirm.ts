/** With `email.confirm`, a code waits until its winner has shown that the address is theirs. */
import { randomBytes } from 'node:crypto';
import { claimsOfRun } from '../../store/claims.js';
import { lock } from '../../store/locks.js';
import {
  confirmationsOf,
  findConfirmation,
  insertConfirmation,
  markConfirmed,
  unconfirmedClaims,
} from '../../store/mail.js';
import type { Person } from '../../store/people.js';
import { findRun } from '../../store/runs.js';
import type { ClaimTable, ConfirmationTable, Db } from '../../store/schema.js';
import type { CampaignContext } from '../context.js';
import { mailCodes, settleClaim } from '../give-code.js';
import { queueEvent } from '../outbox/events.js';
import { unlockDueCodes } from '../release.js';
import { RequestError } from '../request-error.js';
import { sha256 } from '../sha256.js';
import { isRecipient, MAILS_A_DAY, mailsLeft, queueMail } from './queue-mail.js';
import type { MailTexts } from './texts.js';

/** One link confirms all of a player's wins, so a streak of them needs one mail. */
const REMIND_AFTER_MS = 3_600_000;

/** An address is confirmed for one player only, since anyone can type another's. */
export const isConfirmed = async (db: Db, person: Person): Promise<boolean> =>
  (await confirmationsOf(db, person)).some(({ confirmed_at }) => confirmed_at !== null);

/** Sees to it that the person has a link, or throws, which undoes the claim. */
export async function requestConfirmation(
  transaction: Db,
  person: Person,
  { runId, language }: { runId: string; language: string },
  now: number,
): Promise<void> {
  if (!isRecipient(person))
    throw new RequestError('lead-required', 'Send the form with an email address before claiming.');
  const earlier = await confirmationsOf(transaction, person);
  if (earlier.some(({ created_at }) => created_at > now - REMIND_AFTER_MS)) return;
  // The code's own mail must fit in too.
  if ((await mailsLeft(transaction, person, now)) < 2) {
    if (earlier.length) return;
    throw new RequestError(
      'too-many-requests',
      `One address gets at most ${MAILS_A_DAY} mails a day.`,
      REMIND_AFTER_MS,
    );
  }
  const token = randomBytes(24).toString('base64url');
  await insertConfirmation(transaction, {
    ...person,
    token_hash: sha256(token),
    run_id: runId,
    language,
    created_at: now,
    confirmed_at: null,
  });
  await queueMail(transaction, person, { type: 'confirm', token, language }, now);
}

export interface LinkView {
  texts: MailTexts;
  /** Also the key of the text to show. Only `confirmTitle` has the button. */
  state: 'confirmTitle' | 'emailed' | 'alreadyClaimed' | 'soldOut' | 'invalidLink';
  email?: string;
}

const waitingClaims = async (db: Db, { campaign, player, email }: ConfirmationTable): Promise<ClaimTable[]> =>
  (await unconfirmedClaims(db, campaign, player)).filter((claim) => claim.email === email);

async function stateOf(db: Db, link: ConfirmationTable): Promise<LinkView['state']> {
  if ((await waitingClaims(db, link)).length) return 'confirmTitle';
  const claims = (await claimsOfRun(db, link.run_id)).filter(({ email }) => email === link.email);
  if (claims.some(({ code }) => code)) return 'emailed';
  if (claims.some(({ reason }) => reason === 'sold-out' || reason === 'not-now')) return 'soldOut';
  return claims.some(({ reason }) => reason === 'already-claimed') ? 'alreadyClaimed' : 'invalidLink';
}

function textsOf({ mailTexts }: CampaignContext, link?: ConfirmationTable): MailTexts {
  if (mailTexts) return mailTexts(link?.language);
  throw new RequestError('not-found', 'This campaign sends no email.');
}

/** Changes nothing, since a mail scanner opens links too. */
export async function viewLink(context: CampaignContext, token: string): Promise<LinkView> {
  const link = await findConfirmation(context.store.db, context.campaign.name, sha256(token));
  const texts = textsOf(context, link);
  return { texts, state: link ? await stateOf(context.store.db, link) : 'invalidLink', email: link?.email };
}

/** Gives and mails every code that waited for this address. After its hold, a win gets a free code if there is one. */
export async function confirmLink(context: CampaignContext, token: string): Promise<LinkView> {
  const { campaign, store } = context;
  const hash = sha256(token);
  const link = await findConfirmation(store.db, campaign.name, hash);
  const texts = textsOf(context, link);
  if (!link) return { texts, state: 'invalidLink' };
  const { player, email, person_email } = link;
  const person = { campaign: campaign.name, player, email, person_email };
  const now = context.now();
  await unlockDueCodes(
    context,
    (await waitingClaims(store.db, link)).map(({ reward }) => reward),
    now,
  );

  const state = await store.write(async (transaction) => {
    await lock(transaction, campaign.name, 'player', player);
    if (person_email) await lock(transaction, campaign.name, 'email', person_email);
    const waiting = await waitingClaims(transaction, link);
    if (!waiting.length) return stateOf(transaction, link);
    if (!(await isConfirmed(transaction, person)))
      await queueEvent(transaction, campaign, { type: 'lead.confirmed', about: person, data: {} }, now);
    await markConfirmed(transaction, hash, now);

    // Codes are locked in the order of their rewards' names. Where several runs won one, this link's run gets it.
    const isOther = (claim: ClaimTable): number => Number(claim.run_id !== link.run_id);
    waiting.sort((one, other) =>
      one.reward === other.reward ? isOther(one) - isOther(other) : one.reward < other.reward ? -1 : 1,
    );
    const claims = [];
    for (const { run_id, reward } of waiting)
      claims.push(
        await settleClaim(
          transaction,
          campaign,
          { run: (await findRun(transaction, run_id))!, person, reward },
          now,
        ),
      );
    if (await mailCodes(transaction, claims, texts.language, now)) return 'emailed';
    return claims.some(({ reason }) => reason === 'already-claimed') ? 'alreadyClaimed' : 'soldOut';
  });
  return { texts, state, email };
}
