/** Gives out codes for what a run earned: each code once, and each reward to a person as often as it allows. */
import type { ClaimedReward, ClaimRequest, ClaimResponse } from '../../protocol/messages.js';
import { claimsOfRun, codesOfPerson, type GivenCode } from '../store/claims.js';
import { hasAcceptedLead } from '../store/leads.js';
import { lock } from '../store/locks.js';
import { lockPerson } from '../store/people.js';
import { saveNickname } from '../store/players.js';
import { findRun } from '../store/runs.js';
import type { ClaimTable } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { mailCodes, settleClaim } from './give-code.js';
import { isSettled, winOf } from './holds.js';
import { readIdentifier } from './identity.js';
import { saveLead } from './leads.js';
import { isConfirmed, requestConfirmation } from './mail/confirm.js';
import { mailCodeAgain } from './mail/lost-codes.js';
import type { MailTexts } from './mail/texts.js';
import { readNickname } from './nicknames.js';
import { unlockDueCodes } from './release.js';
import { RequestError, unknownRun } from './request-error.js';
import { authorize } from './tickets.js';

/**
 * The answer for one reward. While a code travels by mail there is no `code` key at all,
 * which the first release's page shows as "on its way". It would take a null for "already claimed".
 */
function answerFor(
  { reward: name, code, reason }: ClaimTable,
  texts: MailTexts | undefined,
  isMailedOnly: boolean,
): ClaimedReward {
  if (reason === 'unconfirmed') return { name, reason, message: texts?.checkEmail };
  if (code && isMailedOnly) return { name, reason: 'emailed', message: texts?.emailed };
  return { name, code, ...(reason && { reason }) };
}

export async function claimRewards(
  context: CampaignContext,
  runId: string,
  { token, nickname: given, lead, language }: ClaimRequest,
): Promise<ClaimResponse> {
  const found = await authorize(context, { runId, token });
  if (!('replay' in found)) throw new RequestError('no-result', "Send this run's result before claiming.");
  const { campaign, player } = found;
  const nickname = typeof given === 'string' && readNickname(given, context.campaign);
  const { form, email } = context.campaign;
  const texts = context.mailTexts?.(language);
  const now = context.now();
  await unlockDueCodes(context, JSON.parse(found.rewards), now);

  return context.store.write(async (transaction) => {
    await lock(transaction, campaign, 'player', player);
    // Read again under the lock: it may just have been disqualified or erased.
    const run = await findRun(transaction, runId);
    if (!run) throw unknownRun();
    if (run.disqualified_at !== null) throw new RequestError('disqualified', 'This run was disqualified.');
    if (lead) await saveLead(transaction, context.campaign, player, lead, now);
    const isRenamed = !!nickname && (await saveNickname(transaction, { campaign, player, nickname }));
    const person = await lockPerson(transaction, campaign, player);

    const names: string[] = JSON.parse(run.rewards);
    const claims = new Map((await claimsOfRun(transaction, runId)).map((claim) => [claim.reward, claim]));
    const mustConfirm = !!email?.confirm && !(await isConfirmed(transaction, person));
    function isDue(name: string): boolean {
      const claim = claims.get(name);
      // The player may have corrected their address.
      if (claim?.reason === 'unconfirmed') return !mustConfirm || claim.email !== person.email;
      // The first release's page does not read the answer to a nickname, so a restocked code would be lost there.
      return isRenamed && !lead ? !claim : !isSettled(claim);
    }
    const due = names.filter(isDue).sort();
    if (form && due.length && !(await hasAcceptedLead(transaction, campaign, player)))
      throw new RequestError('lead-required', 'Send the form before claiming.');

    const settled = [];
    const mailedAgain = new Set<string>();
    for (const reward of due) {
      const win = winOf(context.campaign, run, reward);
      if (
        texts &&
        (await mailCodeAgain(
          transaction,
          context.campaign,
          { run, person, win, language: texts.language },
          now,
        ))
      )
        mailedAgain.add(reward);
      const claim = await settleClaim(
        transaction,
        context.campaign,
        { run, person, reward, mustConfirm },
        now,
      );
      claims.set(reward, claim);
      settled.push(claim);
    }
    if (texts) {
      if (settled.some(({ reason }) => reason === 'unconfirmed'))
        await requestConfirmation(transaction, person, { runId, language: texts.language }, now);
      await mailCodes(transaction, settled, texts.language, now);
    }

    const rewards = [];
    for (const name of names) {
      const claim = claims.get(name)!;
      // By the claim's own address, since the browser may have given another since.
      const isHidden = !!claim.code && !!email?.confirm && (await isConfirmed(transaction, claim));
      rewards.push({
        ...answerFor(claim, texts, isHidden),
        ...(mailedAgain.has(name) && { message: texts!.emailedAgain }),
      });
    }
    return { rewards };
  });
}

/** Every code that makes this person's claims `already-claimed`. `person` is an email, a `sub` or a player id. */
export async function findCodesOf(
  { campaign, store }: CampaignContext,
  person: string,
): Promise<GivenCode[]> {
  const codes = await codesOfPerson(store.db, readIdentifier(campaign, person));
  if (codes.length) return codes;
  throw new RequestError('not-found', `${campaign.name} has given no code to that email or player id.`);
}
