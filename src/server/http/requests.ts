/** Reads and validates what browsers send. Keys that are not named here, such as a score, are dropped unread. */
import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import {
  LONGEST_LEADERBOARD,
  LONGEST_PLAYER_ID,
  MAX_BODY_BYTES,
  MAX_LEAD_CHARACTERS,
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

const PLAYER = `must be an id of 1 to ${LONGEST_PLAYER_ID} characters`;
const player = z.string(PLAYER).regex(new RegExp(`^\\P{C}{1,${LONGEST_PLAYER_ID}}$`, 'u'), PLAYER);
const token = z.string();

const lead = z
  .record(z.string(), z.union([z.string(), z.array(z.string())], 'must be text or a list of text'))
  .refine(
    (fields) => JSON.stringify(fields).length <= MAX_LEAD_CHARACTERS,
    `must be under ${MAX_LEAD_CHARACTERS} characters`,
  );

/** Adding 0 turns -0 into 0, as storing it does. */
const number = z.number().transform((value) => value + 0);

const replay = z.object({
  version: number,
  game: z.string(),
  revision: number,
  seed: z.string(),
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

/** An empty parameter counts as missing. */
export const readQuery = <Shape>(query: Record<string, string>, schema: z.ZodType<Shape>): Shape =>
  check(schema, Object.fromEntries(Object.entries(query).filter(([, value]) => value)));

function refuseTooLarge(): never {
  throw new RequestError('too-large', 'The body is over 1 MB.');
}

const limitBody = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseTooLarge });

/**
 * Hono's limit copies the request, which throws for the imitation of a Request that @hono/node-server makes.
 * It also believes Content-Length, so that is dropped and the bytes are counted.
 */
function nativeRequest({ url, method, headers: given, body }: Request): Request {
  const headers = new Headers(given);
  headers.delete('content-length');
  return new Request(url, { method, headers, body, duplex: 'half' } as RequestInit);
}

export async function readBody<Shape>(context: Context, schema: z.ZodType<Shape>): Promise<Shape> {
  // Checked before the body is opened, so that Node can discard it and keep the connection.
  if (Number(context.req.header('content-length')) > MAX_BODY_BYTES) refuseTooLarge();
  let json: unknown;
  try {
    context.req.raw = nativeRequest(context.req.raw);
    // The limit reads the body too, so it runs in here: an upload that breaks off is not the server's fault.
    await limitBody(context, async () => {
      json = await context.req.json();
    });
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError('bad-json', 'The body is not valid JSON.');
  }
  return check(schema, json);
}
