/** The settings that every game has beside its rules, and a game's whole table. */
import { docsOnly } from '../core/docs-only.js';
import { PRIZE_PREFIXES } from '../core/prizes.js';
import {
  choice,
  flag,
  image,
  jsonFile,
  points,
  prefixed,
  scale,
  string,
  type Table,
} from '../core/settings.js';
import type { Game } from '../games/game.js';
import { mergeStrings, type Strings } from '../locales/strings.js';
import { textSettings } from './base/language.js';
import { sharedStrings } from '../locales/index.js';

export const sharedSettings = {
  seed: string('text', {
    group: 'play',
    about: docsOnly(
      'Any text. The same seed, settings and inputs give the same run. Without it, each run is random.',
    ),
  }),
  goalScore: points({
    default: 0,
    group: 'play',
    about: docsOnly(
      'A score to aim for, shown in the HUD and on the result. Reaching it fires `GoalReached`. 0 is none.',
    ),
  }),
  coach: flag({
    default: true,
    group: 'page',
    about: docsOnly('Shows a move and the keys on a first run, and after a long hesitation.'),
  }),
  look: choice(['playful', 'plain'], {
    group: 'colors',
    about: docsOnly(
      "`playful` is the game's own world. `plain` is flat and quiet, in the brand's colours only.",
    ),
  }),
  ...prefixed(PRIZE_PREFIXES, {
    image: image({ about: docsOnly('Replaces the gold, silver or bronze gift.') }),
  }),
  backgroundImage: image({ about: docsOnly('Covers the whole box, behind the board.') }),
  backgroundColor: string('color', {
    group: 'colors',
    about: docsOnly('Fills the whole box, behind the board.'),
  }),
  boardImage: image({ about: docsOnly('Covers the play field, under the pieces.') }),
  lifeImage: image({ about: docsOnly('Replaces the hearts, in a game that has lives.') }),
  particleImage: image({ about: docsOnly('Replaces the bits of a burst.') }),
  itemScale: scale({
    default: 5,
    group: 'images',
    about: docsOnly(
      "How large a brand's items are drawn. Once it is set, they are sized by area. What is hit does not change.",
    ),
  }),
  logoImage: image({ about: docsOnly('Shown on the start and game-over screens.') }),
  muted: flag({
    default: false,
    group: 'sound',
    about: docsOnly('Silences everything. The player can change it.'),
  }),
  music: flag({
    default: true,
    group: 'sound',
    about: docsOnly('Plays the tune. Effects sound either way.'),
  }),
  musicSrc: string('url', {
    group: 'sound',
    about: docsOnly('An audio file to loop in place of the built-in tune.'),
  }),
  effects: flag({
    default: true,
    group: 'sound',
    about: docsOnly('Plays the sound effects. The music plays either way.'),
  }),
  collectSoundSrc: string('url', {
    group: 'sound',
    about: docsOnly('An audio file for eating or catching food, or clearing candies.'),
  }),
  missSoundSrc: string('url', {
    group: 'sound',
    about: docsOnly(
      'An audio file for a mistake that the run survives: trash in Food Catch, a bad tap in Candy Pop.',
    ),
  }),
  boosterSoundSrc: string('url', {
    group: 'sound',
    about: docsOnly('An audio file for a booster that takes effect.'),
  }),
  prizeSoundSrc: string('url', { group: 'sound', about: docsOnly('An audio file for collecting a prize.') }),
  gameOverSoundSrc: string('url', {
    group: 'sound',
    about: docsOnly('An audio file for the end of a run, won or lost.'),
  }),
  haptics: flag({ default: true, group: 'sound', about: docsOnly('Vibrates, where the device can.') }),
  skin: jsonFile({
    group: 'page',
    about: docsOnly('A JSON file of defaults for the look. The property also takes its content.'),
  }),
  textsSrc: jsonFile({
    group: 'page',
    about: docsOnly('A language file, for the game and its campaign. The property also takes its content.'),
  }),
  controls: choice(['auto', 'always', 'none'], {
    group: 'page',
    about: docsOnly('On-screen buttons, where the game has any. `auto` shows them on touch devices.'),
  }),
  ui: choice(['full', 'hud', 'none'], {
    group: 'page',
    about: docsOnly('`hud` drops the built-in screens, and `none` leaves only the board.'),
  }),
  storage: choice(['local', 'none'], {
    group: 'page',
    about: docsOnly(
      '`local` keeps the best score and mute in the browser. `none`, here or on an ancestor, reads and writes nothing.',
    ),
  }),
};

export const stringsOf = (game: Pick<Game, 'strings'>): Strings => mergeStrings(game.strings, sharedStrings);

/** Every attribute of a game, by property name. */
export const tableOf = (game: Pick<Game, 'rules' | 'look' | 'strings'>): Table => ({
  ...game.rules.settings,
  ...game.look,
  ...sharedSettings,
  ...textSettings(stringsOf(game)),
});
