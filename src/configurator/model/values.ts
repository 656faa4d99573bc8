/** Validates single untrusted values. Each problem is added to `notes`. */
import { isColor } from '../../browser/color.js';
import { isRecord } from '../../core/math.js';
import { misspelling, parseSetting } from '../../core/parse.js';
import { kebabCase, type Table } from '../../core/settings.js';
import { DEFAULT_SIZE, SIZE_PROPERTIES, THEME, type Overrides, type ThemeKind } from './project.js';

export const recordOf = (raw: unknown): Record<string, unknown> => (isRecord(raw) ? raw : {});

export const listOf = (raw: unknown): unknown[] => (Array.isArray(raw) ? raw : []);

/** HTML can hold neither a null character nor half of a surrogate pair. */
export const readText = (raw: unknown): string =>
  typeof raw === 'string'
    ? raw
        .replaceAll('\0', '')
        .replace(/\p{Cs}/gu, '\ufffd')
        .trim()
    : '';

/** A link from someone else must not put code in the user's page. */
export function readUrl(name: string, url: string, notes: string[]): string {
  if (!/^(java|vb)script:/i.test(url.replace(/[\s\p{Cc}]/gu, ''))) return url;
  notes.push(`${name} must be an address, not a script.`);
  return '';
}

/** A brand guide writes `0A7D4F` or `10, 125, 79`, and CSS needs a `#` or `rgb()`. */
export function toCssColor(text: string): string {
  if (/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) return `#${text}`;
  return /^\d{1,3}([ ,]+\d{1,3}){2}$/.test(text) ? `rgb(${text.split(/[ ,]+/).join(' ')})` : text;
}

/** Their default is not what a game does without them: tiles are on in the plain look, and a campaign sets a goal. */
const KEPT_AT_DEFAULT = ['pieceTiles', 'goalScore'];

/** Parses settings with the games' own parser, and drops those that equal their default. */
export function readOverrides(table: Table, given: unknown, notes: string[]): Overrides {
  const changes: Overrides = {};
  for (const [name, raw] of Object.entries(recordOf(given))) {
    const attribute = kebabCase(name);
    if (!Object.hasOwn(table, name)) {
      notes.push(misspelling(attribute, table)?.message ?? `${attribute} is not a setting, and is left out.`);
      continue;
    }
    const setting = table[name]!;
    const text = setting.kind === 'color' ? toCssColor(readText(raw)) : readText(raw);
    const parsed = parseSetting(name, setting, typeof raw === 'string' ? text : raw, isColor);
    if (parsed.warning) notes.push(parsed.warning.message);
    const value = setting.kind === 'url' ? readUrl(attribute, parsed.value as string, notes) : parsed.value;
    const isStated = KEPT_AT_DEFAULT.includes(name) && (raw ?? '') !== '' && !parsed.warning;
    if ((value !== setting.default && value !== '') || isStated) changes[name] = value;
  }
  return changes;
}

/** Whether it stays inside its declaration, in a style sheet, a template string and a Vue file. */
function isPlainCss(value: string): boolean {
  if (!/^[\p{L}\p{M}\p{N} #%.,()'"/+_-]*$/u.test(value) || /v-bind|url\(/i.test(value)) return false;
  let depth = 0;
  for (const character of value.replace(/"[^"]*"|'[^']*'/g, '')) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth < 0 || `"'`.includes(character)) return false;
  }
  return depth === 0;
}

/** Node has no CSS to ask, and accepts any value. */
const isSupported = (property: string, value: string): boolean =>
  typeof CSS === 'undefined' || CSS.supports(property, value);

const withPixels = (text: string): string => (/^(?!0$)\d+$/.test(text) ? `${text}px` : text);

/** What each kind of variable is called, how typed text becomes CSS, and whether the browser takes it. */
const THEME_KINDS: Record<
  ThemeKind,
  { noun: string; toCss(text: string): string; isValid(css: string): boolean }
> = {
  color: { noun: 'a colour, such as #0a7d4f', toCss: toCssColor, isValid: isColor },
  colors: {
    noun: 'a list of colours with commas between, or none',
    toCss: (text) => text.replace(/(?<=^|,\s*)[\da-f]{6}(?=\s*(,|$))/gi, toCssColor),
    isValid: (css) => css === 'none' || css.split(/,(?![^(]*\))/).every(isColor),
  },
  font: { noun: 'a font, such as Georgia, serif', toCss: String, isValid: () => true },
  length: {
    noun: 'a length, such as 20px',
    toCss: withPixels,
    isValid: () => true,
  },
};

export function readTheme(given: unknown, notes: string[]): Record<string, string> {
  const theme: Record<string, string> = {};
  for (const [name, raw] of Object.entries(recordOf(given))) {
    const text = readText(raw);
    if (!text) continue;
    if (!Object.hasOwn(THEME, name)) {
      notes.push(`${name} is not a theme variable, and is left out.`);
      continue;
    }
    const { noun, toCss, isValid } = THEME_KINDS[THEME[name]!.kind];
    const value = toCss(text);
    if (isPlainCss(value) && isValid(value)) theme[name] = value;
    else notes.push(`${name}: “${text}” is not ${noun}.`);
  }
  return theme;
}

export function readSize(given: unknown, notes: string[]): Record<string, string> {
  const size: Record<string, string> = {};
  for (const name of SIZE_PROPERTIES) {
    const value = withPixels(readText(recordOf(given)[name]));
    if (!value || value === DEFAULT_SIZE[name]) continue;
    if (isPlainCss(value) && isSupported(name, value)) size[name] = value;
    else notes.push(`${name}: “${value}” is not a size, such as 480px or 100%.`);
  }
  return size;
}

export function readLanguage(raw: unknown, notes: string[]): string {
  const language = readText(raw);
  if (/^([a-z]{2,3}([-_][a-z\d]{2,8})*)?$/i.test(language)) return language;
  notes.push(`${language} is not a language, such as es or pt-BR.`);
  return '';
}
