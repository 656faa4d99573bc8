import { boosters } from '../../../core/boosters.js';
import { docsOnly } from '../../../core/docs-only.js';
import { maxSeconds } from '../../../core/game.js';
import type { Warning } from '../../../core/parse.js';
import { prizeDurations, prizeSettings } from '../../../core/prizes.js';
import { choice, decimal, kebabCase, points, whole, type Values } from '../../../core/settings.js';

export const ruleSettings = {
  horizontalGridSize: whole('cells', {
    default: 8,
    min: 4,
    max: 16,
    group: 'board',
    about: docsOnly('Columns.'),
  }),
  verticalGridSize: whole('cells', {
    default: 10,
    min: 4,
    max: 16,
    group: 'board',
    about: docsOnly('Rows.'),
  }),
  candyKinds: whole('count', {
    default: 5,
    min: 2,
    max: 5,
    group: 'board',
    about: docsOnly('Kinds of candy. Under 5, blind tapping rivals or beats skill.'),
  }),
  minGroupSize: whole('count', {
    default: 2,
    min: 2,
    max: 4,
    group: 'play',
    about: docsOnly('The fewest candies in a group that pops.'),
  }),
  scoreIncrement: points({ default: 10, group: 'play', about: docsOnly('Points for each candy.') }),
  scoring: choice(['flat', 'multiplier'], {
    group: 'play',
    about: docsOnly('`multiplier` doubles the points for a group of 4–6, and triples them for 7 or more.'),
  }),
  timeLimit: decimal('seconds', {
    default: 60,
    min: 1,
    max: 3600,
    group: 'play',
    about: docsOnly('Seconds on the clock at the start. It never shows more than is left of `max-seconds`.'),
  }),
  timeBonus: decimal('seconds', {
    default: 0.5,
    min: 0,
    max: 60,
    group: 'play',
    about: docsOnly('Seconds added by each match.'),
  }),
  missPenalty: decimal('seconds', {
    default: 1,
    min: 0,
    max: 60,
    group: 'play',
    about: docsOnly(
      'Seconds lost on every miss within 2 s of the miss before. A lone miss is free. With `boosters` that is 4 s, and the cost grows to three times this.',
    ),
  }),
  bronzeScore: points({
    default: 1000,
    group: 'play',
    about: docsOnly('The score that earns the bronze badge.'),
  }),
  silverScore: points({
    default: 3500,
    group: 'play',
    about: docsOnly('The score that earns the silver badge.'),
  }),
  goldScore: points({
    default: 8000,
    group: 'play',
    about: docsOnly('The score that earns the gold badge.'),
  }),
  boosters,
  maxSeconds: maxSeconds(300),
  ...prizeSettings,
  ...prizeDurations,
};

export type Settings = Values<typeof ruleSettings>;

type NumberName = Exclude<keyof Settings, 'scoring' | 'boosters'>;

export function reconcile(settings: Settings): Warning[] {
  const warnings: Warning[] = [];
  const keepWithin = (name: NumberName, limit: NumberName): void => {
    if (settings[name] <= settings[limit]) return;
    const attribute = kebabCase(name);
    warnings.push({
      attribute,
      message: `${attribute}="${settings[name]}" is more than ${kebabCase(limit)}. Using ${settings[limit]}.`,
    });
    settings[name] = settings[limit];
  };
  keepWithin('silverScore', 'goldScore');
  keepWithin('bronzeScore', 'silverScore');
  // A short `max-seconds` on its own is a fair way to ask for a short run.
  if (settings.timeLimit > ruleSettings.timeLimit.default) keepWithin('timeLimit', 'maxSeconds');
  return warnings;
}
