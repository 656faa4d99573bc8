/** Writes the built-in languages into a script with each key once, where the source has it once in every language. */
import type { Plugin } from 'vite';
import { mapValues } from '../../src/core/settings.js';
import * as locales from '../../src/locales/index.js';
import type { Strings } from '../../src/locales/strings.js';

/**
 * A script is ASCII, so each Arabic letter would be an escape of six characters. This swaps those letters with a range
 * of ASCII, and the same call swaps them back. The script holds this function's own source.
 */
export function swapArabic(text: string): string {
  return text.replace(/[A-r\u0621-\u0652]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter > 'r' ? -0x5e0 : 0x5e0)),
  );
}

const UNPACK = `
const swapArabic = ${swapArabic};
function unpack(keys, languages) {
  languages.ar = swapArabic(languages.ar);
  const strings = {};
  for (const [language, texts] of Object.entries(languages))
    strings[language] = Object.fromEntries(keys.split('|').map((key, index) => [key, texts.split('|')[index]]));
  return strings;
}`;

function pack(strings: Strings): string {
  const keys = Object.keys(strings.en);
  const languages = mapValues(strings, (texts) => keys.map((key) => texts[key]!).join('|'));
  languages.ar = swapArabic(languages.ar!);
  return `/* @__PURE__ */ unpack(${JSON.stringify(keys.join('|'))}, ${JSON.stringify(languages)})`;
}

/** A module with the same exports as src/locales/index.ts. */
export const packedLocales = (): string =>
  Object.entries(locales).reduce((code, [name, value]) => {
    const source = name.endsWith('Strings') ? pack(value as Strings) : JSON.stringify(value);
    return `${code}\nexport const ${name} = ${source};`;
  }, UNPACK);

export const packLocales = (): Plugin => ({
  name: 'pack-locales',
  load: { filter: { id: /\/src\/locales\/index\.ts$/ }, handler: packedLocales },
});
