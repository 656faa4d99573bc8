/** Which item comes next, and where. */
import { range } from '../../../core/math.js';
import type { Warning } from '../../../core/parse.js';
import type { Random } from '../../../core/random.js';
import type { Settings } from './settings.js';
import { MAX_X, MIN_X, type Bag, type MixKind, type State } from './state.js';

const KINDS = ['food', 'trash', 'bonus'] as const;
const BAG_SIZE = 20;

export function limitTrash(settings: Settings): Warning[] {
  const { trashPercent: given, bonusPercent } = settings;
  // Rounded, since 100 - 64.4 falls just short of 35.6 in binary.
  const room = Number((100 - bonusPercent).toFixed(10));
  if (given <= room) return [];
  settings.trashPercent = room;
  const message = `trash-percent="${given}" is not from 0 to ${room}, which is what bonus-percent leaves; using ${room}.`;
  return [{ message, attribute: 'trash-percent' }];
}

/**
 * Each place goes to the kind that is owed most, and fractions carry over to the next bag. So shares that
 * do not fit 20 items are exact as soon as they can be: whole percentages in each 100.
 */
function fillBag({ owed }: Bag, { trashPercent: trash, bonusPercent: bonus }: Settings): MixKind[] {
  const percents = { food: 100 - trash - bonus, trash, bonus };
  return range(BAG_SIZE).map(() => {
    for (const kind of KINDS) owed[kind] += percents[kind];
    const chosen = KINDS.reduce((most, kind) => (owed[kind] > owed[most] ? kind : most));
    owed[chosen] -= 100;
    return chosen;
  });
}

function dealKind(bag: Bag, settings: Settings, random: Random): MixKind {
  if (settings.itemMix === 'even') {
    if (!bag.kinds.length) bag.kinds = random.shuffle(fillBag(bag, settings));
    return bag.kinds.pop()!;
  }
  const roll = random.between(0, 100) - settings.bonusPercent;
  if (roll < 0) return 'bonus';
  return roll < settings.trashPercent ? 'trash' : 'food';
}

export const dealItem = (bag: Bag, settings: Settings, random: Random): State['coming'] => ({
  kind: dealKind(bag, settings, random),
  x: MIN_X + random.below(MAX_X - MIN_X + 1),
});
