// Written by `npm run generate` from the catalogue and the language files.
export const GAME_TAGS = ['snake-game', 'candy-blast', 'candy-pop', 'falling-candy', 'food-catch'];

/** The languages that have a file in dist/locales, and are not built in. */
export const FILE_LANGUAGES = ['he', 'hi', 'id', 'it', 'ja', 'ko', 'nl', 'pl', 'ru', 'sv', 'tr', 'zh'];
