/** Writes the built-in languages into a script with each key once, where the source has it once in every language. */
import type { Plugin } from 'vite';
import { mapValues } from '../../src/core/settings.js';
import * as locales from '../../src/locales/index.js';
import type { Strings } from '../../src/locales/strings.js';

const UNPACK = `
function unpack(keys, languages) {
  const strings = {};
  for (const [language, texts] of Object.entries(languages))
    strings[language] = Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  return strings;
}`;

function pack(strings: Strings): string {
  const keys = Object.keys(strings.en);
  const languages = mapValues(strings, (texts) => keys.map((key) => texts[key]));
  return `/* @__PURE__ */ unpack(${JSON.stringify(keys)}, ${JSON.stringify(languages)})`;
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
