import type { PrizeName } from '../../core/prizes.js';

/** The prizes as a player sees them. */
export const PRIZE_TITLES: Record<PrizeName, string> = {
  'prize-one': 'Gold prize',
  'prize-two': 'Silver prize',
  'prize-three': 'Bronze prize',
};

/** The prize as the subject of a sentence: "The gold prize". */
export const prizeSubject = (prize: PrizeName): string => `The ${PRIZE_TITLES[prize].toLowerCase()}`;
