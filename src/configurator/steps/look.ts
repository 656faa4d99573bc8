/** The brand: logo, colours, images, texts and language. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Parsed } from '../../core/parse.js';
import { choice, string } from '../../core/settings.js';
import { field, collapsible } from '../controls/fields.js';
import { COMMON_SETTINGS, LANGUAGES, setLanguage, setTheme, THEME } from '../model/index.js';
import type { Editor } from '../editor.js';
import { card, controlsFor, except, collapsibleControls, settingsInGroups } from './setting-controls.js';

const TEMPLATE = new URL('../../../docs/images/snake-template.svg?no-inline', import.meta.url).href;
const EXAMPLES = { color: 'Automatic', colors: 'gold, white', font: 'Georgia, serif', length: '20px' };
const BRAND = ['textTitle', 'logoImage', 'backgroundImage', 'backgroundColor'];
const ACCENT = '--game-accent';

function themeField(editor: Editor, variable: string): TemplateResult {
  const { label, kind } = THEME[variable]!;
  const read = (text: string): Parsed => {
    const value = kind === 'length' && /^\d+$/.test(text) ? `${text}px` : text;
    const [message] = setTheme(editor.project, variable, value).notes;
    return { value, warning: message ? { message: message.replace(`${variable}: `, '') } : undefined };
  };
  return field({
    id: variable.slice(2),
    name: variable,
    label: variable === ACCENT ? 'Brand colour' : label,
    setting: string(kind === 'color' ? 'color' : 'text', { group: 'colors', about: '' }),
    value: editor.project.theme[variable] ?? '',
    placeholder: EXAMPLES[kind],
    read,
    change: (value) => editor.edit(setTheme(editor.project, variable, value as string)),
  });
}

function languageField(editor: Editor): TemplateResult {
  const { language } = editor.project;
  return field({
    id: 'language',
    name: 'language',
    setting: choice(['', ...new Set([...Object.keys(LANGUAGES), language].filter(Boolean))], {
      group: 'text',
      about: '',
    }),
    options: { '': 'Same as your page', ...LANGUAGES },
    value: language,
    change: (value) => editor.edit(setLanguage(editor.project, value as string)),
  });
}

export function lookStep(editor: Editor): TemplateResult[] {
  const { project } = editor;
  const pieces = except(settingsInGroups(project, 'images'), BRAND).filter(
    (name) => !name.startsWith('prize'),
  );
  const models = pieces.filter((name) => name.endsWith('Model'));
  const art = except(pieces, models);
  const commonArt = art.filter((name) => COMMON_SETTINGS.includes(name) || name.startsWith('candy'));
  const template = html`Drawing a snake?
    <a href=${TEMPLATE} download="snake-template.svg">Get the template</a>.`;
  return [
    card('Your brand', '', [
      controlsFor(editor, ['textTitle']),
      languageField(editor),
      themeField(editor, ACCENT),
      controlsFor(editor, ['backgroundColor', 'logoImage', 'backgroundImage']),
      collapsible('More colours, font and corners', [
        controlsFor(editor, except(settingsInGroups(project, 'colors'), BRAND)),
        except(Object.keys(THEME), [ACCENT]).map((variable) => themeField(editor, variable)),
      ]),
      collapsibleControls(editor, 'Every other text', except(settingsInGroups(project, 'text'), BRAND)),
    ]),
    card(
      'Your pieces',
      html`PNG, JPEG, WebP or SVG, of any size. ${project.game === 'snake-game' ? template : nothing}`,
      [
        controlsFor(editor, commonArt),
        collapsibleControls(editor, 'More images', except(art, commonArt)),
        collapsibleControls(editor, '3D models', models),
      ],
    ),
  ];
}
