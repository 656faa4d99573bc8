/** Sums up the rounds played so far. Call it again as more arrive. */
import { SKILLS, type SkillLevel } from '../core/bot.js';
import { blockedBy, PRIZE_NAMES, type PrizeName } from '../core/prizes.js';
import { isEarned, type Reward } from '../core/reward.js';
import { mapValues } from '../core/settings.js';
import { findRareWins, type Naming, type RareWin } from './rare-wins.js';
import type { Outcome, Round, Setup } from './play.js';
import { histogramOf, shareOf, spreadOf, type Bin, type Share, type Spread } from './statistics.js';
import { stockDays, type StockDays, type StockPlan } from './stock.js';

export const PLAYS = 1000;

export interface LevelOdds {
  seconds: Spread;
  score: Spread;
  histogram: Bin[];
  /** Those that can appear. Both figures are shares of all runs. */
  prizes: { name: PrizeName; appears: Share; taken: Share }[];
  rewards: {
    name: string;
    earned: Share;
    perThousand: { expected: number; low: number; high: number };
    /** Present where a stock was given. */
    stockDays?: StockDays;
  }[];
}

export interface Odds {
  game: string;
  /** At each skill level. */
  runs: number;
  levels: Record<SkillLevel, LevelOdds>;
  /** Programs that read the odds as JSON rely on this name. */
  longShots: RareWin[];
}

function sumLevel(
  outcomes: Outcome[],
  prizes: PrizeName[],
  rewards: readonly Reward[],
  stock?: StockPlan,
): LevelOdds {
  const scores = outcomes.map(({ score }) => score);
  return {
    seconds: spreadOf(outcomes.map(({ seconds }) => seconds)),
    score: spreadOf(scores),
    histogram: histogramOf(scores),
    prizes: prizes.map((name) => ({
      name,
      appears: shareOf(outcomes, ({ appeared }) => appeared.includes(name)),
      taken: shareOf(outcomes, (outcome) => outcome.prizes.includes(name)),
    })),
    rewards: rewards.map((reward) => {
      const earned = shareOf(outcomes, (outcome) => isEarned(reward, outcome));
      const perThousand = {
        expected: Math.round(earned.share * PLAYS),
        low: Math.floor(earned.low * PLAYS),
        high: Math.ceil(earned.high * PLAYS),
      };
      return {
        name: reward.name,
        earned,
        perThousand,
        ...(stock && { stockDays: stockDays(stock, earned, reward.release) }),
      };
    }),
  };
}

/** `rounds` must hold at least one. */
export function sumUp(
  { game, settings }: Setup,
  rewards: readonly Reward[],
  rounds: readonly Round[],
  stock?: StockPlan,
  naming?: Naming,
): Odds {
  const prizes = PRIZE_NAMES.filter((prize) => !blockedBy(settings, prize));
  const outcomes = mapValues(SKILLS, (_, level) => rounds.map((round) => round[level]));
  return {
    game,
    runs: rounds.length,
    levels: mapValues(outcomes, (played) => sumLevel(played, prizes, rewards, stock)),
    longShots: findRareWins(settings, rewards, outcomes, naming),
  };
}
