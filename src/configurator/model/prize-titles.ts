import type { PrizeName } from '../../core/prizes.js';
import type { Reward } from './project.js';

/** The prizes as a player sees them. */
export const PRIZE_TITLES: Record<PrizeName, string> = {
  'prize-one': 'Gold prize',
  'prize-two': 'Silver prize',
  'prize-three': 'Bronze prize',
};

/** The prize as the subject of a sentence: "The gold prize". */
export const prizeSubject = (prize: PrizeName): string => `The ${PRIZE_TITLES[prize].toLowerCase()}`;

/** The rewards by the user's own labels. One with none, or with another's, gets the number of its box. */
export const rewardTitles = (rewards: readonly Reward[]): string[] =>
  rewards.map(({ label }, index) => {
    if (!label) return `Reward ${index + 1}`;
    const isShared = rewards.some((other, at) => at !== index && other.label === label);
    return isShared ? `${label} (reward ${index + 1})` : label;
  });
