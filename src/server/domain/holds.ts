/** Decides who may have a code, and keeps one for a winner between the result and the claim. */
import { HOLD_MS } from '../../protocol/limits.js';
import type { NoCodeReason, UnavailableReward } from '../../protocol/messages.js';
import { periodKey } from '../store/bests.js';
import { claimsOfRun, findReceivedCode, saveClaim, type Win } from '../store/claims.js';
import { hasFreeCode, lockFreeCodes, type StockCode } from '../store/codes.js';
import {
  heldRewards,
  lockHeldCode,
  markHeld,
  playersWithCodes,
  releaseHold,
  rewardsEarnedSince,
  unconfirmedRewards,
  type Hold,
} from '../store/holds.js';
import { lock } from '../store/locks.js';
import { findPerson, lockPeople, lockPerson, type Person } from '../store/people.js';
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
    (await lockFreeCodes(transaction, person.campaign, win, now, 1))[0];
  return code ?? whyNoCode(transaction, person.campaign, win, now);
}

async function whyNoCode(db: Db, campaign: string, win: Win, now: number): Promise<NoCodeReason> {
  const hasMoreToCome =
    win.unlockedBy !== undefined && (await hasFreeCode(db, campaign, { reward: win.reward }, now));
  return hasMoreToCome ? 'not-now' : 'sold-out';
}

/** Only a claim that found no stock can turn out differently later. */
export const isSettled = (claim: ClaimTable | undefined): claim is ClaimTable =>
  !!claim && claim.reason !== 'sold-out';

interface Winner {
  run: StoredRun;
  person: Person;
  win: Win;
}

type Reason = UnavailableReward['reason'] | null;

const rewardsOf = (run: StoredRun): string[] => JSON.parse(run.rewards);

const unavailableOf = (
  run: StoredRun,
  reasonFor: (name: string) => Reason | undefined,
): UnavailableReward[] =>
  rewardsOf(run).flatMap((name) => {
    const reason = reasonFor(name);
    return reason ? [{ name, reason }] : [];
  });

const holdOf = ({ run, win }: Winner, code: StockCode, now: number): Hold => ({
  id: code.id,
  held_by: run.player,
  // A hold for a confirmation is longer, and winning again must not shorten it.
  held_until: Math.max(code.held_until, now + HOLD_MS),
  held_period: win.period,
});

/** `not-now` is stored, so that a run which is sent again and again cannot catch a hold as it lapses. */
async function refuse(
  transaction: Db,
  { run, person, win }: Winner,
  reason: NoCodeReason,
  now: number,
): Promise<Reason> {
  if (reason === 'not-now') {
    const { reward, period } = win;
    const unclaimed = { ...person, email: null, person_email: null, code: null };
    await saveClaim(transaction, {
      ...unclaimed,
      run_id: run.run_id,
      reward,
      period,
      reason,
      claimed_at: now,
    });
  }
  return reason;
}

/** A new run starts the 30 minutes afresh. The same result again does so only once they have passed. */
async function hold(
  transaction: Db,
  winner: Winner,
  now: number,
  { isNew }: { isNew: boolean },
): Promise<Reason> {
  const found = await lockCodeFor(transaction, winner.person, winner.win, now);
  if (typeof found === 'string') return refuse(transaction, winner, found, now);
  if (isNew || found.held_until <= now) await markHeld(transaction, [holdOf(winner, found, now)]);
  return null;
}

/** As `hold`, in two statements for all, where the winners of one reward cannot have a code or a hold yet. */
async function holdFreeCodes(transaction: Db, winners: Winner[], now: number): Promise<Reason[]> {
  if (!winners[0]) return [];
  const { person, win } = winners[0];
  const codes = await lockFreeCodes(transaction, person.campaign, win, now, winners.length);
  const holds = codes.map((code, index) => holdOf(winners[index]!, code, now));
  await markHeld(transaction, holds);
  const reasons: Reason[] = codes.map(() => null);
  if (codes.length === winners.length) return reasons;
  const reason = await whyNoCode(transaction, person.campaign, win, now);
  for (const winner of winners.slice(codes.length))
    reasons.push(await refuse(transaction, winner, reason, now));
  return reasons;
}

/**
 * Holds a code for each reward that runs earned, which all finished `now` and are each another player's.
 * The function that it returns gives a run's rewards that have none.
 */
export async function holdForNewRuns(
  transaction: Db,
  campaign: Campaign,
  runs: StoredRun[],
  now: number,
): Promise<(run: StoredRun) => UnavailableReward[]> {
  const winning = runs.filter((run) => rewardsOf(run).length);
  if (!winning.length) return () => [];
  const players = winning.map(({ player }) => player);
  const people = await lockPeople(transaction, campaign.name, players);
  const withCodes = await playersWithCodes(transaction, campaign.name, players);
  // An email may have won in another browser.
  const mayHaveCode = ({ person }: Winner): boolean => !!person.person_email || withCodes.has(person.player);

  const reasons = new Map<string, Reason>();
  for (const name of [...new Set(winning.flatMap(rewardsOf))].sort()) {
    const winners = winning
      .map((run, index) => ({ run, person: people[index]!, win: winOf(campaign, run, name) }))
      .filter(({ run }) => rewardsOf(run).includes(name));
    await lock(transaction, campaign.name, 'stock', name);
    for (const winner of winners.filter(mayHaveCode))
      reasons.set(`${winner.run.id} ${name}`, await hold(transaction, winner, now, { isNew: true }));
    const others = winners.filter((winner) => !mayHaveCode(winner));
    for (const [index, reason] of (await holdFreeCodes(transaction, others, now)).entries())
      reasons.set(`${others[index]!.run.id} ${name}`, reason);
  }
  return (run) => unavailableOf(run, (name) => reasons.get(`${run.id} ${name}`));
}

/** For a result that is sent again: holds a code for each reward that it has not been given, and returns those that have none. */
export async function holdAgain(
  transaction: Db,
  campaign: Campaign,
  run: StoredRun,
  now: number,
): Promise<UnavailableReward[]> {
  if (!rewardsOf(run).length) return [];
  const person = await lockPerson(transaction, run.campaign, run.player);
  const claims = await claimsOfRun(transaction, run.run_id);

  async function reasonFor(name: string): Promise<Reason> {
    const claim = claims.find(({ reward }) => reward === name);
    if (isSettled(claim)) return claim.reason === 'unconfirmed' ? null : claim.reason;
    if (run.disqualified_at !== null) return 'disqualified';
    return hold(transaction, { run, person, win: winOf(campaign, run, name) }, now, { isNew: false });
  }

  const reasons = new Map<string, Reason>();
  for (const name of rewardsOf(run).sort()) reasons.set(name, await reasonFor(name));
  return unavailableOf(run, (name) => reasons.get(name));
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
