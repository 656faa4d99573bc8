/** Cards and setting controls that the steps share. */
import { html, nothing, type TemplateResult } from 'lit';
import { kebabCase, type Group } from '../../core/settings.js';
import { textSettingName } from '../../element/base/language.js';
import { stringsOf } from '../../element/settings.js';
import { textsFor, type Strings } from '../../locales/strings.js';
import { field, collapsible, type Field } from '../controls/fields.js';
import '../controls/image-field.js';
import { GAMES, describeScale, setSetting, TABLES, type Project } from '../model/index.js';
import type { Editor } from '../editor.js';

export const card = (title: string, about: unknown, content: unknown): TemplateResult =>
  html`<section class="card">
    <h2>${title}</h2>
    ${about ? html`<p class="hint">${about}</p>` : nothing}
    <div class="fields">${content}</div>
  </section>`;

/** The built-in string that a `text-*` setting replaces, in the project's language. */
export function builtInText(strings: Strings, name: string, { language }: Project): string | undefined {
  const texts = textsFor(strings, language) ?? strings.en;
  return Object.entries(texts).find(([key]) => textSettingName(key) === name)?.[1];
}

export const settingsInGroups = ({ game }: Project, ...groups: Group[]): string[] =>
  Object.keys(TABLES[game]!).filter((name) => groups.includes(TABLES[game]![name]!.group));

export const controlsFor = (editor: Editor, names: string[]): TemplateResult[] =>
  names.map((name) => {
    const { project } = editor;
    const setting = TABLES[project.game]![name]!;
    const given: Field = {
      id: kebabCase(name),
      name,
      setting,
      value: project.settings[name] ?? setting.default,
      description: describeScale(project, name),
      placeholder: builtInText(stringsOf(GAMES[project.game]!), name, project),
      change: (value) => editor.edit(setSetting(editor.project, name, value)),
    };
    return setting.kind === 'image' || setting.kind === 'images'
      ? html`<image-field .field=${given} .images=${editor.store}></image-field>`
      : field(given);
  });

/** The title counts the changed settings, since a collapsed section hides them. */
export function collapsibleControls(editor: Editor, title: string, names: string[]): unknown {
  const changed = names.filter((name) => name in editor.project.settings).length;
  return names.length
    ? collapsible(changed ? `${title} · ${changed} changed` : title, controlsFor(editor, names))
    : nothing;
}

export const except = (names: string[], shown: string[]): string[] =>
  names.filter((name) => !shown.includes(name));
