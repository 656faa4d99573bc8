/** Reads a skin into defaults for one game's settings and variables, and texts for its campaign. */
import { isColor } from '../browser/color.js';
import { attempt } from '../browser/scope.js';
import { parseSetting, splitUrls } from '../core/parse.js';
import { camelCase, kebabCase, type Table } from '../core/settings.js';
import type { Game } from '../games/game.js';
import { CAMPAIGN_TEXT_KEYS } from '../locales/index.js';
import type { FileFormat } from './base/file-format.js';

export interface Skin {
  /** By property name. */
  settings: Record<string, unknown>;
  variables: Record<string, string>;
  /** Its `text-*` settings, by the key of the string. */
  texts: Record<string, string>;
}

export const SKIN_VARIABLE =
  /^--game-(paper|ink|(accent|hud|panel)(-text)?|font|radius|scrim|title|board(-alt)?|frame|player|particles|points|danger|plaque)$/;

/** Functions that make a browser fetch something, and the escapes that could spell one. */
const FETCHES = /(url|src|image|image-set)\(|\\/i;

/** They are not rule settings, but they are the page's to decide. */
const PAGE_SETTINGS = ['seed', 'storage', 'skin'];

/** A property that takes what the variable takes. Any other variable is a colour or a gradient. */
const PROPERTIES: Record<string, string> = {
  '--game-font': 'font-family',
  '--game-radius': 'border-radius',
  '--game-particles': '--any',
};

/** Undefined for a URL that is malformed or is a script. */
function resolve(url: string, base: string): string | undefined {
  const resolved = attempt(() => new URL(url, base).href);
  return resolved?.startsWith('javascript:') ? undefined : resolved;
}

export const skinFormat =
  ({ rules }: Pick<Game, 'rules'>, table: Table): FileFormat<Skin> =>
  ({ base, entries, sections }) => {
    const skin: Skin = { settings: {}, variables: {}, texts: {} };

    function readVariable(name: string, given: unknown): boolean {
      const value = given === 0 ? '0px' : given;
      const isUsable =
        SKIN_VARIABLE.test(name) &&
        typeof value === 'string' &&
        !FETCHES.test(value) &&
        CSS.supports(PROPERTIES[name] ?? 'background', value);
      if (isUsable) skin.variables[name] = value;
      return isUsable;
    }

    function readSetting(key: string, given: unknown): boolean {
      const name = camelCase(key);
      const isOwn = Object.hasOwn(table, name);
      const textKey = camelCase(/^text-(.+)/.exec(kebabCase(key))?.[1] ?? '');
      const isText = typeof given === 'string' && textKey && (isOwn || CAMPAIGN_TEXT_KEYS.includes(textKey));
      if (isText) skin.texts[textKey] = given;
      if (!isOwn || name in rules.settings || PAGE_SETTINGS.includes(name)) return !!isText;

      const { kind, default: fallback } = table[name]!;
      const { value, warning } = parseSetting(name, table[name]!, given, isColor);
      // The parser would read a number or `true` as a file's name.
      if (warning || (fallback === '' && typeof given !== 'string' && !Array.isArray(given))) return false;
      if (value && /url|image/.test(kind)) {
        const urls = kind === 'images' ? splitUrls(value as string) : [value as string];
        const resolved = urls.map((url) => resolve(url, base));
        if (resolved.includes(undefined)) return false;
        skin.settings[name] = resolved.join('|');
      } else skin.settings[name] = value;
      return true;
    }

    sections(rules.tag, (name, value) =>
      name === 'variables'
        ? entries(value, readVariable)
        : name === 'settings' && entries(value, readSetting),
    );
    return skin;
  };
