/** Matches what a player has won with the rewards on the page. */
import type { Flow } from './steps.js';
import type { Won } from '../client/saved.js';

export const rewardKeys = ({ members }: Flow): string[] =>
  [...members].flatMap((member) => member.key?.() ?? []);

/** What was won and has a `<game-reward>` to show it. */
export const winningsOf = (flow: Flow): Won[] =>
  Object.entries(flow.store.read().rewards).flatMap(([key, won]) =>
    rewardKeys(flow).includes(key) ? won : [],
  );

export const hasWon = (flow: Flow): boolean => winningsOf(flow).length > 0;

/** Saves what the run has earned so far. With a server, it alone decides. */
export function earn(flow: Flow, prizes: readonly string[], score: number, hasEnded: boolean): void {
  if (flow.part.values.endpoint) return;
  const keys = [...flow.members].flatMap((member) => member.earnedBy?.(prizes, score, hasEnded) ?? []);
  if (keys.length) flow.store.update((saved) => keys.forEach((key) => (saved.rewards[key] ??= {})));
}
