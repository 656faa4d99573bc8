/** The limits that the page, the configurator and the server must agree on. */

/** The most that `maxSeconds` may be on a server, and its default there. */
export const LONGEST_RUN_SECONDS = 600;

/** For the name of a campaign or a reward. */
export const LONGEST_NAME = 64;

export const LONGEST_NICKNAME = 20;
export const LONGEST_PLAYER_ID = 128;

/** The most entries that one leaderboard lists. */
export const LONGEST_LEADERBOARD = 100;

/** For a token, and for a replay's game and seed. */
export const LONGEST_IDENTIFIER = 256;
export const LONGEST_URL = 4000;

/** Of a lead, written as JSON in UTF-8. */
export const MAX_LEAD_BYTES = 50_000;
export const MAX_LEAD_FIELDS = 500;
export const LONGEST_FIELD_NAME = 500;

/** Only a result, which holds a replay, may be larger than other bodies. */
export const MAX_RESULT_BYTES = 1_000_000;
export const MAX_BODY_BYTES = 100_000;
/** The values of a body's JSON, at any depth. */
export const MAX_BODY_VALUES = 2000;
/** The pieces in which a body arrives. The largest result is under 2,000 of the smallest usual packets. */
export const MAX_BODY_CHUNKS = 4000;

/** The nearest name that a campaign or a reward may have, which may be empty. */
export const toName = (text: string): string => text.replace(/[^\w-]+/g, '-').slice(0, LONGEST_NAME);

export const isName = (text: string): boolean => text !== '' && text === toName(text);
