import { parseSetting } from '../../core/parse.js';
import type { SettingParser } from '../../element/base/context.js';
import { TRIGGERS } from './settings.js';

const KNOWN_WORDS: readonly string[] = [...TRIGGERS, 'none'];

/** As for a game's settings, and `open-on` becomes its known words with one space between. */
export const parsePopupSetting: SettingParser = (name, setting, raw) => {
  const parsed = parseSetting(name, setting, raw);
  if (name !== 'openOn' || parsed.warning) return parsed;
  const words: string[] = `${parsed.value}`.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const value = KNOWN_WORDS.filter((word) => words.includes(word)).join(' ') || setting.default;
  if (words.every((word) => KNOWN_WORDS.includes(word))) return { value };
  const message = `open-on="${parsed.value}" is not any of ${KNOWN_WORDS.join(', ')}; using ${value}.`;
  return { value, warning: { message, attribute: 'open-on' } };
};
