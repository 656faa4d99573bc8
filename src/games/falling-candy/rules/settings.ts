import { boosters } from '../../../core/boosters.js';
import { docsOnly } from '../../../core/docs-only.js';
import { maxSeconds } from '../../../core/game.js';
import type { Warning } from '../../../core/parse.js';
import { prizeDurations, prizeSettings } from '../../../core/prizes.js';
import { points, whole, type Values } from '../../../core/settings.js';
import { LEVELS } from './levels.js';

export const ruleSettings = {
  horizontalGridSize: whole('cells', {
    default: 6,
    min: 4,
    max: 12,
    group: 'board',
    about: docsOnly('Columns of the case.'),
  }),
  verticalGridSize: whole('cells', {
    default: 12,
    min: 8,
    max: 20,
    group: 'board',
    about: docsOnly('Rows of the case.'),
  }),
  candyKinds: whole('count', {
    default: 3,
    min: 2,
    max: 5,
    group: 'board',
    about: docsOnly('Kinds of candy.'),
  }),
  extraKindLevel: whole('count', {
    default: 13,
    min: 0,
    max: LEVELS.length,
    group: 'play',
    about: docsOnly('From this level one more kind joins, five at most. 0 is never.'),
  }),
  matchSize: whole('count', {
    default: 3,
    min: 3,
    max: 4,
    group: 'play',
    about: docsOnly('The shortest line that clears.'),
  }),
  scoreIncrement: points({
    default: 10,
    min: 1,
    group: 'play',
    about: docsOnly('Points for each candy, times its step in a combo. The goals scale with it.'),
  }),
  startLevel: whole('count', {
    default: 1,
    min: 1,
    max: LEVELS.length,
    group: 'play',
    about: docsOnly('The first level.'),
  }),
  lastLevel: whole('count', {
    default: LEVELS.length,
    min: 1,
    max: LEVELS.length,
    group: 'play',
    about: docsOnly('Reaching the goal of this level wins the run.'),
  }),
  boosters,
  maxSeconds: maxSeconds(),
  ...prizeSettings,
  ...prizeDurations,
};

export type Settings = Values<typeof ruleSettings>;

export function reconcile(settings: Settings): Warning[] {
  const { startLevel, lastLevel } = settings;
  if (lastLevel >= startLevel) return [];
  settings.lastLevel = startLevel;
  const message = `last-level="${lastLevel}" is not from ${startLevel}, the start level, to ${LEVELS.length}; using ${startLevel}.`;
  return [{ message, attribute: 'last-level' }];
}

export const kindsAt = ({ candyKinds, extraKindLevel }: Settings, level: number): number =>
  Math.min(ruleSettings.candyKinds.max, candyKinds + (extraKindLevel && level >= extraKindLevel ? 1 : 0));

export const entryColumn = ({ horizontalGridSize }: Settings): number =>
  Math.floor((horizontalGridSize - 1) / 2);
