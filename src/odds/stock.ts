/** How long a stock of codes lasts. */
import type { Release } from '../core/reward.js';
import type { Share } from './statistics.js';

export const DEFAULT_CODES = 1000;

export interface StockPlan {
  /** Of each reward. */
  codes: number;
  playsPerDay: number;
}

/** Infinity where no run earned the reward. `low` and `high` follow from the margin of error. */
export interface StockDays {
  expected: number;
  low: number;
  high: number;
}

/** On a day when the clocks do not change. A part of an hour unlocks as many as a whole one. */
const unlockedPerDay = ({ count, per, between: { from, to } }: Release): number =>
  per === 'day' ? count : count * (Math.ceil(to / 60) - Math.floor(from / 60));

/** Every play that earns the reward takes a code, but no faster than they unlock. */
export function stockDays({ codes, playsPerDay }: StockPlan, earned: Share, release?: Release): StockDays {
  const daysAt = (share: number): number =>
    codes / Math.min(share * playsPerDay, release ? unlockedPerDay(release) : Infinity);
  return { expected: daysAt(earned.share), low: daysAt(earned.high), high: daysAt(earned.low) };
}
