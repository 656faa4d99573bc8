/** The odds backwards: from the share of plays that should win, to the score that a reward must ask for. */
import type { PrizeName } from '../core/prizes.js';
import { isEarned } from '../core/reward.js';
import { mixedShare, type Mix, type MixedShare } from './mix.js';
import type { Round } from './play.js';

export interface Target {
  /** Above 0, and at most 1. */
  share: number;
  mix: Mix;
  /** A prize that the reward needs besides its score. */
  prize?: PrizeName;
}

export interface ScoreOdds {
  score: number;
  wins: MixedShare;
}

export type Answer =
  /** The runs cannot rule out any score from `lowest` to `highest`. */
  | ({ kind: 'found'; lowest: number; highest: number } & ScoreOdds)
  /** So many runs end on one score that the share jumps over the target. `harder` is absent if no run scores more. */
  | { kind: 'tie'; easier: ScoreOdds; harder?: ScoreOdds }
  /** Too few plays win even when no score is asked for. */
  | ({ kind: 'out-of-reach' } & ScoreOdds)
  | { kind: 'needs-runs'; runs: number };

/** With fewer wins than this at each level's count of runs, the score would follow one lucky run. */
const FEWEST_WINS = 5;
/** How far a share may lie from the target and still be "about" it, as a part of the target. */
const TOLERANCE = 0.15;
/** How much of that a rounder score may use. */
const ROUNDING_TOLERANCE = 0.05;

/** The rounds that it takes to find a score for this share. */
export const runsFor = (share: number): number => Math.ceil(FEWEST_WINS / share - 1e-9);

/** `score` with fewer and fewer digits, the roundest first. */
function roundings(score: number): number[] {
  const steps = [5000, 1000, 500, 100, 50, 10].filter((step) => step <= score);
  return steps.map((step) => Math.round(score / step) * step);
}

export function scoreForTarget(rounds: readonly Round[], { share, mix, prize }: Target): Answer {
  if (rounds.length < runsFor(share)) return { kind: 'needs-runs', runs: runsFor(share) };
  const oddsAt = (score: number): ScoreOdds => ({
    score,
    wins: mixedShare(rounds, mix, (outcome) => isEarned({ name: '', for: prize, minScore: score }, outcome)),
  });
  const distance = ({ wins }: ScoreOdds): number => Math.abs(wins.share - share);
  const rarerSide = Math.min(share, 1 - share);
  const isClose = (odds: ScoreOdds): boolean =>
    distance(odds) <= Math.max(TOLERANCE * rarerSide, 1 / rounds.length);

  const scores = new Set(rounds.flatMap((round) => Object.values(round).map(({ score }) => score)));
  const candidates = [0, ...[...scores].filter((score) => score > 0).sort((a, b) => a - b)].map(oddsAt);
  const anyScore = candidates[0]!;
  if (anyScore.wins.share < share && !isClose(anyScore)) return { kind: 'out-of-reach', ...anyScore };

  const best = candidates.reduce((kept, next) => (distance(next) < distance(kept) ? next : kept));
  if (!isClose(best)) {
    const easier = candidates.filter(({ wins }) => wins.share > share).at(-1)!;
    const harder = candidates.find(({ wins }) => wins.share < share && wins.share > 0);
    return { kind: 'tie', easier, harder };
  }

  const isAsGood = (odds: ScoreOdds): boolean =>
    distance(odds) <= Math.max(distance(best), ROUNDING_TOLERANCE * rarerSide);
  const chosen = roundings(best.score).map(oddsAt).find(isAsGood) ?? best;
  const plausible = [chosen, ...candidates.filter(({ wins }) => wins.low <= share && share <= wins.high)].map(
    ({ score }) => score,
  );
  return { kind: 'found', ...chosen, lowest: Math.min(...plausible), highest: Math.max(...plausible) };
}
