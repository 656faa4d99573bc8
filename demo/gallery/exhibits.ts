/// <reference types="vite/client" />
/** What the gallery knows of each game in the catalogue. */
import { camelCase } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import * as english from '../../src/locales/en.js';
import type { Texts } from '../../src/locales/strings.js';
import { SKINS, type Skin } from './skins.js';

export interface Exhibit {
  tag: string;
  title: string;
  pitch: string;
  /** The colour of the wall that it hangs on. */
  tint?: string;
  /** Three screens side by side, from `npm run screenshots`. */
  picture?: string;
  skin?: Skin;
}

const PICTURES = import.meta.glob<string>(['../../docs/images/*.webp', '!**/games.webp'], {
  eager: true,
  import: 'default',
});

/** A game that is not listed is introduced by its own line on how to play. */
const LABELS: Record<string, Pick<Exhibit, 'pitch' | 'tint'>> = {
  'snake-game': { pitch: 'Eat, grow and keep clear of your own tail.', tint: '#d9f2dc' },
  'candy-blast': { pitch: 'Link matching jellies and blast them before the jar fills.', tint: '#ffe1ea' },
  'candy-pop': { pitch: 'Tap groups of matching candies against the clock.', tint: '#ffeccb' },
  'falling-candy': {
    pitch: 'Steer falling candies into lines of three, level after level.',
    tint: '#e7defc',
  },
  'food-catch': { pitch: 'Catch the food and dodge the trash, faster and faster.', tint: '#d6eefa' },
};

export const EXHIBITS: Exhibit[] = catalogue.map(({ rules: { tag } }) => {
  const { title, howTo } = english[camelCase(tag) as keyof typeof english] as Texts;
  return {
    tag,
    title: title!,
    pitch: howTo!,
    picture: PICTURES[`../../docs/images/${tag}.webp`],
    skin: SKINS[tag],
    ...LABELS[tag],
  };
});
