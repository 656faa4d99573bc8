/** What a campaign file may hold. Free of Node and zod, so that the configurator writes by the same limits. */

/** The most that `maxSeconds` may be, and its default. */
export const LONGEST_RUN_SECONDS = 600;

export const LONGEST_NAME = 64;

/** The nearest name that a campaign or a reward may have, which may be empty. */
export const toName = (text: string): string => text.replace(/[^\w-]+/g, '-').slice(0, LONGEST_NAME);
