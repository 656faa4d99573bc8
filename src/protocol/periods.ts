/** What a leaderboard may cover. A week begins on Monday. */
export const PERIODS = ['day', 'week', 'all'] as const;

export type Period = (typeof PERIODS)[number];
