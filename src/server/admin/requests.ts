/** What the manager's page may send. */
import { z } from 'zod';
import { LONGEST_LEADERBOARD } from '../../protocol/limits.js';
import { leaderboardQuery } from '../http/requests.js';

const LONGEST_TEXT = 1000;
const RANKING_LENGTH = 50;

/** PostgreSQL cannot hold a null character. */
const text = z
  .string('must be text')
  .max(LONGEST_TEXT, `must be at most ${LONGEST_TEXT} characters`)
  .regex(/^[^\0]*$/, 'must hold no null character');
const required = text.regex(/\S/, 'must not be empty');
const id = z.coerce.number('must be a number').int('must be a whole number').min(1, 'must be 1 or more');
/** The domain reads a draw's numbers as they were typed. An empty one is left out. */
const typedNumber = z
  .union([text, z.number()], 'must be a number')
  .transform((value) => String(value) || undefined)
  .optional();

export const login = z.object({ password: z.string('must be text') });
export const overview = z.object({ day: text.optional() });
export const codeFile = z.object({
  reward: required,
  column: text.optional(),
  noHeader: z.stringbool().optional(),
  ignoreStatus: z.stringbool().optional(),
});
export const ranking = overview.extend({
  period: leaderboardQuery.shape.period,
  limit: id.max(LONGEST_LEADERBOARD, `must be at most ${LONGEST_LEADERBOARD}`).default(RANKING_LENGTH),
});
export const run = z.object({ runId: required });
export const page = z.object({ before: id.optional() });
export const search = page.extend({ text: text.optional() });
export const erase = z.object({ person: required });
export const drawTerms = z.object({
  name: text,
  from: text,
  to: text,
  minScore: typedNumber,
  winners: typedNumber,
  reserves: typedNumber,
  source: text,
});
export const drawNumbers = z.object({ name: required, numbers: z.array(text) });
export const drawFile = z.object({ name: required, file: required });
export const delivery = z.object({ id });
