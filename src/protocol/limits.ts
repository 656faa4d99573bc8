/** The limits that the page, the configurator and the server must agree on. */

/** The most that `maxSeconds` may be on a server, and its default there. */
export const LONGEST_RUN_SECONDS = 600;

/** How long a result holds a code for its winner. */
export const HOLD_MS = 30 * 60_000;
/** How long a claimed code waits for its winner to confirm their email. */
export const CONFIRM_HOLD_MS = 86_400_000;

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
/** A body may arrive in this many pieces, and one more for each `BYTES_PER_CHUNK`, which is less than a usual packet. */
export const SPARE_BODY_CHUNKS = 1000;
export const BYTES_PER_CHUNK = 300;

/** The nearest name that a campaign or a reward may have, which may be empty. */
export const toName = (text: string): string => text.replace(/[^\w-]+/g, '-').slice(0, LONGEST_NAME);

export const isName = (text: string): boolean => text !== '' && text === toName(text);
