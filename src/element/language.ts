import { attempt } from '../browser/scope.js';
import { capitalize, string, type StringSetting, type Table, type Values } from '../core/settings.js';
import type { Strings, Translator } from '../stage/view.js';

/** In the order of `Translations`. */
const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'ar'];

export interface Language extends Translator {
  /** The page's own tag where it is one of the six languages, and otherwise `en`. */
  tag: string;
  /** Seconds as minutes and seconds. */
  clock(seconds: number): string;
}

export const textSettingName = (key: string): string => `text${capitalize(key)}`;

export type TextSettings<S extends Strings> = {
  [Key in keyof S & string as `text${Capitalize<Key>}`]: StringSetting;
};

export const textSettings = <S extends Strings>(strings: S): TextSettings<S> =>
  Object.fromEntries(
    Object.keys(strings).map((key) => [
      textSettingName(key),
      string('text', { group: 'text', about: 'Replaces one built-in string, as plain text.' }),
    ]),
  ) as TextSettings<S>;

/** `replaced` holds the brand's `text-*` settings. */
export function createLanguage(pageTag: string, strings: Strings, replaced: Values<Table>): Language {
  const wanted = pageTag.trim().replace('_', '-');
  const index = LANGUAGES.indexOf(wanted.toLowerCase().split('-')[0]!);
  const tag = index < 0 ? 'en' : wanted;
  // Intl takes milliseconds to start, which the first frame seldom needs to pay.
  let format: Intl.NumberFormat | undefined;
  const number = (value: number): string =>
    (format ??= attempt(() => new Intl.NumberFormat(wanted)) ?? new Intl.NumberFormat('en')).format(value);
  return {
    tag,
    number,
    text: (key) => (replaced[textSettingName(key)] as string) || strings[key]![Math.max(0, index)]!,
    clock: (seconds) => `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`,
  };
}
