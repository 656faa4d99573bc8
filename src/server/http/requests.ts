/** The shapes of what browsers send. Keys that are not named here, such as a score, are dropped unread. */
import { z } from 'zod';
import { Refusal } from '../domain/request-error.js';
import { PERIODS } from '../store/bests.js';

const MAX_BODY_BYTES = 1_000_000;
const MAX_LEAD_CHARACTERS = 50_000;

const PLAYER = 'must be an id of 1 to 128 characters';
const player = z.string(PLAYER).regex(/^[^\p{C}]{1,128}$/u, PLAYER);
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

export type SentReplay = z.infer<typeof replay>;

export const runBody = z.object({ player });
export const resultBody = z.object({ token, replay });
export const claimBody = z.object({ token, nickname: z.string().nullish(), lead: lead.nullish() });
export const leadBody = z.object({ player, lead });

const LIMIT = 'must be a whole number from 1 to 100';
export const leaderboardQuery = z.object({
  period: z.enum(PERIODS, `must be one of ${PERIODS.join(', ')}`).default('all'),
  limit: z.coerce.number(LIMIT).int(LIMIT).min(1, LIMIT).max(100, LIMIT).default(10),
  player: player.optional(),
});

function check<Shape>(schema: z.ZodType<Shape>, value: unknown): Shape {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new Refusal('bad-request', `${z.core.toDotPath(path).slice(0, 80) || 'The body'}: ${message}.`);
}

/** A parameter left empty is one left out. */
export const readQuery = <Shape>(query: Record<string, string>, schema: z.ZodType<Shape>): Shape =>
  check(schema, Object.fromEntries(Object.entries(query).filter(([, value]) => value)));

/** Stops at the limit, whatever length was announced. */
async function readText(request: Request): Promise<string> {
  const tooLarge = (): Refusal => new Refusal('too-large', 'The body is over 1 MB.');
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES) throw tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks).toString();
}

export async function readBody<Shape>(request: Request, schema: z.ZodType<Shape>): Promise<Shape> {
  let json: unknown;
  try {
    json = JSON.parse(await readText(request));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('bad-json', 'The body is not valid JSON.');
  }
  return check(schema, json);
}
