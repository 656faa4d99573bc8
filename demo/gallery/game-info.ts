/// <reference types="vite/client" />
/** The title, tagline, screenshot and skins of each game in the catalogue. */
import { camelCase } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import * as english from '../../src/locales/en.js';
import type { Texts } from '../../src/locales/strings.js';
import { skinsOf, type Skin } from './skins.js';

export interface GameInfo {
  tag: string;
  title: string;
  tagline: string;
  /** The background colour of its section. */
  background?: string;
  /** Three screens side by side, from `npm run screenshots`. */
  screenshot?: string;
  skins: Skin[];
}

const SCREENSHOTS = import.meta.glob<string>(
  ['../../docs/images/*.webp', '!**/games.webp', '!**/styling-*'],
  {
    eager: true,
    import: 'default',
  },
);

/** A game that is not listed uses its how-to-play text as its tagline. */
const LABELS: Record<string, Pick<GameInfo, 'tagline' | 'background'>> = {
  'snake-game': { tagline: 'Eat, grow and keep clear of your own tail.', background: '#d9f2dc' },
  'candy-blast': {
    tagline: 'Link matching jellies and blast them before the jar fills.',
    background: '#ffe1ea',
  },
  'candy-pop': { tagline: 'Tap groups of matching candies against the clock.', background: '#ffeccb' },
  'falling-candy': {
    tagline: 'Steer falling candies into lines of three, level after level.',
    background: '#e7defc',
  },
  'food-catch': { tagline: 'Catch the food and dodge the trash, faster and faster.', background: '#d6eefa' },
};

export const GAME_INFOS: GameInfo[] = catalogue.map(({ rules: { tag } }) => {
  const { title, howTo } = english[camelCase(tag) as keyof typeof english] as Texts;
  return {
    tag,
    title: title!,
    tagline: howTo!,
    screenshot: SCREENSHOTS[`../../docs/images/${tag}.webp`],
    skins: skinsOf(tag).map((skin) => ({ ...skin, attributes: { boosters: '', ...skin.attributes } })),
    ...LABELS[tag],
  };
});
