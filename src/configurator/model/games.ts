/// <reference types="vite/client" />
/** Every game in the catalogue with its whole table, so that a new game or setting appears by itself. */
import type { Table } from '../../core/settings.js';
import { tableOf } from '../../element/settings.js';
import { catalogue } from '../../games/catalogue.js';
import type { Game } from '../../games/game.js';

export const TAGS: string[] = catalogue.map(({ rules }) => rules.tag);

// Vite gathers the files as it builds. Node, which runs the tests, imports them one by one.
const modules: { game: Game }[] = import.meta.env
  ? Object.values(import.meta.glob<{ game: Game }>('../../games/*/game.ts', { eager: true }))
  : await Promise.all(TAGS.map((tag) => import(/* @vite-ignore */ `../../games/${tag}/game.js`)));

export const GAMES: Record<string, Game> = Object.fromEntries(
  TAGS.map((tag) => [tag, modules.find(({ game }) => game.rules.tag === tag)!.game]),
);

export const TABLES: Record<string, Table> = Object.fromEntries(
  TAGS.map((tag) => [tag, tableOf(GAMES[tag]!)]),
);

/** A game's name in English. */
export const titleOf = (tag: string): string => GAMES[tag]!.strings.en.title!;

/** Of any game, the settings of play and the pieces that most brands change. The others are collapsed. */
export const COMMON_SETTINGS = [
  ...['maxSeconds', 'boosters', 'snakeBaseSpeed', 'walls', 'headImage', 'bodyImage', 'foodImage'],
  ...['timeLimit', 'spawnSpeed', 'startLevel', 'candyKinds', 'mascotImage'],
  ...['fallSpeed', 'lives', 'playerImage', 'trashImage'],
];
