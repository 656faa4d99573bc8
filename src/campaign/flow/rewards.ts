/** Matches what a player has won with the rewards on the page. */
import type { WonReward } from '../client/saved.js';
import type { CampaignStore } from '../client/store.js';
import type { FlowHost, PageReward } from './host.js';
import { isAwaited } from './pending-runs.js';

export interface RunProgress {
  prizes: readonly string[];
  score: number;
  /** False while it is being played, and for a run that was stopped. */
  hasEnded: boolean;
}

/** A reward's name in storage and analytics. */
export const rewardKey = ({ name, prize, minScore }: PageReward): string =>
  name || [prize, minScore && `score-${minScore}`].filter(Boolean).join('-') || 'any-run';

function isEarned(reward: PageReward, run: RunProgress): boolean {
  if (reward.isScoreInvalid || run.score < reward.minScore) return false;
  return reward.prize ? run.prizes.includes(reward.prize) : run.hasEnded;
}

export class Rewards {
  readonly #host: FlowHost;
  readonly #store: CampaignStore;

  constructor(host: FlowHost, store: CampaignStore) {
    this.#host = host;
    this.#store = store;
  }

  /** Something has a code, or is expected to get one. */
  get hasWon(): boolean {
    return this.#won().some((reward) => reward.code !== null);
  }

  /** Something was earned, if only to be told that it has no code. */
  get hasEarned(): boolean {
    return this.#won().length > 0;
  }

  /** Until when every code that is awaited is certain to be held. Infinity where no hold is involved. */
  get heldUntil(): number {
    if (!this.#host.settings.endpoint) return Infinity;
    const { rewards, errands } = this.#store.read();
    const holdEnds = (name: string): number[] =>
      errands.filter((run) => run.expected?.includes(name)).map((run) => run.heldUntil ?? Infinity);
    const awaited = Object.keys(rewards).filter((name) => isAwaited(rewards[name]!));
    return Math.min(...awaited.map((name) => Math.max(0, ...holdEnds(name))));
  }

  get hasUnseen(): boolean {
    return this.#won().some((reward) => !reward.seen);
  }

  isOnPage(key: string): boolean {
    return this.#host.rewards().some((reward) => rewardKey(reward) === key);
  }

  /** Saves what the run has earned so far. With a server, it alone decides. */
  earn(run: RunProgress): void {
    if (this.#host.settings.endpoint) return;
    const earned = this.#host.rewards().filter((reward) => isEarned(reward, run));
    if (!earned.length) return;
    this.#store.update((saved) => {
      for (const reward of earned) saved.rewards[rewardKey(reward)] ??= {};
    });
  }

  /** Analytics count a reward the first time that it shows, unless the server had no code for it. */
  markSeen(key: string): void {
    const reward = this.#store.read().rewards[key];
    if (!reward || reward.seen) return;
    this.#store.update((saved) => (saved.rewards[key]!.seen = true));
    if (!reward.reason) this.#host.track('game_reward', { reward: key });
  }

  /** What was won and has a `<game-reward>` to show it. */
  #won(): WonReward[] {
    return Object.entries(this.#store.read().rewards)
      .filter(([key]) => this.isOnPage(key))
      .map(([, reward]) => reward);
  }
}
