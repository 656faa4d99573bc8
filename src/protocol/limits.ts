/** The limits that the page, the configurator and the server must agree on. */

/** The most that `maxSeconds` may be on a server, and its default there. */
export const LONGEST_RUN_SECONDS = 600;

/** For the name of a campaign or a reward. */
export const LONGEST_NAME = 64;

export const LONGEST_NICKNAME = 20;
export const LONGEST_PLAYER_ID = 128;

/** The most entries that one leaderboard lists. */
export const LONGEST_LEADERBOARD = 100;

/** Of a lead, written as JSON. */
export const MAX_LEAD_CHARACTERS = 50_000;
export const MAX_BODY_BYTES = 1_000_000;

/** The nearest name that a campaign or a reward may have, which may be empty. */
export const toName = (text: string): string => text.replace(/[^\w-]+/g, '-').slice(0, LONGEST_NAME);

export const isName = (text: string): boolean => text !== '' && text === toName(text);
