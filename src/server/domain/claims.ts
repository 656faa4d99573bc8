/** Gives out codes for what a run earned: each code once, and each reward to a person as often as it allows. */
import type { ClaimRequest, ClaimResponse } from '../../protocol/messages.js';
import { claimsOfRun, codesOfPerson, saveClaim, type GivenCode, type Win } from '../store/claims.js';
import { markGiven } from '../store/codes.js';
import { releaseHold } from '../store/holds.js';
import { hasAcceptedLead } from '../store/leads.js';
import { lock } from '../store/locks.js';
import { lockPerson, type Person } from '../store/people.js';
import { saveNickname } from '../store/players.js';
import { findRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { isSettled, lockCodeFor, winOf } from './holds.js';
import { readIdentifier } from './identity.js';
import { saveLead } from './leads.js';
import { readNickname } from './nicknames.js';
import { unlockDueCodes } from './release.js';
import { RequestError, unknownRun } from './request-error.js';
import { authorize } from './tickets.js';

/** Gives the person's held code or a free one, or says why they get none. Either way nothing stays held. */
async function assignCode(
  transaction: Db,
  person: Person,
  win: Win,
  now: number,
): Promise<Pick<ClaimTable, 'code' | 'reason'>> {
  const found = await lockCodeFor(transaction, person, win, now);
  await releaseHold(transaction, person, win.reward, win.period);
  if (typeof found === 'string') return { code: null, reason: found };
  await markGiven(transaction, found.id, now);
  return { code: found.code, reason: null };
}

export async function claimRewards(
  context: CampaignContext,
  runId: string,
  { token, nickname: given, lead }: ClaimRequest,
): Promise<ClaimResponse> {
  const found = await authorize(context, { runId, token });
  if (!('replay' in found)) throw new RequestError('no-result', "Send this run's result before claiming.");
  const { campaign, player } = found;
  const nickname = typeof given === 'string' && readNickname(given, context.campaign);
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
    // The first release's page does not read the answer to a nickname, so a restocked code would be lost there.
    const isDue = (name: string): boolean =>
      isRenamed && !lead ? !claims.has(name) : !isSettled(claims.get(name));
    const due = names.filter(isDue).sort();
    if (context.campaign.form && due.length && !(await hasAcceptedLead(transaction, campaign, player)))
      throw new RequestError('lead-required', 'Send the form before claiming.');
    for (const reward of due) {
      const win = winOf(context.campaign, run, reward);
      const assigned = await assignCode(transaction, person, win, now);
      const claim = { run_id: runId, reward, period: win.period, ...person, ...assigned, claimed_at: now };
      await saveClaim(transaction, claim);
      claims.set(reward, claim);
    }
    return {
      rewards: names.map((name) => {
        const { code, reason } = claims.get(name)!;
        return { name, code, ...(reason && { reason }) };
      }),
    };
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
