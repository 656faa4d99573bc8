/** Reads the file that `texts-src` names. */
import { attempt } from '../../browser/scope.js';
import { isRecord } from '../../core/math.js';
import { camelCase } from '../../core/settings.js';
import type { FileFormat } from './file-format.js';
import type { FileTexts, Text } from './language.js';

const isString = (value: unknown): value is string => typeof value === 'string';

const isText = (value: unknown): value is Text =>
  isRecord(value)
    ? !!value.other && Object.keys(value).every((form) => isString(value[form]))
    : isString(value);

/** `tag` names the game whose entry applies. */
export const languageFormat =
  (isKnown: (key: string) => boolean, tag?: string): FileFormat<FileTexts> =>
  ({ entries, sections }) => {
    const file: FileTexts = { lang: '', texts: {} };
    const readText = (key: string, text: unknown): boolean => {
      const isUsable = isKnown(camelCase(key)) && isText(text);
      if (isUsable) file.texts[camelCase(key)] = text;
      return isUsable;
    };
    sections(tag, (name, value) =>
      name === 'lang' && isString(value)
        ? attempt(() => (file.lang = new Intl.Locale(value.replace('_', '-')).toString()))
        : name === 'texts' && entries(value, readText),
    );
    return file;
  };
