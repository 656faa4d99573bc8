/** How the server's answers change the saved runs and rewards. Each function edits the `Saved` that it is given. */
import type { ClaimedReward, ResultResponse, Ticket } from '../../protocol/messages.js';
import type { PendingRun, Saved, WonReward } from '../client/saved.js';

/** It has neither a code nor a refusal yet. */
export const isAwaited = (reward: WonReward): boolean => reward.code === undefined;

export const findRun = (saved: Saved, { runId }: Ticket): PendingRun | undefined =>
  saved.errands.find((run) => run.runId === runId);

export function putRun(saved: Saved, run: PendingRun): void {
  const index = saved.errands.indexOf(findRun(saved, run)!);
  saved.errands[index < 0 ? saved.errands.length : index] = run;
}

/** The first release saved an accepted run as its ticket alone, so that one may bring any reward. */
const mayBring = (run: PendingRun, name: string): boolean => run.expected?.includes(name) ?? !run.replay;

/** Nothing is "on its way" once no run is left to bring it. */
export function dropUnbackedRewards(saved: Saved): void {
  for (const [name, reward] of Object.entries(saved.rewards)) {
    if (isAwaited(reward) && !saved.errands.some((run) => mayBring(run, name))) delete saved.rewards[name];
  }
}

export function removeRun(saved: Saved, { runId }: Ticket): void {
  saved.errands = saved.errands.filter((run) => run.runId !== runId);
  dropUnbackedRewards(saved);
}

/** The server has refused the run for good, so neither a restock nor a nickname can use it. */
export function forgetRun(saved: Saved, ticket: Ticket): void {
  removeRun(saved, ticket);
  if (saved.ticket?.runId === ticket.runId) delete saved.ticket;
  for (const [name, reward] of Object.entries(saved.rewards)) {
    if (reward.run?.runId === ticket.runId) delete saved.rewards[name];
  }
}

function saveRefusal(
  saved: Saved,
  run: PendingRun,
  { name, reason, message }: { name: string; reason?: string; message?: string },
  at: number,
): void {
  const before = saved.rewards[name];
  // Winning a reward again is answered with no code, which must not cost the player one that they have or await.
  if (
    before?.code ||
    saved.errands.some((other) => other.runId !== run.runId && other.expected?.includes(name))
  )
    return;
  const { runId, token, replay } = run;
  saved.rewards[name] = {
    code: null,
    reason,
    message,
    at,
    seen: before?.seen,
    run: {
      // A later try may begin a hold and lose its answer, so the end of that hold will not be known.
      'sold-out': { runId, token, replay, heldUntil: 0 },
      // With no replay, only the claim is sent again.
      unconfirmed: { runId, token },
    }[reason!],
  };
}

/** Returns the run as it is now pending. */
export function saveResult(saved: Saved, run: PendingRun, answer: ResultResponse, at: number): PendingRun {
  const { rewards, unavailable } = answer;
  const expected = rewards.filter((name) => !unavailable?.some((each) => each.name === name));
  const accepted = { ...run, expected };
  // The first release's server holds nothing, and tells of a missing code only at the claim.
  if (!unavailable) delete accepted.heldUntil;
  putRun(saved, accepted);
  for (const name of expected) {
    const before = saved.rewards[name];
    if (!before || (unavailable && before.reason)) saved.rewards[name] = {};
  }
  for (const reward of unavailable ?? []) saveRefusal(saved, run, reward, at);
  return accepted;
}

export function saveClaim(saved: Saved, run: PendingRun, rewards: ClaimedReward[], at: number): void {
  for (const reward of rewards) {
    const { name, code } = reward;
    const before = saved.rewards[name];
    // A reward that is won again keeps its other codes, which may be unspent.
    const earlier = before?.code ? [before.code, ...(before.earlier ?? [])] : undefined;
    if (!code) saveRefusal(saved, run, reward, at);
    else if (!earlier?.includes(code)) saved.rewards[name] = { code, at, earlier };
  }
  removeRun(saved, run);
}

/** The runs that won something which had sold out, or which waits for an email's link. The first release kept only its last ticket. */
export const unsettledRuns = ({ rewards, ticket }: Saved): PendingRun[] =>
  Object.entries(rewards).flatMap(([, { reason, run }]) => run || (reason === 'sold-out' && ticket) || []);
