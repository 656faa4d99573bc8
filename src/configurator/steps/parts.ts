/** What the steps are made of. */
import { html, nothing, type TemplateResult } from 'lit';
import { kebabCase, type Group } from '../../core/settings.js';
import { textSettingName } from '../../element/language.js';
import { stringsOf } from '../../element/settings.js';
import { textsFor, type Strings } from '../../locales/strings.js';
import { field, fold, type Field } from '../controls/fields.js';
import '../controls/image-field.js';
import { GAMES, meaningOf, setSetting, TABLES, type Work } from '../model/index.js';
import type { Studio } from '../studio.js';

export const card = (title: string, about: unknown, content: unknown): TemplateResult =>
  html`<section class="card">
    <h2>${title}</h2>
    ${about ? html`<p class="hint">${about}</p>` : nothing}
    <div class="fields">${content}</div>
  </section>`;

/** The built-in string that a `text-*` setting replaces, in the work's language. */
export function builtInText(strings: Strings, name: string, { language }: Work): string | undefined {
  const texts = textsFor(strings, language) ?? strings.en;
  return Object.entries(texts).find(([key]) => textSettingName(key) === name)?.[1];
}

export const namesIn = ({ game }: Work, ...groups: Group[]): string[] =>
  Object.keys(TABLES[game]!).filter((name) => groups.includes(TABLES[game]![name]!.group));

export const controlsFor = (studio: Studio, names: string[]): TemplateResult[] =>
  names.map((name) => {
    const { work } = studio;
    const setting = TABLES[work.game]![name]!;
    const given: Field = {
      id: kebabCase(name),
      name,
      setting,
      value: work.settings[name] ?? setting.default,
      meaning: meaningOf(work, name),
      placeholder: builtInText(stringsOf(GAMES[work.game]!), name, work),
      change: (value) => studio.edit(setSetting(studio.work, name, value)),
    };
    return setting.kind === 'image' || setting.kind === 'images'
      ? html`<image-field .field=${given} .pictures=${studio.shelf}></image-field>`
      : field(given);
  });

/** Says how many of its settings were changed, so that none is changed out of sight. */
export function foldOf(studio: Studio, title: string, names: string[]): unknown {
  const changed = names.filter((name) => name in studio.work.settings).length;
  return names.length
    ? fold(changed ? `${title} · ${changed} changed` : title, controlsFor(studio, names))
    : nothing;
}

export const except = (names: string[], shown: string[]): string[] =>
  names.filter((name) => !shown.includes(name));
