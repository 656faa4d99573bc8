/** The skins and language files that come with the kit. A setting names one by its path in the download. */
import { LANGUAGE_NAMES } from '../../locales/index.js';
import type { Project } from './project.js';

export const SKINS = { winter: 'Winter', halloween: 'Halloween' };

/** The languages that need a file, each by its own name. */
export const FILE_LANGUAGES = {
  he: 'עברית',
  hi: 'हिन्दी',
  id: 'Bahasa Indonesia',
  it: 'Italiano',
  ja: '日本語',
  ko: '한국어',
  nl: 'Nederlands',
  pl: 'Polski',
  ru: 'Русский',
  sv: 'Svenska',
  tr: 'Türkçe',
  zh: '简体中文',
};

export const LANGUAGES: Record<string, string> = { ...LANGUAGE_NAMES, ...FILE_LANGUAGES };

/** Of the kit's languages. A game takes its direction from the markup, unless it has a language file. */
export const isRightToLeft = (language: string): boolean => /^(ar|he)($|[-_])/i.test(language);

export const skinPath = (skin: string): string => `arcade/skins/${skin}/skin.json`;

export const languagePath = (language: string): string => `arcade/locales/${language}.json`;

const KIT_PATHS: unknown[] = [
  ...Object.keys(SKINS).map(skinPath),
  ...Object.keys(LANGUAGES).map(languagePath),
];

export const isKitPath = (url: unknown): url is string => KIT_PATHS.includes(url);

/** The kit's JSON files that a project names. A skin's file names its pictures, which lie beside it. */
export const kitPathsOf = ({ settings }: Project): string[] =>
  [settings.skin, settings.textsSrc].filter(isKitPath);
