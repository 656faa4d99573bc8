import { boosters } from '../../../core/boosters.js';
import { docsOnly } from '../../../core/docs-only.js';
import { maxSeconds } from '../../../core/game.js';
import { prizeSettings } from '../../../core/prizes.js';
import { choice, decimal, percent, points, scale, whole, type Values } from '../../../core/settings.js';

export const ruleSettings = {
  lives: whole('count', {
    default: 3,
    min: 1,
    max: 9,
    group: 'play',
    about: docsOnly('Lives at the start. Each trash caught costs one.'),
  }),
  scoreIncrement: points({ default: 10, group: 'play', about: docsOnly('Points for a food.') }),
  bonusScoreIncrement: points({ default: 50, group: 'play', about: docsOnly('Points for a bonus.') }),
  bonusPercent: percent({ default: 5, group: 'items', about: docsOnly('Share of items that are a bonus.') }),
  trashPercent: percent({
    default: 35,
    group: 'items',
    about: docsOnly('Share of items that are trash, at most what the bonus leaves. Food is the rest.'),
  }),
  itemMix: choice(['random', 'even'], {
    group: 'items',
    about: docsOnly(
      '`even` deals from a shuffled bag in exactly those shares, so luck does not decide a ranking.',
    ),
  }),
  difficultyInterval: decimal('seconds', {
    default: 30,
    min: 1,
    max: 3600,
    group: 'play',
    about: docsOnly('Seconds for each level.'),
  }),
  speedMultiplier: decimal('factor', {
    default: 1.2,
    min: 0.5,
    max: 5,
    group: 'play',
    about: docsOnly('Each new level multiplies the fall speed by this.'),
  }),
  spawnMultiplier: decimal('factor', {
    default: 0.85,
    min: 0.2,
    max: 2,
    group: 'play',
    about: docsOnly('Each new level multiplies the time between items by this.'),
  }),
  maxLevel: whole('count', {
    default: 10,
    min: 1,
    max: 100,
    group: 'play',
    about: docsOnly(
      'Where the rise stops. It is lowered, with a warning, if a level would stop or flood the game.',
    ),
  }),
  fallSpeed: scale({
    default: 5,
    group: 'play',
    about: docsOnly('Items fall 40 + 16n units a second at level 1.'),
  }),
  playerSpeed: scale({
    default: 5,
    group: 'play',
    about: docsOnly('The player moves 100 + 32n units a second.'),
  }),
  spawnInterval: decimal('seconds', {
    default: 1,
    min: 0.25,
    max: 10,
    group: 'items',
    about: docsOnly('Seconds between items at level 1.'),
  }),
  coinRate: decimal('factor', {
    default: 0.1,
    min: 0,
    max: 1000,
    group: 'play',
    about: docsOnly(
      '`GameOver` has `coins`: the score times this, rounded down. Shown on that screen unless 0.',
    ),
  }),
  maxSeconds: maxSeconds(),
  boosters,
  ...prizeSettings,
};

export type Settings = Values<typeof ruleSettings>;
