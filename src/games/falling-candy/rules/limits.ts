import type { Limits } from '../../../core/game.js';
import type { Settings } from './settings.js';
import { levelGoal } from './state.js';

/** A level ends at its goal, which the last landing passes by at most one combo that clears a full case. */
export function limits(settings: Settings): Limits {
  const { matchSize, scoreIncrement } = settings;
  const candies = settings.horizontalGridSize * settings.verticalGridSize;
  const steps = Math.floor(candies / matchSize);
  // With boosters a step may remove one candy, and scores at most three for each that it removes. That makes
  // 1.5 × candies × (candies + 1), and rounding it up covers the bonus for an emptied case.
  const bestCombo = settings.boosters
    ? 2 * candies * candies
    : (matchSize * steps * (steps + 1)) / 2 + (candies % matchSize) * steps;
  let score = 0;
  for (let level = settings.startLevel; level <= settings.lastLevel; level++)
    score += levelGoal(settings, level) + bestCombo * scoreIncrement;
  return { score, seconds: settings.maxSeconds, scoreSetting: ['score-increment', scoreIncrement] };
}
