/** The one parser behind attributes, properties and the headless rules. */
import { clamp, isRecord } from './math.js';
import {
  camelCase,
  defaultsOf,
  kebabCase,
  type NumberSetting,
  type Setting,
  type SettingValue,
  type Table,
  type Unit,
  type Values,
} from './settings.js';
import { likelyName } from './spelling.js';

/** A problem that does not stop the game. */
export interface Warning {
  message: string;
  attribute?: string;
  url?: string;
}

export interface Parsed {
  value: SettingValue;
  warning?: Warning;
  /** The value is a fair reading of the text, and the warning only names another. */
  isAmbiguous?: boolean;
}

/** The text inside any surrounding quotes and spaces. Matching those instead takes quadratic time on a long gap. */
const UNQUOTED = /[^\s"'\u2018-\u201f\u2033\u00ab\u00bb](.*[^\s"'\u2018-\u201f\u2033\u00ab\u00bb])?/s;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const LONGEST_NUMBER = 40;

const POINTS = /\s*(pts?|points?)$/;

const UNIT_SUFFIXES: Partial<Record<Unit, RegExp>> = {
  seconds: /\s*(s|secs?|seconds?)$/,
  percent: /\s*(%|percent)$/,
  points: POINTS,
  cells: /\s*cells?$/,
  scale: /\s*\/\s*10$/,
  factor: /\s*[x\u00d7]$/,
};

const unquote = (text: string): string => UNQUOTED.exec(text)?.[0] ?? '';

function readDigits(text: string, allowsThousands: boolean): number {
  const digits = text.replace('\u2212', '-');
  const plain =
    allowsThousands && THOUSANDS.test(digits) ? digits.replace(/[,.'\s]/g, '') : digits.replace(',', '.');
  return DECIMAL.test(plain) ? Number(plain) : NaN;
}

const readWhole = ({ unit }: NumberSetting, text: string): number =>
  text.length > LONGEST_NUMBER ? NaN : readDigits(unit === 'points' ? text.replace(POINTS, '') : text, true);

function readNumber({ unit, whole }: NumberSetting, text: string): number {
  if (text.length > LONGEST_NUMBER) return NaN;
  const minutes = unit === 'seconds' && /^(.+?)\s*(min|mins|minutes?)$/.exec(text);
  if (minutes) return readDigits(minutes[1]!, false) * 60;
  const digits = text.replace(UNIT_SUFFIXES[unit] ?? '', '');
  return readDigits(digits, whole || (unit === 'seconds' && digits.endsWith(',000')));
}

/** `1,200` and `1.200` are decimals where those are allowed. Returns the thousands that may have been meant. */
function otherReading(setting: NumberSetting, text: string, value: number): number | undefined {
  // Nobody writes thousands for a setting that never gets there.
  if (setting.whole || setting.max < 1000 || value >= 1000) return undefined;
  const thousands = readNumber({ ...setting, whole: true }, text);
  return thousands === value ? undefined : thousands;
}

/** What a setting allows, in words. */
export function describeRange(setting: Setting): string {
  if (setting.kind === 'number')
    return `a ${setting.whole ? 'whole ' : ''}number from ${setting.min} to ${setting.max}`;
  if (setting.kind === 'choice') return `one of ${setting.choices.join(', ')}`;
  if (setting.kind === 'flag') return 'true or false';
  return { text: 'text', color: 'a CSS colour' }[setting.kind as string] ?? 'a URL';
}

/** Only plain values are read: an object's own `toString` could throw. */
function textOf(raw: unknown): string | undefined {
  if (Array.isArray(raw) && raw.every((item) => typeof item === 'string')) return raw.join('|');
  if (raw instanceof URL) return raw.href;
  return typeof raw === 'object' || typeof raw === 'function' ? undefined : String(raw);
}

function fallBack(name: string, setting: Setting, raw: unknown, value = setting.default): Parsed {
  const attribute = kebabCase(name);
  const used = value === '' ? 'the default' : value;
  const message = `${attribute}="${textOf(raw) ?? typeof raw}" is not ${describeRange(setting)}; using ${used}.`;
  return { value, warning: { message, attribute } };
}

/** Reads text, URLs, flags, choices, counts and points, which is all that an element other than a game has. */
export function parseBasicSetting(
  name: string,
  setting: Setting,
  raw: unknown,
  toNumber = readWhole,
): Parsed {
  if (raw === null || raw === undefined) return { value: setting.default };
  const given = textOf(raw);
  if (given === undefined)
    return 'takesObject' in setting ? { value: raw as SettingValue } : fallBack(name, setting, raw);
  if (setting.kind === 'text') return { value: given.trim() };

  const text = unquote(given);
  const word = text.toLowerCase();
  if (!text) return { value: setting.kind === 'flag' || setting.default };
  switch (setting.kind) {
    case 'number': {
      const number = typeof raw === 'number' ? raw : toNumber(setting, word);
      if (Number.isNaN(number)) return fallBack(name, setting, raw);
      // Adding 0 turns -0 into 0, which is what JSON would do to a replay.
      const value = clamp(setting.whole ? Math.round(number) : number, setting.min, setting.max) + 0;
      return value === number ? { value } : fallBack(name, setting, raw, value);
    }
    case 'flag':
      if (['false', 'off', 'no', '0'].includes(word)) return { value: false };
      return ['true', 'on', 'yes', '1', kebabCase(name)].includes(word)
        ? { value: true }
        : fallBack(name, setting, raw);
    case 'choice':
      return setting.choices.includes(word) ? { value: word } : fallBack(name, setting, raw);
    default:
      return { value: text };
  }
}

/** Reads any setting. `isColor` comes from the browser; without one, any colour is accepted. */
export function parseSetting(
  name: string,
  setting: Setting,
  raw: unknown,
  isColor?: (text: string) => boolean,
): Parsed {
  const parsed = parseBasicSetting(name, setting, raw, readNumber);
  const { value, warning } = parsed;
  if (warning || !value) return parsed;
  if (setting.kind === 'images') return { value: splitUrls(value as string).join('|') };
  if (setting.kind === 'color' && isColor?.(value as string) === false) return fallBack(name, setting, raw);
  const other =
    setting.kind === 'number' &&
    typeof raw !== 'number' &&
    otherReading(setting, unquote(textOf(raw) ?? '').toLowerCase(), value as number);
  if (!other) return parsed;
  const attribute = kebabCase(name);
  const message = `${attribute}="${textOf(raw)}" is not clear: it could be ${value} or ${other}; using ${value}.`;
  return { value, warning: { message, attribute }, isAmbiguous: true };
}

export const splitUrls = (list: string): string[] => list.split('|').map(unquote).filter(Boolean);

/** A warning for a name that is no setting, but close to one. */
export function misspelling(attribute: string, table: Table): Warning | undefined {
  const meant = likelyName(attribute, Object.keys(table).map(kebabCase));
  if (!meant || meant === attribute) return undefined;
  return { message: `${attribute} is not a setting, and is ignored. Did you mean ${meant}?`, attribute };
}

/** Reads settings keyed by property or attribute name, over `base`. Other keys are left alone. */
export function parseSettings<T extends Table>(
  table: T,
  given: unknown,
  base: Values<T> = defaultsOf(table),
): { values: Values<T>; warnings: Warning[] } {
  const values: Values<Table> = { ...base };
  const warnings: Warning[] = [];
  for (const [key, raw] of Object.entries(isRecord(given) ? given : {})) {
    const name = camelCase(key);
    const parsed = Object.hasOwn(table, name) ? parseSetting(name, table[name]!, raw) : undefined;
    if (parsed) values[name] = parsed.value;
    const warning = parsed ? parsed.warning : misspelling(kebabCase(key), table);
    if (warning) warnings.push(warning);
  }
  return { values: values as Values<T>, warnings };
}
