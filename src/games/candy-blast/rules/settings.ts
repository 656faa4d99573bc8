import { boosters } from '../../../core/boosters.js';
import { docsOnly } from '../../../core/docs-only.js';
import { maxSeconds } from '../../../core/game.js';
import { prizeDurations, prizeSettings } from '../../../core/prizes.js';
import { decimal, points, scale, whole, type Values } from '../../../core/settings.js';

export const ruleSettings = {
  candyKinds: whole('count', {
    default: 5,
    min: 2,
    max: 5,
    group: 'board',
    about: docsOnly('Colours of candy.'),
  }),
  candySize: scale({
    default: 5,
    group: 'board',
    about: docsOnly('About eleven candies fit across at 0, seven at 5 and five at 10.'),
  }),
  minChainLength: whole('count', {
    default: 3,
    min: 2,
    max: 5,
    group: 'play',
    about: docsOnly('The fewest candies in a chain that blasts.'),
  }),
  scoreIncrement: points({ default: 10, group: 'play', about: docsOnly('Points for each candy.') }),
  chainBonus: points({
    default: 5,
    group: 'play',
    about: docsOnly('Each candy past the minimum earns this much more than the one before.'),
  }),
  startFill: decimal('percent', {
    default: 40,
    min: 0,
    max: 70,
    group: 'board',
    about: docsOnly(
      'Share of the area under the danger line that candies cover at the start. There is always a chain.',
    ),
  }),
  spawnSpeed: scale({
    default: 5,
    group: 'play',
    about: docsOnly(
      'At first (n + 1) ÷ 4 candies come each second. The rate keeps rising, so every run ends.',
    ),
  }),
  dangerTime: decimal('seconds', {
    default: 3,
    min: 0,
    max: 60,
    group: 'play',
    about: docsOnly('Seconds that the pile may stand above the danger line.'),
  }),
  boosters,
  maxSeconds: maxSeconds(),
  ...prizeSettings,
  ...prizeDurations,
};

export type Settings = Values<typeof ruleSettings>;
