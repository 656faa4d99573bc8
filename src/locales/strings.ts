/** One section of the language files, such as a game's own words, in every built-in language. */
import { mapValues } from '../core/settings.js';

/** Strings by key, in one language. */
export type Texts = Record<string, string>;

/** By language code. */
export interface Strings<Section extends Texts = Texts> {
  en: Section;
  [language: string]: Section;
}

/** Where two sections have the same key, the later one wins. */
export const mergeStrings = (first: Strings, ...others: (Strings | undefined)[]): Strings =>
  mapValues(first, (texts, language) =>
    Object.assign({}, texts, ...others.map((section) => section?.[language])),
  ) as Strings;

/** The texts for a language tag such as `pt-BR`, if its language is built in. */
export function textsFor(strings: Strings, tag: string): Texts | undefined {
  const language = tag.toLowerCase().split(/[-_]/)[0]!;
  return Object.hasOwn(strings, language) ? strings[language] : undefined;
}
