/** The setting and the events that the boosters of every game share. */
import { docsOnly } from './docs-only.js';
import { addedLater, flag } from './settings.js';

/** Off by default, because brands have budgeted their prizes on the odds without boosters. */
export const boosters = addedLater(
  flag({
    default: false,
    group: 'play',
    about: docsOnly('Rewards big moves with boosters. Scores are higher with them, so check the odds again.'),
  }),
);

/** A game's `Events` extends this with the names of its boosters. Its rules call `world.emit(name, { booster })`. */
export interface BoosterEvents<Name extends string = string> {
  /** With `boosters`, the player earned one. `booster` is its name. */
  BoosterEarned: { booster: Name };
  /** A booster took effect. `booster` is its name. */
  BoosterUsed: { booster: Name };
}
