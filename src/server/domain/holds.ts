/** Decides who may have a code, and keeps one for a winner between the result and the claim. */
import { HOLD_MS } from '../../protocol/limits.js';
import type { NoCodeReason, UnavailableReward } from '../../protocol/messages.js';
import { periodKey } from '../store/bests.js';
import { claimsOfRun, findReceivedCode, saveClaim, type Win } from '../store/claims.js';
import { hasFreeCode, lockFreeCode, type StockCode } from '../store/codes.js';
import {
  heldRewards,
  lockHeldCode,
  markHeld,
  releaseHold,
  rewardsEarnedSince,
  unconfirmedRewards,
} from '../store/holds.js';
import { findPerson, lockPerson, type Person } from '../store/people.js';
import type { StoredRun } from '../store/runs.js';
import type { ClaimTable, Db } from '../store/schema.js';
import type { Campaign } from './campaign-file.js';

/** A win counts on the day of its run, and cannot take a code that unlocked after its result, so waiting gains nothing. */
export function winOf({ rewards }: Campaign, run: StoredRun, reward: string): Win {
  const { per = 'campaign', release } = rewards.find(({ name }) => name === reward) ?? {};
  return {
    reward,
    period: periodKey(per === 'campaign' ? 'all' : per, run),
    within: per === 'campaign' ? undefined : { column: per, value: run[per] },
    unlockedBy: release && run.finished_at,
  };
}

/**
 * Locks the code that a person would get, or says why there is none. Results and claims both ask here, so they agree.
 * Ask in the order of the rewards' names, and before changing a ranking, so that no two transactions deadlock.
 */
export async function lockCodeFor(
  transaction: Db,
  person: Person,
  win: Win,
  now: number,
): Promise<StockCode | NoCodeReason> {
  if (await findReceivedCode(transaction, person, win)) return 'already-claimed';
  const code =
    (await lockHeldCode(transaction, person, win)) ??
    (await lockFreeCode(transaction, person.campaign, win, now));
  if (code) return code;
  const hasMoreToCome =
    win.unlockedBy !== undefined &&
    (await hasFreeCode(transaction, person.campaign, { reward: win.reward }, now));
  return hasMoreToCome ? 'not-now' : 'sold-out';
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
  campaign: Campaign,
  run: StoredRun,
  now: number,
  { isNew }: { isNew: boolean },
): Promise<UnavailableReward[]> {
  const names: string[] = JSON.parse(run.rewards);
  if (!names.length) return [];
  const person = await lockPerson(transaction, run.campaign, run.player);
  const claims = isNew ? [] : await claimsOfRun(transaction, run.run_id);

  async function hold(name: string): Promise<UnavailableReward['reason'] | null> {
    const claim = claims.find(({ reward }) => reward === name);
    if (isSettled(claim)) return claim.reason === 'unconfirmed' ? null : claim.reason;
    if (run.disqualified_at !== null) return 'disqualified';
    const win = winOf(campaign, run, name);
    const { period } = win;
    const found = await lockCodeFor(transaction, person, win, now);
    // This answer is stored, so that a run which is sent again and again cannot catch a hold as it lapses.
    if (found === 'not-now') {
      const unclaimed = { ...person, email: null, person_email: null, code: null };
      await saveClaim(transaction, {
        ...unclaimed,
        run_id: run.run_id,
        reward: name,
        period,
        reason: found,
        claimed_at: now,
      });
    }
    if (typeof found === 'string') return found;
    if (isNew || found.held_until <= now)
      await markHeld(transaction, found.id, {
        held_by: run.player,
        // A hold for a confirmation is longer, and winning again must not shorten it.
        held_until: Math.max(found.held_until, now + HOLD_MS),
        held_period: period,
      });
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
  const person = await findPerson(transaction, campaign, player);
  const earned = [
    ...(await rewardsEarnedSince(transaction, person, now - HOLD_MS)),
    ...(await unconfirmedRewards(transaction, person)),
  ];
  for (const reward of (await heldRewards(transaction, person)).sort())
    if (!earned.includes(reward)) await releaseHold(transaction, person, reward);
}
