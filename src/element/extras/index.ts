/**
 * The entry of `arcade-extras.js`: work that only some pages need, which a game's script fetches with `loadExtras()`.
 * A game must play to its end without it. It has its own copy of what it imports, so it imports no Lit.
 * Pass plain data, and keep these names and values: a cached script of an older release may fetch a newer file.
 */
export { readBrandSource } from './brand-source.js';
export { readJson } from './json-file.js';
export { prepareShare } from './share.js';
