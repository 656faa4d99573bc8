import type { Limits } from '../../../core/game.js';
import { secondsToTicks } from '../../../core/math.js';
import { MAX_MULTIPLIER } from '../../../core/streak.js';
import { SHOWER_GAP_TICKS } from './boosters.js';
import { paceAt } from './levels.js';
import type { Settings } from './settings.js';

/** Counts the items that fall in each level, as if all were the best kind and all were caught. */
export function limits(settings: Settings): Limits {
  const {
    maxSeconds: seconds,
    difficultyInterval,
    maxLevel,
    trashPercent,
    bonusPercent,
    boosters,
  } = settings;
  // As if a shower never stopped.
  let items = 1 + (boosters ? secondsToTicks(seconds) / SHOWER_GAP_TICKS : 0);
  for (let level = 1; level <= maxLevel; level++) {
    const left = seconds - (level - 1) * difficultyInterval;
    if (left < 0) break;
    const length = level === maxLevel ? left : Math.min(left, difficultyInterval);
    // One more, since a level begins and ends on a whole tick.
    items += Math.ceil(length / paceAt(settings, level).gap) + 1;
  }
  const hasFood = boosters || trashPercent + bonusPercent < 100;
  const best = Math.max(
    hasFood ? settings.scoreIncrement : 0,
    bonusPercent ? settings.bonusScoreIncrement : 0,
  );
  return {
    score: items * best * (boosters ? MAX_MULTIPLIER : 1),
    seconds,
    scoreSetting: hasFood
      ? ['score-increment', settings.scoreIncrement]
      : bonusPercent
        ? ['bonus-score-increment', settings.bonusScoreIncrement]
        : ['trash-percent', trashPercent],
  };
}
