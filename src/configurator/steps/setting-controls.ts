/// <reference types="vite/client" />
/** Cards and setting controls that the steps share. */
import { html, nothing, type TemplateResult } from 'lit';
import { splitUrls } from '../../core/parse.js';
import { kebabCase, type Group } from '../../core/settings.js';
import { textSettingName, type Text } from '../../element/base/language.js';
import { stringsOf } from '../../element/settings.js';
import { textsFor, type Strings, type Texts } from '../../locales/strings.js';
import { field, collapsible, problemLines, type Field } from '../controls/fields.js';
import '../controls/image-field.js';
import { hintOf, OPTIONS } from '../controls/setting-words.js';
import {
  GAMES,
  describeScale,
  languagePath,
  problemsOf,
  readAddress,
  setSetting,
  TABLES,
  type Problem,
  type Project,
} from '../model/index.js';
import { isModelSetting } from '../model/dropped.js';
import type { Editor } from '../editor.js';

export const card = (title: string, about: unknown, content: unknown): TemplateResult =>
  html`<section class="card">
    <h2>${title}</h2>
    ${about ? html`<p class="hint">${about}</p>` : nothing}
    <div class="fields">${content}</div>
  </section>`;

interface LanguageFile {
  lang: string;
  texts: Record<string, Text>;
  games: Record<string, { texts: Texts }>;
}

const LANGUAGE_FILES = Object.values(
  import.meta.glob<LanguageFile>('../../locales/extra/*.json', { eager: true, import: 'default' }),
);

/** The string that a `text-*` setting replaces, in the project's language. */
export function builtInText(
  strings: Strings,
  name: string,
  { game, language, settings }: Project,
): string | undefined {
  const file = LANGUAGE_FILES.find(({ lang }) => languagePath(lang) === settings.textsSrc);
  const texts = textsFor(strings, language) ?? strings.en;
  const key = Object.keys(texts).find((key) => textSettingName(key) === name);
  const text = key && (file?.games[game]?.texts[key] ?? file?.texts[key] ?? texts[key]);
  return typeof text === 'object' ? text.other : text;
}

const problemsByProject = new WeakMap<Project, Problem[]>();

/** Every control asks, so a project is checked only once. */
export function problemsAt({ project }: Editor, id: string): Problem[] {
  if (!problemsByProject.has(project)) problemsByProject.set(project, problemsOf(project, Date.now()));
  return problemsByProject.get(project)!.filter(({ control }) => control === id);
}

/** The control for any setting, with what is wrong with its value. */
export function controlOf(editor: Editor, given: Field): TemplateResult {
  const { id, setting, change } = given;
  const problems = [...problemsAt(editor, id), ...(given.problems ?? [])];
  const takesFiles = setting.kind === 'image' || setting.kind === 'images' || isModelSetting(given.name);
  if (!takesFiles) return field({ ...given, problems });
  const changeUrls = (urls: unknown): void =>
    change(
      splitUrls(String(urls))
        .map((url) => readAddress(url, 'file').value)
        .join('|'),
    );
  return html`<div>
    <image-field .field=${{ ...given, change: changeUrls }} .images=${editor.store}></image-field>
    ${problemLines(id, problems)}
  </div>`;
}

export const settingsInGroups = ({ game }: Project, ...groups: Group[]): string[] =>
  Object.keys(TABLES[game]!).filter((name) => groups.includes(TABLES[game]![name]!.group));

export function fieldFor(editor: Editor, name: string): Field {
  const { project } = editor;
  const setting = TABLES[project.game]![name]!;
  return {
    id: kebabCase(name),
    name,
    setting: { ...setting, about: hintOf(name, setting) },
    value: project.settings[name] ?? setting.default,
    options: OPTIONS[name],
    description: describeScale(project, name),
    placeholder: builtInText(stringsOf(GAMES[project.game]!), name, project),
    change: (value) => editor.edit(setSetting(editor.project, name, value)),
  };
}

export const controlsFor = (editor: Editor, names: string[]): TemplateResult[] =>
  names.map((name) => controlOf(editor, fieldFor(editor, name)));

/** The title counts the changed settings, since a collapsed section hides them. */
export function collapsibleControls(editor: Editor, title: string, names: string[]): unknown {
  const changed = names.filter((name) => name in editor.project.settings).length;
  return names.length
    ? collapsible(changed ? `${title} · ${changed} changed` : title, controlsFor(editor, names))
    : nothing;
}

export const except = (names: string[], shown: string[]): string[] =>
  names.filter((name) => !shown.includes(name));
