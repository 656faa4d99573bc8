/** The share of plays that win, in a crowd of all three skill levels. */
import type { SkillLevel } from '../core/bot.js';
import type { Outcome, Round } from './play.js';
import { wilson, type Share } from './statistics.js';

/** Each level's percentage of the plays. They add up to 100. */
export type Mix = Record<SkillLevel, number>;

/** These are assumptions to choose from. Nobody was measured. */
export const MIXES = {
  casual: { beginner: 60, average: 30, expert: 10 },
  mixed: { beginner: 30, average: 50, expert: 20 },
  keen: { beginner: 10, average: 40, expert: 50 },
} satisfies Record<string, Mix>;

export type MixedShare = Omit<Share, 'count'>;

const square = (value: number): number => value * value;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The three runs of a round share a seed, and so some of their luck. The interval is therefore Wilson's for as many
 * independent runs as would vary this much: at least one a round, and at most what three unrelated runs are worth.
 */
export function mixedShare(
  rounds: readonly Round[],
  mix: Mix,
  wins: (outcome: Outcome) => boolean,
): MixedShare {
  const levels = Object.keys(mix) as SkillLevel[];
  const won = rounds.map((round) => sum(levels.map((level) => (wins(round[level]) ? mix[level] : 0))));
  const share = sum(won) / 100 / rounds.length;
  const variance = sum(won.map((percent) => square(percent / 100 - share))) / rounds.length;
  const mostWorth = 1 / sum(levels.map((level) => square(mix[level] / 100)));
  const worth = variance ? Math.min(mostWorth, (share * (1 - share)) / variance) : 1;
  const runs = rounds.length * worth;
  const { low, high } = wilson(share * runs, runs);
  return { share, low, high };
}
