import type { Limits } from '../../../core/game.js';
import type { Warning } from '../../../core/parse.js';
import { shortestWaitSeconds } from '../../../core/spawn.js';
import { MAX_MULTIPLIER } from '../../../core/streak.js';
import { GOLDEN_FACTOR } from './boosters.js';
import type { Settings } from './settings.js';
import { FASTEST_STEP_MS, firstHeadX, firstStepMs } from './state.js';

/** About what a newcomer needs to see the wall and turn. */
const REACTION_MS = 450;

function wallAhead(settings: Settings): Warning[] {
  const freeCells = settings.horizontalGridSize - 1 - firstHeadX(settings);
  const crashMs = (freeCells + 1) * firstStepMs(settings);
  if (settings.walls !== 'solid' || (freeCells > 1 && crashMs >= REACTION_MS)) return [];
  const message = `With snake-start-size="${settings.snakeStartSize}" and solid walls, the snake hits the wall ${Math.round(crashMs)} ms after the start unless it is turned. Make it shorter, or the grid wider.`;
  return [{ message, attribute: 'snake-start-size' }];
}

/** Each food takes a free cell, a move, and the wait for it to appear. */
export function limits(settings: Settings): Limits {
  const { maxSeconds: seconds, foodVisibleProbability: probability } = settings;
  const stepMs = settings.speedUpVisibleProbability ? FASTEST_STEP_MS : firstStepMs(settings);
  const moves = Math.ceil((seconds * 1000) / stepMs);
  const foods = Math.min(
    settings.horizontalGridSize * settings.verticalGridSize - settings.snakeStartSize,
    moves,
    Math.floor(seconds / shortestWaitSeconds(probability)),
  );
  return {
    // A shield frees cells and golden food has its own wait, so with boosters only the moves are a bound.
    score: (settings.boosters ? moves * GOLDEN_FACTOR * MAX_MULTIPLIER : foods) * settings.scoreIncrement,
    seconds,
    scoreSetting: ['food-visible-probability', probability],
    warnings: wallAhead(settings),
  };
}
