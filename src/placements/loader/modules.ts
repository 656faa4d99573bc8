// Written by `npm run generate` from the catalogue.

/** By the name of the script that holds the same. */
export const MODULES: Record<string, () => Promise<unknown>> = {
  'snake-game': () => import('../../games/snake-game/element.js'),
  'candy-blast': () => import('../../games/candy-blast/element.js'),
  'candy-pop': () => import('../../games/candy-pop/element.js'),
  'falling-candy': () => import('../../games/falling-candy/element.js'),
  'food-catch': () => import('../../games/food-catch/element.js'),
  campaign: () => import('../../campaign/index.js'),
  kiosk: () => import('../kiosk/index.js'),
};
