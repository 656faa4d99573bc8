/** Gathers what is public about the pop-up and the kiosk, and writes the loader's lists. */
import { readdirSync } from 'node:fs';
import { kioskStrings } from '../../src/locales/index.js';
import { kioskSettings } from '../../src/placements/kiosk/settings.js';
import { popupSettings } from '../../src/placements/popup/settings.js';
import { popupStrings } from '../../src/placements/popup/strings.js';
import { fromRoot } from '../paths.js';
import type { CampaignFacts } from './campaign.js';
import { readEvents } from './events.js';
import { englishOf, TAGS } from './games.js';

export interface PlacementFacts extends CampaignFacts {
  /** Its folder in src/placements. */
  name: string;
  /** What a page's button may tell it, without the dashes. */
  commands: string[];
}

const ELEMENTS: Omit<PlacementFacts, 'events'>[] = [
  {
    name: 'popup',
    tag: 'game-popup',
    className: 'GamePopup',
    source: 'src/placements/popup/popup.ts',
    eventsName: 'PopupEvents',
    table: popupSettings,
    english: englishOf(popupStrings),
    commands: ['open', 'close'],
    slots: { '': 'A game or a campaign, in a `<template>` or as it is.' },
    parts: {
      launcher: 'The floating button.',
      'launcher-image': 'Its `button-image`.',
      dialog: 'The dialog. The page behind it is dimmed by `::part(dialog)::backdrop`.',
      bar: 'The strip with the title and the close button.',
      title: 'The title.',
      close: 'The close button.',
      body: 'The box that holds the game.',
      status: 'The message while the game loads, or after that has failed.',
      retry: 'The Try again button.',
    },
    variables: {
      '--game-paper': "The dialog's ground. Default: the game's.",
      '--game-ink': "The dialog's text, where it can be read on the ground.",
      '--game-accent': 'The floating button. Default: the ink, or near-black.',
      '--game-accent-text': "The floating button's text. Default: the paper, or else black or white.",
      '--game-font': "The font family. Default: the page's.",
      '--game-radius': 'The corners of the dialog and the buttons.',
      '--game-popup-width':
        "The dialog's width, where it is not full screen. Default: 480px, or more on a tall screen.",
      '--game-popup-height':
        "The dialog's height, where it is not full screen. Default: 760px, or more on a tall screen.",
      '--game-popup-offset-x': 'From the floating button to the side of the safe area. Default: 16px.',
      '--game-popup-offset-y':
        'From the floating button to the top or bottom of the safe area. Default: 16px.',
      '--game-popup-z-index': "The floating button's `z-index`. Default: 1000.",
    },
  },
  {
    name: 'kiosk',
    tag: 'game-kiosk',
    className: 'GameKiosk',
    source: 'src/placements/kiosk/kiosk.ts',
    eventsName: 'KioskEvents',
    table: kioskSettings,
    english: englishOf(kioskStrings),
    commands: [],
    slots: { '': 'The campaign.', idle: 'Your headline, shown beside the self-playing game.' },
    parts: {
      idle: 'The screen between visitors.',
      logo: "The game's `logo-image`, on that screen.",
      demo: 'The box of the self-playing game and the ranking.',
      ranking: "Today's ranking.",
      invite: '“Touch to play”.',
      bar: 'The strip under the game.',
      notice: 'What the visitor is told with no connection.',
      done: 'The Done button.',
      staff: 'The button that counts unsent leads.',
      dialog: "“Still there?”, a link's QR code, and the staff's panel.",
    },
    variables: {},
  },
];

export const loadPlacements = (): PlacementFacts[] =>
  ELEMENTS.map((each) => ({
    ...each,
    events: readEvents(`src/placements/${each.name}/events.ts`, each.eventsName),
  }));

const fileLanguages = (): string[] =>
  readdirSync(fromRoot('src/locales/extra'))
    .map((file) => file.replace('.json', ''))
    .sort();

/** src/placements/loader/kit.ts. */
export const kitSource = (): string => `
// Written by \`npm run generate\` from the catalogue and the language files.
export const GAME_TAGS = ${JSON.stringify(TAGS)};

/** The languages that have a file in dist/locales, and are not built in. */
export const FILE_LANGUAGES = ${JSON.stringify(fileLanguages())};
`;

/** src/placements/loader/modules.ts. Each import is spelt out, so that any bundler can follow it. */
export const modulesSource = (): string => `
// Written by \`npm run generate\` from the catalogue.

/** By the name of the script that holds the same. */
export const MODULES: Record<string, () => Promise<unknown>> = {
${TAGS.map((tag) => `'${tag}': () => import('../../games/${tag}/element.js'),`).join('\n')}
campaign: () => import('../../campaign/index.js'),
kiosk: () => import('../kiosk/index.js'),
};
`;
