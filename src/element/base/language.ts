import { attempt } from '../../browser/scope.js';
import { docsOnly } from '../../core/docs-only.js';
import { capitalize, string, type StringSetting, type Table, type Values } from '../../core/settings.js';
import { textsFor, type Strings } from '../../locales/strings.js';
import type { Translator } from '../../stage/view.js';

export interface Language extends Translator {
  /** The page's own tag where its language is built in, and otherwise `en`. */
  tag: string;
  /** Seconds as minutes and seconds. */
  clock(seconds: number): string;
}

export const textSettingName = (key: string): string => `text${capitalize(key)}`;

export type TextSettings<S extends Strings> = {
  [Key in keyof S['en'] & string as `text${Capitalize<Key>}`]: StringSetting;
};

export const textSettings = <S extends Strings>(strings: S): TextSettings<S> =>
  Object.fromEntries(
    Object.keys(strings.en).map((key) => [
      textSettingName(key),
      string('text', { group: 'text', about: docsOnly('Replaces one built-in string, as plain text.') }),
    ]),
  ) as TextSettings<S>;

/** `replaced` holds the brand's `text-*` settings. */
export function createLanguage(pageTag: string, strings: Strings, replaced: Values<Table>): Language {
  const wanted = pageTag.trim().replace('_', '-');
  const texts = textsFor(strings, wanted);
  const tag = texts ? wanted : 'en';
  // Intl takes milliseconds to start, which the first frame seldom needs to pay.
  let format: Intl.NumberFormat | undefined;
  const number = (value: number): string =>
    (format ??= attempt(() => new Intl.NumberFormat(wanted)) ?? new Intl.NumberFormat('en')).format(value);
  return {
    tag,
    number,
    text: (key) => (replaced[textSettingName(key)] as string) || (texts ?? strings.en)[key]!,
    clock: (seconds) => `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`,
  };
}
