/** The brand: logo, colours, images, texts and language. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Parsed } from '../../core/parse.js';
import { choice, string } from '../../core/settings.js';
import { field, fold } from '../controls/fields.js';
import { COMMON_SETTINGS, LANGUAGES, setLanguage, setTheme, THEME } from '../model/index.js';
import type { Studio } from '../studio.js';
import { card, controlsFor, except, foldOf, namesIn } from './parts.js';

const TEMPLATE = new URL('../../../docs/images/snake-template.svg?no-inline', import.meta.url).href;
const EXAMPLES = { color: 'Automatic', font: 'Georgia, serif', length: '20px' };
const BRAND = ['textTitle', 'logoImage', 'backgroundImage', 'backgroundColor'];
const ACCENT = '--game-accent';

function themeField(studio: Studio, variable: string): TemplateResult {
  const { label, kind } = THEME[variable]!;
  const read = (text: string): Parsed => {
    const value = kind === 'length' && /^\d+$/.test(text) ? `${text}px` : text;
    const [message] = setTheme(studio.work, variable, value).notes;
    return { value, warning: message ? { message: message.replace(`${variable}: `, '') } : undefined };
  };
  return field({
    id: variable.slice(2),
    name: variable,
    label: variable === ACCENT ? 'Brand colour' : label,
    setting: string(kind === 'color' ? 'color' : 'text', { group: 'colors', about: '' }),
    value: studio.work.theme[variable] ?? '',
    placeholder: EXAMPLES[kind],
    read,
    change: (value) => studio.edit(setTheme(studio.work, variable, value as string)),
  });
}

function languageField(studio: Studio): TemplateResult {
  const { language } = studio.work;
  return field({
    id: 'language',
    name: 'language',
    setting: choice(['', ...new Set([...Object.keys(LANGUAGES), language].filter(Boolean))], {
      group: 'text',
      about: '',
    }),
    options: { '': 'Same as your page', ...LANGUAGES },
    value: language,
    change: (value) => studio.edit(setLanguage(studio.work, value as string)),
  });
}

export function lookStep(studio: Studio): TemplateResult[] {
  const { work } = studio;
  const art = except(namesIn(work, 'images'), BRAND).filter((name) => !name.startsWith('prize'));
  const commonArt = art.filter((name) => COMMON_SETTINGS.includes(name) || name.startsWith('candy'));
  const template = html`Drawing a snake?
    <a href=${TEMPLATE} download="snake-template.svg">Get the template</a>.`;
  return [
    card('Your brand', '', [
      controlsFor(studio, ['textTitle']),
      languageField(studio),
      themeField(studio, ACCENT),
      controlsFor(studio, ['backgroundColor', 'logoImage', 'backgroundImage']),
      fold('More colours, font and corners', [
        controlsFor(studio, except(namesIn(work, 'colors'), BRAND)),
        except(Object.keys(THEME), [ACCENT]).map((variable) => themeField(studio, variable)),
      ]),
      foldOf(studio, 'Every other text', except(namesIn(work, 'text'), BRAND)),
    ]),
    card(
      'Your pieces',
      html`PNG, JPEG, WebP or SVG, of any size. ${work.game === 'snake-game' ? template : nothing}`,
      [controlsFor(studio, commonArt), foldOf(studio, 'More images', except(art, commonArt))],
    ),
  ];
}
