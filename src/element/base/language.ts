import { attempt } from '../../browser/scope.js';
import { docsOnly } from '../../core/docs-only.js';
import { capitalize, string, type StringSetting, type Table, type Values } from '../../core/settings.js';
import { textsFor, type Strings } from '../../locales/strings.js';
import type { Translator } from '../../stage/view.js';

/** A string, or its plural forms by the categories of `Intl.PluralRules`. */
export type Text = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** What a language file and a skin say in place of the built-in strings. */
export interface FileTexts {
  /** The language file's tag. Empty without one. */
  lang: string;
  /** By the key of the string, such as `playAgain`. */
  texts: Record<string, Text>;
}

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|ur|yi)\b|-Arab/;

export interface Language extends Translator {
  /** The tag of the language file or the page where there are texts for it, and otherwise `en`. */
  tag: string;
  /** Set by a language file. Without one, the page's direction holds. */
  dir: 'ltr' | 'rtl' | undefined;
  /** The page's tag, if there are no texts for it. */
  missing: string;
  /** The language of each text given out so far that is not in that of `tag`. */
  exceptions: Map<string, string>;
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

/** `replaced` holds the brand's `text-*` settings, which beat those of its files. */
export function createLanguage(
  pageTag: string,
  strings: Strings,
  replaced: Values<Table>,
  file?: FileTexts,
  aliases: Record<string, string> = {},
): Language {
  const wanted = file?.lang || pageTag.trim().replace('_', '-');
  const builtIn = textsFor(strings, wanted);
  const ownText = (key: string, alias = key): Text | undefined =>
    ((replaced[textSettingName(alias)] || replaced[textSettingName(key)]) as string) ||
    file?.texts[alias] ||
    file?.texts[key];
  const hasTexts = !!(builtIn || file?.lang || ownText('start'));
  const tag = (hasTexts && wanted) || 'en';
  const exceptions = new Map<string, string>();
  // Intl takes milliseconds to start, which the first frame seldom needs to pay.
  let format: Intl.NumberFormat | undefined;
  const number = (value: number): string =>
    (format ??= attempt(() => new Intl.NumberFormat(wanted)) ?? new Intl.NumberFormat('en')).format(value);

  function text(key: string, count = 0): string {
    const alias = aliases[key] ?? key;
    const own = ownText(key, alias);
    const found = own || (builtIn ?? strings.en)[alias]!;
    const chosen =
      typeof found === 'object'
        ? attempt(() => found[new Intl.PluralRules(tag).select(count)]) || found.other
        : found;
    const chosenTag = ((own || builtIn) && wanted) || 'en';
    if (chosenTag !== tag) exceptions.set(chosen, chosenTag);
    return chosen;
  }

  return {
    tag,
    dir: file?.lang ? (RIGHT_TO_LEFT.test(tag) ? 'rtl' : 'ltr') : undefined,
    missing: hasTexts ? '' : wanted,
    exceptions,
    number,
    text,
  };
}
