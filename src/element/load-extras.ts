import * as extras from './extras/index.js';

export type Extras = typeof extras;

/** A single game's built script fetches `arcade-extras.js` instead, once for the page, and rejects if that fails. */
export const loadExtras = async (): Promise<Extras> => extras;
