/** What earns a reward. The server and the odds both use this rule. */
import type { PrizeName } from './prizes.js';

/** `count` codes unlock in each hour or day, between two times of day. */
export interface Release {
  count: number;
  per: 'hour' | 'day';
  /** Minutes after midnight. Where the window runs into the next day, `to` is over 1440. */
  between: { from: number; to: number };
}

export interface Reward {
  name: string;
  for?: PrizeName;
  minScore?: number;
  /** How often one person may win it. Once in the campaign by default. */
  per?: 'campaign' | 'week' | 'day';
  release?: Release;
}

interface RunResult {
  score: number;
  prizes: readonly PrizeName[];
  /** Null for a run that was stopped before its end. */
  reason: string | null;
}

/** A prize once taken is kept, so a stopped run earns the rewards for prizes, and no others. */
export const isEarned = (reward: Reward, { score, prizes, reason }: RunResult): boolean =>
  (reward.for ? prizes.includes(reward.for) : reason !== null) && score >= (reward.minScore ?? 0);
