/** Reads and validates what browsers send. Keys that are not named here, such as a score, are dropped unread. */
import { z } from 'zod';
import {
  LONGEST_FIELD_NAME,
  LONGEST_IDENTIFIER,
  LONGEST_LEADERBOARD,
  LONGEST_PLAYER_ID,
  MAX_BODY_BYTES,
  MAX_LEAD_BYTES,
  MAX_LEAD_FIELDS,
} from '../../protocol/limits.js';
import type {
  ClaimRequest,
  LeaderboardRequest,
  LeadRequest,
  ResultRequest,
  RunRequest,
} from '../../protocol/messages.js';
import { PERIODS } from '../../protocol/periods.js';
import { RequestError } from '../domain/request-error.js';
import { parseJson, readBytes } from './body.js';
import type { Http } from './env.js';

const PLAYER = `must be an id of 1 to ${LONGEST_PLAYER_ID} characters`;
const player = z.string(PLAYER).regex(new RegExp(`^\\P{C}{1,${LONGEST_PLAYER_ID}}$`, 'u'), PLAYER);
const identifier = z.string().max(LONGEST_IDENTIFIER, `must be at most ${LONGEST_IDENTIFIER} characters`);
const token = identifier;

const lead = z
  .record(z.string(), z.union([z.string(), z.array(z.string())], 'must be text or a list of text'))
  .refine(
    (fields) => Object.keys(fields).length <= MAX_LEAD_FIELDS,
    `must have at most ${MAX_LEAD_FIELDS} fields`,
  )
  .refine(
    (fields) => Object.keys(fields).every((name) => name.length <= LONGEST_FIELD_NAME),
    `must have no field name over ${LONGEST_FIELD_NAME} characters`,
  )
  .refine(
    (fields) => Buffer.byteLength(JSON.stringify(fields)) <= MAX_LEAD_BYTES,
    `must be at most ${MAX_LEAD_BYTES} bytes`,
  );

/** Adding 0 turns -0 into 0, as storing it does. */
const number = z.number().transform((value) => value + 0);

const replay = z.object({
  version: number,
  game: identifier,
  revision: number,
  seed: identifier,
  settings: z.record(z.string(), z.union([number, z.string(), z.boolean()])),
  ticks: number,
  inputs: z.string(),
});

export const runBody: z.ZodType<RunRequest> = z.object({ player });
export const resultBody: z.ZodType<ResultRequest> = z.object({ token, replay });
export const claimBody: z.ZodType<ClaimRequest> = z.object({
  token,
  nickname: z.string().nullish(),
  lead: lead.nullish(),
  // Whatever a page has as its `lang`, it must not cost the player a code.
  language: identifier.optional().catch(undefined),
});
export const leadBody: z.ZodType<LeadRequest> = z.object({ player, lead });

const LIMIT = `must be a whole number from 1 to ${LONGEST_LEADERBOARD}`;
export const leaderboardQuery = z.object({
  period: z.enum(PERIODS, `must be one of ${PERIODS.join(', ')}`).default('all'),
  limit: z.coerce.number(LIMIT).int(LIMIT).min(1, LIMIT).max(LONGEST_LEADERBOARD, LIMIT).default(10),
  player: player.optional(),
}) satisfies z.ZodType<LeaderboardRequest>;

export const statusQuery = leaderboardQuery.pick({ player: true });

function check<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new RequestError('bad-request', `${z.core.toDotPath(path).slice(0, 80) || 'The body'}: ${message}.`);
}

/** Another kind of authorization, such as a staging site's password, is no player token. */
export const readPlayerToken = (http: Http): string | undefined =>
  /^Bearer +(.+)/i.exec(http.req.header('authorization') ?? '')?.[1];

/** An empty parameter counts as missing. */
export const readQuery = <Shape>(query: Record<string, string>, schema: z.ZodType<Shape>): Shape =>
  check(schema, Object.fromEntries(Object.entries(query).filter(([, value]) => value)));

export async function readBody<Shape>(
  http: Http,
  schema: z.ZodType<Shape>,
  maxBytes = MAX_BODY_BYTES,
): Promise<Shape> {
  const bytes = await readBytes(http, maxBytes);
  const body = check(schema, parseJson(bytes));
  http.var.countUpload(bytes.length);
  return body;
}
