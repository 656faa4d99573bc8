/** Reads the brand's own texts: a folder for each language. A mistake stops the start, since a mail cannot be taken back. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Mustache, { type TemplateSpans } from 'mustache';
import { isRecord } from '../../../core/math.js';
import type { Campaign, Problem } from '../campaign-file.js';
import { BUILT_IN_TEXTS, type Texts } from './built-in-texts.js';

export interface OwnTexts extends Partial<Texts> {
  codeHtml?: string;
  confirmHtml?: string;
  /** What a winner calls each reward, by its name in the campaign file. */
  rewards?: Record<string, string>;
}

const BODY_FILES = new Map<string, Exclude<keyof OwnTexts, 'rewards'>>([
  ['code.txt', 'codeText'],
  ['code.html', 'codeHtml'],
  ['confirm.txt', 'confirmText'],
  ['confirm.html', 'confirmHtml'],
]);
const TEXTS_FILE = 'texts.json';
const TEXT_KEYS = Object.keys(BUILT_IN_TEXTS.get('en')!).filter((key) => !key.endsWith('Text'));
const LANGUAGE = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/;

export const normalizeLanguage = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/** The names that a template uses. `code` and `name` exist only inside `{{#rewards}}`. */
function namesIn(spans: TemplateSpans, known: string[]): string[] {
  return spans.flatMap(([type, name, , , inner]) => {
    if (type === 'text' || type === '!' || type === '=') return [];
    if (type === '&' || type === '>')
      throw new Error(`must write ${name} as {{${name}}}, so that a player's text stays text`);
    if (!known.includes(name) && !/^fields\.[^.]+$/.test(name)) {
      const advice =
        name === 'code' && known.includes('rewards')
          ? 'Put it between {{#rewards}} and {{/rewards}}'
          : `It can use ${known.join(', ')} and fields.<name>`;
      throw new Error(`has no value for {{${name}}}. ${advice}`);
    }
    const knownInside = name === 'rewards' ? [...known, 'name', 'code'] : known;
    return [name, ...(Array.isArray(inner) ? namesIn(inner as TemplateSpans, knownInside) : [])];
  });
}

function checkTemplate(key: string, template: string): string {
  const isCode = key.startsWith('code');
  const names = namesIn(Mustache.parse(template), ['sender', 'email', isCode ? 'rewards' : 'link']);
  const needed = isCode ? 'code' : 'link';
  if (!key.endsWith('Subject') && !names.includes(needed)) throw new Error(`must show {{${needed}}}`);
  return template;
}

function readTextsFile(json: string, { rewards }: Campaign): OwnTexts {
  const texts: unknown = JSON.parse(json);
  if (!isRecord(texts)) throw new Error('must hold an object');
  const { rewards: labels = {}, ...strings } = texts;
  if (!isRecord(labels)) throw new Error('rewards must be an object');
  const names = rewards.map(({ name }) => name);
  for (const [entries, keys] of [
    [strings, TEXT_KEYS],
    [labels, names],
  ] as const) {
    for (const [key, value] of Object.entries(entries)) {
      if (!keys.includes(key)) throw new Error(`${key} is not one of ${keys.join(', ')}`);
      if (typeof value !== 'string' || !value.trim()) throw new Error(`${key} must be text`);
      if (entries === strings && key.endsWith('Subject')) checkTemplate(key, value);
    }
  }
  return texts;
}

const visibleNames = (folder: string): string[] =>
  readdirSync(folder).filter((name) => !name.startsWith('.'));

function readUtf8(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('must be saved as UTF-8', { cause });
  }
}

/** By language. Anything else in the folder is a problem, since a misnamed file would silently do nothing. */
export function readTemplateFolder(
  campaign: Campaign,
  folder: string,
  problems: Problem[],
): Map<string, OwnTexts> {
  const languages = new Map<string, OwnTexts>();
  function check(path: string, read: () => void): void {
    try {
      read();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      problems.push(['email.templates', `${path}: ${code === 'ENOENT' ? 'does not exist' : message}`]);
    }
  }

  function readLanguage(name: string): void {
    const language = normalizeLanguage(name);
    if (!LANGUAGE.test(language) || !statSync(join(folder, name)).isDirectory())
      throw new Error('must be a folder named after a language, such as en or pt-BR');
    const texts: OwnTexts = {};
    languages.set(language, texts);
    for (const file of visibleNames(join(folder, name)))
      check(join(name, file), () => {
        const key = BODY_FILES.get(file);
        if (!key && file !== TEXTS_FILE)
          throw new Error(`is not one of ${[...BODY_FILES.keys(), TEXTS_FILE].join(', ')}`);
        const content = readUtf8(join(folder, name, file));
        Object.assign(texts, key ? { [key]: checkTemplate(key, content) } : readTextsFile(content, campaign));
      });
  }

  check(folder, () => {
    for (const name of visibleNames(folder)) check(name, () => readLanguage(name));
  });
  return languages;
}
