/** dist/locales/: a file for `texts-src` in each language. Those that are built in serve as templates. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { catalogue } from '../../src/games/catalogue.js';
import { camelCase } from '../../src/core/settings.js';
import * as locales from '../../src/locales/index.js';
import type { Strings, Texts } from '../../src/locales/strings.js';
import { fromRoot, readFromRoot } from '../paths.js';

const EXTRA_FOLDER = 'src/locales/extra';

function builtInFile(lang: string): object {
  const textsOf = (section: string): Texts =>
    (locales[`${section}Strings` as keyof typeof locales] as Strings)[lang]!;
  return {
    version: 1,
    lang,
    note: lang === 'en' ? 'The original texts.' : 'Machine-written translation.',
    texts: Object.assign(
      {},
      ...['shared', 'campaign', 'reward', 'leaderboard', 'kiosk'].map(textsOf),
    ) as Texts,
    games: Object.fromEntries(
      catalogue.map(({ rules: { tag } }) => [tag, { texts: textsOf(camelCase(tag)) }]),
    ),
  };
}

/** Each file's content, by its name. */
export const languageFiles = (): Record<string, string> =>
  Object.fromEntries([
    ...Object.keys(locales.LANGUAGE_NAMES).map((lang): [string, string] => [
      `${lang}.json`,
      `${JSON.stringify(builtInFile(lang), null, 2)}\n`,
    ]),
    ...readdirSync(fromRoot(EXTRA_FOLDER)).map((name): [string, string] => [
      name,
      readFromRoot(EXTRA_FOLDER, name),
    ]),
  ]);

export function writeLanguageFiles(): void {
  mkdirSync(fromRoot('dist/locales'), { recursive: true });
  for (const [name, content] of Object.entries(languageFiles()))
    writeFileSync(fromRoot('dist/locales', name), content);
}
