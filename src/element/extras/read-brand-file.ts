/** Reads a skin or a language file for one game. */
import { isColor } from '../../browser/color.js';
import { attempt } from '../../browser/scope.js';
import { isRecord } from '../../core/math.js';
import { parseSetting, splitUrls } from '../../core/parse.js';
import { camelCase, kebabCase, type Table } from '../../core/settings.js';
import { likelyName } from '../../core/spelling.js';
import type { Game } from '../../games/game.js';
import type { FileTexts, Text } from '../base/language.js';

export interface BrandFile extends FileTexts {
  /** By property name. */
  settings: Record<string, unknown>;
  variables: Record<string, string>;
  /** The keys of the entries that could not be used. */
  ignored: string[];
}

/** Takes one entry, and returns whether it could be used. */
type EntryReader = (key: string, value: unknown) => unknown;

export const SKIN_VARIABLE =
  /^--game-(paper|ink|(accent|hud|panel)(-text)?|font|radius|scrim|title|board(-alt)?|frame|player|particles|points|danger|plaque)$/;

/** Functions that make a browser fetch something, and the escapes that could spell one. */
const FETCHES = /(url|src|image|set)\(|\\/i;

/** They are not rule settings, but they are the page's to decide. */
const PAGE_SETTINGS = ['seed', 'goalScore', 'storage', 'skin'];

/** Far more than a game and a campaign have. */
const MOST_TEXTS = 300;

/** The texts of a campaign or a kiosk whose names are close to a game's. A test of the language files names any new one. */
const LOOKALIKES = /^text-(share|prize-gone|no-scores|done)$/;

const isString = (value: unknown): value is string => typeof value === 'string';

const isText = (value: unknown): value is Text =>
  isRecord(value)
    ? !!value.other && Object.keys(value).every((form) => isString(value[form]))
    : isString(value);

/** `base` is what the file's URLs are relative to. */
export function readBrandFile(
  { games = {}, ...json }: Record<string, unknown>,
  base: string,
  isSkin: boolean,
  { rules }: Game,
  table: Table,
): BrandFile {
  const file: BrandFile = { lang: '', texts: {}, settings: {}, variables: {}, ignored: [] };
  const attributes = Object.keys(table).map(kebabCase);
  let textCount = 0;

  function readEntries(value: unknown, readEntry: EntryReader): boolean {
    if (!isRecord(value)) return false;
    for (const [key, entry] of Object.entries(value)) if (!readEntry(key, entry)) file.ignored.push(key);
    return true;
  }

  /** A game does not know its campaign's keys, so one that is not its own passes unless it looks like a slip. */
  function readText(key: string, text: unknown): boolean {
    const attribute = `text-${kebabCase(key)}`;
    const isUsable =
      ++textCount < MOST_TEXTS &&
      /^[a-z]/.test(key) &&
      isText(text) &&
      (LOOKALIKES.test(attribute) || (likelyName(attribute, attributes) ?? attribute) === attribute);
    if (isUsable) file.texts[camelCase(key)] = text;
    return isUsable;
  }

  function readVariable(name: string, value: unknown): boolean {
    const isUsable =
      SKIN_VARIABLE.test(name) &&
      isString(value) &&
      !FETCHES.test(value) &&
      CSS.supports(/font|radius|particles/.test(name) ? name : 'background', value);
    if (isUsable) file.variables[name] = value;
    return isUsable;
  }

  function readSetting(key: string, given: unknown): unknown {
    const [name, attribute] = [camelCase(key), kebabCase(key)];
    // A text goes to the campaign too, and may be the campaign's alone.
    const isPassedOn = attribute.startsWith('text-') && readText(attribute.slice('text-'.length), given);
    if (!attributes.includes(attribute) || name in rules.settings || PAGE_SETTINGS.includes(name))
      return isPassedOn;
    const { kind } = table[name]!;
    const { value, warning } = parseSetting(name, table[name]!, given, isColor);
    let setting: unknown = value;
    if (/url|image/.test(kind)) {
      // The parser would read a number or `true` as a file's name.
      if (!isString(given)) return false;
      const urls = (kind === 'images' || !value ? splitUrls(given) : [value as string]).map((url) =>
        attempt(() => new URL(url, base).href),
      );
      if (urls.some((url) => !url || url.startsWith('javascript:'))) return false;
      setting = urls.join('|');
    }
    if (!warning) file.settings[name] = setting;
    return !warning;
  }

  const readSection: EntryReader = (key, value) =>
    key === 'version' ||
    key === 'note' ||
    (isSkin
      ? key === 'variables'
        ? readEntries(value, readVariable)
        : key === 'settings' && readEntries(value, readSetting)
      : key === 'texts'
        ? readEntries(value, readText)
        : key === 'lang' && attempt(() => (file.lang = new Intl.Locale(value as string).baseName)));

  readEntries(json, readSection);
  // The game's own entry goes last, so that it wins. A script knows no other game, so any tag passes.
  readEntries({ games }, () =>
    readEntries(games, (tag, entry) =>
      tag === rules.tag ? readEntries(entry, readSection) : tag.includes('-'),
    ),
  );
  return file;
}
