import { catalogue } from '../../../src/games/catalogue.js';
import { play } from '../../support/play.js';
import { TAGS } from './all-games.js';

/** Bots' runs in which much happens. Watched, they take the same path to the screen as live ones. */
export function eventfulRuns(maxSeconds) {
  const settings = { maxSeconds, prizeOneVisibleProbability: 10, prizeOneVisibleDuration: 10 };
  const own = {
    'food-catch': {
      level: 'beginner',
      settings: { ...settings, trashPercent: 70, spawnInterval: 0.4, difficultyInterval: 5 },
    },
  };
  return Object.fromEntries(
    catalogue.map((game) => [game.rules.tag, play(game, { settings, ...own[game.rules.tag] })]),
  );
}

export const replaysOf = (runs) => Object.fromEntries(TAGS.map((tag) => [tag, runs[tag].run.replay()]));
