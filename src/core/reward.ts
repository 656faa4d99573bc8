/** What earns a reward. The server and the odds both use this rule. */
import type { PrizeName } from './prizes.js';

export interface Reward {
  name: string;
  for?: PrizeName;
  minScore?: number;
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
