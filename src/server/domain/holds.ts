/** Decides who may have a code, and keeps one for a winner between the result and the claim. */
import { HOLD_MS } from '../../protocol/limits.js';
import type { NoCodeReason, UnavailableReward } from '../../protocol/messages.js';
import { claimsOfRun, hasReceivedCode, type Claimant } from '../store/claims.js';
import { lockFreeCode, type StockCode } from '../store/codes.js';
import { heldRewards, lockHeldCode, markHeld, releaseHold, rewardsEarnedSince } from '../store/holds.js';
import { latestEmail } from '../store/leads.js';
import { lock } from '../store/locks.js';
import type { StoredRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';

/** Who a player is, by their latest email. The caller holds the player's lock, and this adds the email's. */
export async function lockClaimant(transaction: Db, campaign: string, player: string): Promise<Claimant> {
  const email = await latestEmail(transaction, campaign, player);
  if (email) await lock(transaction, campaign, 'email', email);
  return { campaign, player, email };
}

/**
 * Locks the code that a person would get, or says why there is none. Results and claims both ask here, so they agree.
 * Ask in the order of the rewards' names, and before changing a ranking, so that no two transactions deadlock.
 */
export async function lockCodeFor(
  transaction: Db,
  claimant: Claimant,
  reward: string,
  now: number,
): Promise<StockCode | NoCodeReason> {
  if (await hasReceivedCode(transaction, claimant, reward)) return 'already-claimed';
  return (
    (await lockHeldCode(transaction, claimant, reward)) ??
    (await lockFreeCode(transaction, claimant.campaign, reward, now)) ??
    'sold-out'
  );
}

/** Only a claim that found no stock can turn out differently later. */
export const isSettled = (claim: ClaimTable | undefined): claim is ClaimTable =>
  !!claim && claim.reason !== 'sold-out';

/**
 * Holds a code for each reward that a run earned and has not been given, and returns those that have none.
 * A new run starts the 30 minutes afresh. The same result again does so only once they have passed.
 */
export async function holdRewards(
  transaction: Db,
  run: StoredRun,
  now: number,
  { isNew }: { isNew: boolean },
): Promise<UnavailableReward[]> {
  const names: string[] = JSON.parse(run.rewards);
  if (!names.length) return [];
  const claimant = await lockClaimant(transaction, run.campaign, run.player);
  const claims = isNew ? [] : await claimsOfRun(transaction, run.run_id);

  async function hold(name: string): Promise<UnavailableReward['reason'] | null> {
    const claim = claims.find(({ reward }) => reward === name);
    if (isSettled(claim)) return claim.reason;
    if (run.disqualified_at !== null) return 'disqualified';
    const found = await lockCodeFor(transaction, claimant, name, now);
    if (typeof found === 'string') return found;
    if (isNew || found.held_until <= now) await markHeld(transaction, found.id, run.player, now + HOLD_MS);
    return null;
  }

  const reasons = new Map<string, UnavailableReward['reason'] | null>();
  for (const name of [...names].sort()) reasons.set(name, await hold(name));
  return names.flatMap((name) => {
    const reason = reasons.get(name);
    return reason ? [{ name, reason }] : [];
  });
}

/** Call it after disqualifying or erasing a run. A hold stays where another recent run of the person earned it too. */
export async function releaseUnearnedHolds(
  transaction: Db,
  campaign: string,
  player: string,
  now: number,
): Promise<void> {
  const claimant = { campaign, player, email: await latestEmail(transaction, campaign, player) };
  const earned = await rewardsEarnedSince(transaction, claimant, now - HOLD_MS);
  for (const reward of (await heldRewards(transaction, claimant)).sort())
    if (!earned.includes(reward)) await releaseHold(transaction, claimant, reward);
}
