/** Reads a campaign file. Every mistake is named by its key, with the reason. */
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Rules } from '../../core/game.js';
import { parseSetting } from '../../core/parse.js';
import { prizeConflicts } from '../../core/prizes.js';
import type { Reward } from '../../core/reward.js';
import { camelCase, defaultsOf, type Table, type Values } from '../../core/settings.js';
import { likelyName } from '../../core/spelling.js';
import { catalogue } from '../../games/catalogue.js';
import type { GameTag } from '../../rules.js';
import { readDate } from './calendar.js';
import { fileSchema, type CampaignFile } from './campaign-schema.js';
import { LONGEST_RUN_SECONDS } from '../../protocol/limits.js';

export type Limits = Required<CampaignFile['limits']>;

export interface Campaign extends Pick<
  CampaignFile,
  'plays' | 'identity' | 'form' | 'webhooks' | 'email' | 'retentionDays'
> {
  name: string;
  game: GameTag;
  revision: number;
  /** Every rule setting, defaults included. */
  settings: Values<Table>;
  origins: string[];
  timeZone: string;
  rewards: Reward[];
  /** Milliseconds since 1970. */
  startsAt?: number;
  endsAt?: number;
  blockedWords: string[];
  allowedWords: string[];
  limits: Limits;
  /** The absolute path of the SQLite file. */
  database: string;
}

/** Its message is for the person who wrote the file. */
export class CampaignError extends Error {}

export type Problem = [key: string, reason: string];

const withoutFallback = (message: string): string => message.replace(/(; using .*|\.)$/, '');

/** Corrects settings that do not fit together. A rule may blame one that the file leaves at its default, which helps nobody. */
function conflictsOf(rules: Rules, table: Table, values: Values<Table>, keys: string[]): Problem[] {
  const before = { ...values };
  const defaults = defaultsOf(table);
  return (rules.reconcile?.(values) ?? []).map(({ attribute = '', message }): Problem => {
    const isCause = (name: string): boolean =>
      !rules.reconcile!({ ...before, [name]: defaults[name]! }).some((other) => other.message === message);
    const isWritten = keys.some((key) => camelCase(key) === camelCase(attribute));
    const cause = isWritten ? undefined : keys.find((key) => isCause(camelCase(key)));
    if (!cause) return [`settings.${camelCase(attribute)}`, withoutFallback(message)];
    const corrections = Object.keys(values)
      .filter((name) => values[name] !== before[name])
      .map((name) => `"${name}": ${values[name]}`);
    const reason = `${before[camelCase(cause)]} does not fit the game's other settings, defaults included`;
    return [`settings.${cause}`, `${reason}. Change it, or set ${corrections.join(', ')}`];
  });
}

/** A page only warns about a bad setting. Here it is an error, since a server runs unattended. */
function readSettings(rules: Rules, given: Record<string, unknown>, problems: Problem[]): Values<Table> {
  const maxSeconds = { ...rules.settings.maxSeconds, default: LONGEST_RUN_SECONDS, max: LONGEST_RUN_SECONDS };
  const table = { ...rules.settings, maxSeconds } as Table;
  const values = defaultsOf(table);
  for (const [key, raw] of Object.entries(given)) {
    const setting = camelCase(key);
    if (Object.hasOwn(table, setting)) {
      const { value, warning, isAmbiguous } = parseSetting(setting, table[setting]!, raw);
      values[setting] = value;
      // A file that an earlier release served must still open.
      if (warning && !isAmbiguous) problems.push([`settings.${key}`, withoutFallback(warning.message)]);
    } else {
      const meant = likelyName(setting, Object.keys(table));
      const advice = meant ? `The nearest is ${meant}` : 'Images, colours and text are set on the page';
      problems.push([`settings.${key}`, `is not a rule setting of ${rules.tag}. ${advice}`]);
    }
  }
  problems.push(...conflictsOf(rules, table, values, Object.keys(given)));
  for (const { attribute = '', message } of prizeConflicts(values)) {
    problems.push([`settings.${camelCase(attribute)}`, withoutFallback(message)]);
  }
  return values;
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const paths =
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
  return paths.map((path) => [z.core.toDotPath(path) || 'the whole', issue.message]);
}

export const campaignError = (source: string, problems: Problem[]): CampaignError =>
  new CampaignError(
    [`${source} cannot be used:`, ...problems.map(([key, reason]) => `  ${key}: ${reason}.`)].join('\n'),
  );

/** `path` is the file that `json` came from. Without one, the database is found from the working folder. */
export function parseCampaign(json: unknown, path?: string): Campaign {
  const source = path ?? 'The campaign';
  const { data: file, error } = fileSchema.safeParse(json);
  if (!file) throw campaignError(source, error.issues.flatMap(problemsOf));

  const problems: Problem[] = [];
  const rules: Rules = catalogue.find((entry) => entry.rules.tag === file.game)!.rules;
  const settings = readSettings(rules, file.settings, problems);
  const dateAt = (key: 'startsAt' | 'endsAt', edge: 'opening' | 'closing'): number | undefined => {
    const time = file[key] === undefined ? undefined : readDate(file[key], file.timeZone, edge);
    if (Number.isNaN(time)) problems.push([key, 'must be a date, such as 2027-03-01 or 2027-03-01T09:00']);
    return time;
  };
  const startsAt = dateAt('startsAt', 'opening');
  const endsAt = dateAt('endsAt', 'closing');
  if ((endsAt ?? Infinity) <= (startsAt ?? -Infinity)) problems.push(['endsAt', 'must be after startsAt']);
  file.rewards.forEach((reward, index) => {
    if (file.rewards.findIndex((other) => other.name === reward.name) < index)
      problems.push([`rewards[${index}].name`, `${reward.name} is already the name of another reward`]);
    if (reward.release && startsAt === undefined)
      problems.push([`rewards[${index}].release`, 'needs startsAt, the date from which codes unlock']);
  });
  if (file.form?.email && Object.hasOwn(file.form.consents, file.form.email))
    problems.push(['form.email', `${file.form.email} is already the name of a tick box in form.consents`]);
  file.webhooks?.forEach(({ url }, index, hooks) => {
    if (hooks.findIndex((other) => other.url === url) < index)
      problems.push([`webhooks[${index}].url`, 'is already the URL of another webhook']);
  });
  if (file.email?.confirm && !file.email.publicUrl)
    problems.push(['email.confirm', 'needs email.publicUrl, at which its links reach this server']);
  if (problems.length) throw campaignError(source, problems);

  const folder = dirname(path ?? '.');
  return {
    name: file.name,
    game: file.game,
    revision: rules.revision,
    settings,
    origins: file.origins.map((origin) => new URL(origin).origin),
    timeZone: file.timeZone,
    rewards: file.rewards,
    startsAt,
    endsAt,
    plays: file.plays,
    identity: file.identity,
    form: file.form,
    webhooks: file.webhooks,
    email: file.email && {
      ...file.email,
      templates: file.email.templates && resolve(folder, file.email.templates),
    },
    retentionDays: file.retentionDays,
    blockedWords: file.blockedWords,
    allowedWords: file.allowedWords,
    limits: {
      ...file.limits,
      workers: file.limits.workers ?? Math.min(4, Math.max(1, availableParallelism() - 1)),
    },
    database: resolve(folder, file.database ?? `${file.name}.sqlite`),
  };
}

/** Only a running server needs secrets, so other commands work without them. `key` is where the file names the variable. */
export function readSecret({ name }: Campaign, key: string, variable: string): string {
  const secret = process.env[variable];
  if (secret) return secret;
  throw campaignError(`The campaign ${name}`, [
    [key, `the environment variable ${variable} is empty or not set`],
  ]);
}

export async function readCampaignFile(path: string): Promise<Campaign> {
  let json: unknown;
  try {
    // TextDecoder drops the byte-order mark that some editors add.
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new CampaignError(`${path} does not exist.`);
    throw new CampaignError(`${path} ${code ? 'cannot be read' : 'is not valid JSON'}: ${message}`);
  }
  return parseCampaign(json, path);
}
