import { boosters } from '../../../core/boosters.js';
import { docsOnly } from '../../../core/docs-only.js';
import { maxSeconds } from '../../../core/game.js';
import { prizeDurations, prizeSettings } from '../../../core/prizes.js';
import { choice, points, scale, whole, type Values } from '../../../core/settings.js';
import { visibleDuration, visibleProbability } from '../../../core/spawn.js';

export const ruleSettings = {
  horizontalGridSize: whole('cells', {
    default: 20,
    min: 3,
    max: 100,
    group: 'board',
    about: docsOnly('Columns of the grid.'),
  }),
  verticalGridSize: whole('cells', {
    default: 20,
    min: 3,
    max: 100,
    group: 'board',
    about: docsOnly('Rows of the grid.'),
  }),
  walls: choice(['wrap', 'solid'], {
    group: 'board',
    about: docsOnly(
      'With `wrap` the snake comes out at the far side; `solid` walls are drawn, and end the run.',
    ),
  }),
  scoreIncrement: points({ default: 10, min: 1, group: 'play', about: docsOnly('Points for a food.') }),
  snakeBaseSpeed: scale({
    default: 3,
    group: 'play',
    about: docsOnly('One move every 300 − 18n ms: 300 ms at 0, 120 ms at 10.'),
  }),
  snakeStartSize: whole('cells', {
    default: 3,
    min: 1,
    max: 99,
    group: 'play',
    about: docsOnly('Length at the start, at most the width of the grid less one.'),
  }),
  maxSeconds: maxSeconds(),
  boosters,
  foodVisibleProbability: visibleProbability(10),
  foodVisibleDuration: visibleDuration(10),
  speedUpVisibleProbability: visibleProbability(0),
  speedUpVisibleDuration: visibleDuration(5),
  speedUpScale: scale({
    default: 5,
    group: 'items',
    about: docsOnly('A speed-up shortens each move by 5 + 3.5n ms, down to 60 ms.'),
  }),
  speedDownVisibleProbability: visibleProbability(0),
  speedDownVisibleDuration: visibleDuration(5),
  speedDownScale: scale({
    default: 5,
    group: 'items',
    about: docsOnly('A speed-down lengthens each move by 5 + 3.5n ms, up to 500 ms.'),
  }),
  trapVisibleProbability: visibleProbability(0),
  trapVisibleDuration: visibleDuration(5),
  ...prizeSettings,
  ...prizeDurations,
};

export type Settings = Values<typeof ruleSettings>;
