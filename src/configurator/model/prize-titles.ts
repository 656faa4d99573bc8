import type { PrizeName } from '../../core/prize-names.js';

/** The prizes as a player sees them. */
export const PRIZE_TITLES: Record<PrizeName, string> = {
  'prize-one': 'Gold prize',
  'prize-two': 'Silver prize',
  'prize-three': 'Bronze prize',
};

/** To begin a sentence. */
export const thePrize = (prize: PrizeName): string => `The ${PRIZE_TITLES[prize].toLowerCase()}`;
