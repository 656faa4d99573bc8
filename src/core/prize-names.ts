/** Apart from prizes.ts, so that campaign.js gets the names without the prizes' settings tables. */
export const PRIZE_NAMES = ['prize-one', 'prize-two', 'prize-three'] as const;
export const PRIZE_PREFIXES = ['prizeOne', 'prizeTwo', 'prizeThree'] as const;
export type PrizeName = (typeof PRIZE_NAMES)[number];

export const isPrizeName = (kind: string): kind is PrizeName =>
  (PRIZE_NAMES as readonly string[]).includes(kind);
