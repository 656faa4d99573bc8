/** The keys of a campaign file. campaign.schema.json is generated from this, descriptions included. */
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import { PRIZE_NAMES } from '../../core/prizes.js';
import type { Release } from '../../core/reward.js';
import { catalogue } from '../../games/catalogue.js';
import { isName, LONGEST_NAME } from '../../protocol/limits.js';
import { isTimeZone } from './calendar.js';
import { isAddress } from '../../protocol/email-address.js';
import { EVENT_TYPES } from '../../protocol/event-types.js';

const DAY_MINUTES = 1440;
/** So that each slot of the shortest window, a minute, still has a millisecond of its own. */
const MOST_RELEASED = 50_000;

const NAME = `must be 1 to ${LONGEST_NAME} letters, digits, hyphens or underscores`;
const ORIGIN = 'must be an origin with no path, such as https://brand.example';
const name = z.string(NAME).refine(isName, NAME);
const text = z.string('must be text').trim().min(1, 'must not be empty');

function integer(min: number): z.ZodInt {
  const reason = `must be a whole number, ${min} or more`;
  return z.int(reason).min(min, reason);
}

function oneOf<const Choices extends readonly string[]>(choices: Choices): z.ZodType<Choices[number]> {
  return z.enum(choices, `must be one of ${choices.join(', ')}`);
}

function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).join(', ');
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === 'unrecognized_keys' ? `is not known. The keys here are ${keys}` : 'must be an object',
  });
}

const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, 'must be a list');

const isOrigin = (url: string): boolean =>
  /^https?:\/\/[^*]+$/i.test(url) && URL.canParse(url) && new URL(url).href === `${new URL(url).origin}/`;

const VARIABLE =
  'must be the name of an environment variable, such as SHOP_SECRET, and not the secret itself';
const variable = z.string(VARIABLE).regex(/^[A-Za-z_]\w*$/, VARIABLE);

const BETWEEN = 'must be two different times of day, such as 08:00-22:00';
const TIMES = /^([01]?\d|2[0-3]):([0-5]\d) *[-–] *([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/;

function readWindow(written: string): Release['between'] {
  const [fromHour = 0, fromMinute = 0, toHour = 0, toMinute = 0] = TIMES.exec(written)!.slice(1).map(Number);
  const [from, to] = [fromHour * 60 + fromMinute, toHour * 60 + toMinute];
  return { from, to: to < from ? to + DAY_MINUTES : to };
}

const release = object({
  count: integer(1).max(MOST_RELEASED, `must be at most ${MOST_RELEASED}`).describe('How many codes unlock.'),
  per: oneOf(['hour', 'day']),
  between: z
    .string(BETWEEN)
    .regex(TIMES, BETWEEN)
    .transform(readWindow)
    .refine(({ from, to }) => from !== to, BETWEEN)
    .prefault('00:00-24:00')
    .describe('The times of day between which they unlock, such as 08:00-22:00.'),
});

const reward = object({
  name,
  for: oneOf(PRIZE_NAMES).optional().describe('The prize that a run must take.'),
  minScore: integer(0).optional().describe('The score that a run must reach.'),
  per: oneOf(['campaign', 'week', 'day'])
    .optional()
    .describe('How often one person may win it. Once in the campaign by default.'),
  release: release.optional().describe('Unlocks its codes at secret moments. It needs startsAt.'),
});

const plays = object({ limit: integer(1), per: oneOf(['hour', 'day', 'week', 'campaign']) });

const identity = object({
  secretEnv: variable.describe("The environment variable that holds the secret of the shop's HS256 tokens."),
  required: z.boolean('must be true or false').default(false).describe('Whether only members may play.'),
});

const form = object({
  email: text.optional().describe('The field that holds the address.'),
  required: list(text).default([]).describe('The fields that must be filled in or ticked.'),
  consents: z
    .record(z.string(), text, 'must be an object')
    .default({})
    .describe("The wording of each tick box, by its field's name."),
});

function isWebUrl(written: string): boolean {
  if (!/^https?:\/\//i.test(written) || !URL.canParse(written)) return false;
  const { username, password } = new URL(written);
  return !username && !password;
}

const HOOK_URL = 'must be an http or https URL with no password in it, such as https://crm.example/hook';
const webhook = object({
  url: z.string(HOOK_URL).refine(isWebUrl, HOOK_URL),
  secretEnv: variable.describe('The environment variable that holds its whsec_ secret.'),
  events: list(oneOf(EVENT_TYPES))
    .min(1, 'must name an event. Leave it out for all of them')
    .optional()
    .describe('The events that it gets. All by default.'),
});

function isSender(written: string): boolean {
  const [sender, ...others] = addressparser(written);
  return !others.length && isAddress(sender?.address ?? '');
}

const FROM = 'must be one sender, such as Autumn <promo@brand.example>';
const PUBLIC_URL = 'must be the URL at which players reach this server, such as https://promo.example';
const email = object({
  smtpEnv: variable.describe('The environment variable that holds the smtp:// or smtps:// URL.'),
  from: z.string(FROM).refine(isSender, FROM).describe('Such as Autumn <promo@brand.example>.'),
  publicUrl: z
    .string(PUBLIC_URL)
    .refine((url) => isWebUrl(url) && !/[?#]/.test(url), PUBLIC_URL)
    .optional()
    .describe('Where players reach this server, without /campaigns. confirm needs it for its links.'),
  confirm: z
    .boolean('must be true or false')
    .default(false)
    .describe('Whether a code waits until its winner has followed a link in a first mail.'),
  language: text.default('en').describe("Used where there are no texts in the page's language."),
  templates: text.optional().describe("The folder of the brand's own texts, relative to this file."),
});

const limits = object({
  requestsPerMinute: integer(1).default(3000).describe('From one address, which a whole venue may share.'),
  playerRequestsPerMinute: integer(1).default(120).describe('From one player, or about one run.'),
  leadsPerPlayer: integer(1).default(1000).describe('Different leads from one player.'),
  leadBytesPerPlayer: integer(1).default(2_000_000).describe('The size of those leads in all.'),
  verificationQueue: integer(1).default(500).describe('Replays that may wait for a worker.'),
  workers: integer(1)
    .optional()
    .describe('Threads that verify replays. By default the cores less one, from 1 to 4.'),
  trustedProxies: integer(0)
    .default(0)
    .describe('Proxies in front that add to X-Forwarded-For. With 0 that header is ignored.'),
});

export const fileSchema = object({
  $schema: text.optional(),
  version: z.literal(1, 'must be 1. A later version needs a newer arcade-elements').optional(),
  name: name.describe('The name in the URL.'),
  game: oneOf(catalogue.map(({ rules }) => rules.tag)),
  settings: z
    .record(z.string(), z.unknown(), 'must be an object')
    .default({})
    .describe("The game's rule settings."),
  origins: list(z.string(ORIGIN).refine(isOrigin, ORIGIN))
    .default([])
    .describe('The sites whose pages may call the server, such as https://brand.example.'),
  timeZone: text
    .refine(isTimeZone, 'must be a time zone, such as Europe/Madrid')
    .default('UTC')
    .describe('Sets the hours, days and weeks, and dates with no offset.'),
  rewards: list(reward).default([]),
  startsAt: text.optional().describe('Such as 2027-03-01 or 2027-03-01T09:00.'),
  endsAt: text.optional().describe('A date with no time includes that day.'),
  plays: plays.optional().describe('How many runs one person may start.'),
  identity: identity.optional().describe("Knows the shop's members by a signed token."),
  form: form.optional().describe('What a lead must hold. With it, no code is given without a lead.'),
  webhooks: list(webhook).optional().describe('Where events are posted, as Standard Webhooks.'),
  email: email.optional().describe('Mails each winner their code.'),
  retentionDays: integer(1).optional().describe('Personal data is erased this many days after it was given.'),
  blockedWords: list(text).default([]).describe('Words refused in nicknames.'),
  allowedWords: list(text).default([]).describe('Exceptions to blockedWords.'),
  limits: limits.prefault({}),
  database: text.optional().describe('The SQLite file, relative to this one.'),
});

export type CampaignFile = z.output<typeof fileSchema>;
