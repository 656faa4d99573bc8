/** Matches what a player has won with the rewards on the page. */
import type { WonReward } from '../client/saved.js';
import type { FlowContext } from './context.js';
import type { PageReward } from './host.js';
import { isAwaited } from './pending-runs.js';

/** A reward's name in storage and analytics. */
export const rewardKey = ({ name, prize, minScore }: PageReward): string =>
  name || [prize, minScore && `score-${minScore}`].filter(Boolean).join('-') || 'any-run';

export const isOnPage = (context: FlowContext, key: string): boolean =>
  context.pageRewards().some((reward) => rewardKey(reward) === key);

/** What was earned and has a `<game-reward>` to show it, if only to say that it has no code. */
export const earnedRewards = (context: FlowContext): WonReward[] =>
  Object.entries(context.readSaved().rewards)
    .filter(([key]) => isOnPage(context, key))
    .map(([, reward]) => reward);

/** Something has a code, or is expected to get one. */
export const hasWon = (context: FlowContext): boolean =>
  earnedRewards(context).some((reward) => reward.code !== null);

/** For how much longer every code that is awaited is certain to be held. Infinity where no hold is involved. */
export function holdLeftMs(context: FlowContext): number {
  if (!context.settings.endpoint) return Infinity;
  const { rewards, errands } = context.readSaved();
  const holdEnds = (name: string): number[] =>
    errands.filter((run) => run.expected?.includes(name)).map((run) => run.heldUntil ?? Infinity);
  const awaited = Object.keys(rewards).filter((name) => isAwaited(rewards[name]!));
  return Math.min(...awaited.map((name) => Math.max(0, ...holdEnds(name)))) - context.clock.now();
}

/** Saves what a run has earned so far. With a server, it alone decides. `hasEnded` is false for a stopped run. */
export function earn(
  context: FlowContext,
  prizes: readonly string[],
  score: number,
  hasEnded: boolean,
): void {
  if (context.settings.endpoint) return;
  for (const reward of context.pageRewards()) {
    const isReached = reward.prize ? prizes.includes(reward.prize) : hasEnded;
    if (isReached && score >= reward.minScore && !reward.isScoreInvalid)
      context.updateSaved((saved) => (saved.rewards[rewardKey(reward)] ??= {}));
  }
}

/** That no code was unlocked is said of one run only. */
export function dropNotNow(context: FlowContext): void {
  for (const [key, { reason }] of Object.entries(context.readSaved().rewards))
    if (reason === 'not-now') context.updateSaved((saved) => delete saved.rewards[key]);
}

/** Analytics count a reward the first time that it shows, unless the server had no code for it. */
export function markSeen(context: FlowContext, key: string): void {
  const reward = context.readSaved().rewards[key];
  if (!reward || reward.seen) return;
  context.updateSaved((saved) => (saved.rewards[key]!.seen = true));
  if (!reward.reason) context.track('game_reward', { reward: key });
}
