/** Gives out codes for what a run earned: each code once, and each reward once to a person. */
import type { ClaimRequest, ClaimResponse } from '../../protocol/messages.js';
import { claimsOfRun, hasReceivedCode, insertClaim, type Claimant } from '../store/claims.js';
import { takeCode } from '../store/codes.js';
import { latestEmail } from '../store/leads.js';
import { lock } from '../store/locks.js';
import { saveNickname } from '../store/players.js';
import { findRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { saveLead } from './leads.js';
import { readNickname } from './nicknames.js';
import { RequestError, unknownRun } from './request-error.js';
import { authorize } from './tickets.js';

/** Takes a code from the stock, or says why this person gets none. */
async function assignCode(
  transaction: Db,
  claimant: Claimant,
  reward: string,
  now: number,
): Promise<Pick<ClaimTable, 'code' | 'reason'>> {
  if (await hasReceivedCode(transaction, claimant, reward)) return { code: null, reason: 'already-claimed' };
  const code = await takeCode(transaction, claimant.campaign, reward, now);
  return { code, reason: code === null ? 'sold-out' : null };
}

export async function claimRewards(
  context: CampaignContext,
  runId: string,
  { token, nickname: given, lead }: ClaimRequest,
): Promise<ClaimResponse> {
  const found = await authorize(context, { runId, token });
  if (!('replay' in found)) throw new RequestError('no-result', "Send this run's result before claiming.");
  const { campaign, player } = found;
  const nickname = typeof given === 'string' && readNickname(given, context.campaign.blockedWords);
  const now = context.now();

  return context.store.write(async (transaction) => {
    await lock(transaction, campaign, 'player', player);
    // Read again under the lock: it may just have been disqualified or erased.
    const run = await findRun(transaction, runId);
    if (!run) throw unknownRun();
    if (run.disqualified_at !== null) throw new RequestError('disqualified', 'This run was disqualified.');
    if (lead) await saveLead(transaction, campaign, player, lead, now);
    if (nickname) await saveNickname(transaction, { campaign, player, nickname });
    const claimant = { campaign, player, email: await latestEmail(transaction, campaign, player) };
    if (claimant.email) await lock(transaction, campaign, 'email', claimant.email);

    const names: string[] = JSON.parse(run.rewards);
    const claims = new Map((await claimsOfRun(transaction, runId)).map((claim) => [claim.reward, claim]));
    // Stock is always locked in the order of its names, so that two claims cannot deadlock.
    for (const reward of names.filter((name) => !claims.has(name)).sort()) {
      const assigned = await assignCode(transaction, claimant, reward, now);
      const claim = { run_id: runId, reward, ...claimant, ...assigned, claimed_at: now };
      await insertClaim(transaction, claim);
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
