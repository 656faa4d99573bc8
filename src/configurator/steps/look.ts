/** The brand: logo, colours, images, texts and language. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Parsed } from '../../core/parse.js';
import { choice, string } from '../../core/settings.js';
import { field, collapsible, parsed } from '../controls/fields.js';
import {
  COMMON_SETTINGS,
  isKitPath,
  LANGUAGES,
  setLanguage,
  setSetting,
  setTheme,
  skinPath,
  SKINS,
  THEME,
} from '../model/index.js';
import { withoutScenery } from '../model/scenery.js';
import { differs } from '../differs.js';
import type { Editor } from '../editor.js';
import {
  card,
  controlOf,
  controlsFor,
  except,
  collapsibleControls,
  fieldFor,
  settingsInGroups,
} from './setting-controls.js';

const TEMPLATE = new URL('../../../docs/images/snake-template.svg?no-inline', import.meta.url).href;
const EXAMPLES = { color: 'Automatic', colors: 'gold, white', font: 'Georgia, serif', length: '20px' };
const BRAND = ['textTitle', 'look', 'logoImage', 'backgroundImage', 'backgroundColor'];
const ACCENT = '--game-accent';
/** With the accent, these give every other colour. */
const MAIN_VARIABLES = ['--game-paper', '--game-ink', '--game-font', '--game-radius'];

const HINTS: Record<string, string> = {
  '--game-paper': 'The ground of the game and its panels.',
  '--game-ink': 'Text and outlines.',
  '--game-font': 'Your page has to load it.',
  '--game-particles': 'Colours with commas between, or `none`.',
  '--game-frame': '`transparent` removes it.',
  '--game-plaque': '`transparent` removes it.',
};

function themeField(editor: Editor, variable: string): TemplateResult {
  const { label, kind } = THEME[variable]!;
  const read = (text: string): Parsed => {
    const [message] = setTheme(editor.project, variable, text).notes;
    return parsed(text, message?.replace(`${variable}: `, ''));
  };
  return field({
    id: variable.slice(2),
    name: variable,
    label: variable === ACCENT ? 'Brand colour' : label,
    setting: string(kind === 'color' ? 'color' : 'text', { group: 'colors', about: HINTS[variable] ?? '' }),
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
      group: 'page',
      about: language && language !== 'en' ? 'Machine-written. Have a speaker read it.' : '',
    }),
    options: { '': 'Same as your page', ...LANGUAGES },
    value: language,
    change: (value) => editor.edit(setLanguage(editor.project, value as string)),
  });
}

function skinField(editor: Editor): TemplateResult {
  const { settings } = editor.project;
  const skin = String(settings.skin ?? '');
  const options = {
    '': 'None',
    ...Object.fromEntries(Object.entries(SKINS).map(([name, label]) => [skinPath(name), label])),
    ...(skin && !isKitPath(skin) && { [skin]: 'Your own skin file' }),
  };
  return field({
    id: 'kit-skin',
    name: 'skin',
    label: 'Season',
    setting: choice(Object.keys(options) as [string], {
      group: 'page',
      about: '',
    }),
    options,
    value: skin,
    change: (value) => editor.edit(setSetting(editor.project, 'skin', value)),
  });
}

/** After a proposal, a season would otherwise seem to do nothing. */
function hiddenSkinNotice(editor: Editor): unknown {
  const project = withoutScenery(editor.project);
  if (!isKitPath(project.settings.skin ?? '') || !differs(project, editor.project)) return nothing;
  const show = (): unknown =>
    editor.open({ project, notes: [] }, 'It has the season’s colours and background.');
  return html`<p class="notice warning wide">
    Your own colours and background cover the season’s.
    <button class="quiet" @click=${show}>Use the season’s</button>
  </p>`;
}

/** The box is empty while one of the kit's files is chosen, and emptying it goes back to the language's own. */
function ownFileField(editor: Editor, name: string): TemplateResult {
  const given = fieldFor(editor, name);
  const change = (url: unknown): void => {
    if (!url && isKitPath(given.value)) return;
    const { project } = setSetting(editor.project, name, url);
    editor.edit(
      name === 'textsSrc' && !url ? setLanguage(project, project.language) : { project, notes: [] },
    );
  };
  return controlOf(editor, { ...given, value: isKitPath(given.value) ? '' : given.value, change });
}

/** Unless it is set, the plain look has tiles and the playful one has none. */
function tilesField(editor: Editor): TemplateResult {
  const { settings } = editor.project;
  const isOnByLook = settings.look === 'plain';
  const given = fieldFor(editor, 'pieceTiles');
  return field({
    ...given,
    value: settings.pieceTiles ?? isOnByLook,
    change: (isOn) =>
      editor.edit(setSetting(editor.project, 'pieceTiles', isOn === isOnByLook ? undefined : isOn)),
  });
}

export function lookStep(editor: Editor): TemplateResult[] {
  const { project } = editor;
  const pieces = except(settingsInGroups(project, 'images'), BRAND).filter(
    (name) => !name.startsWith('prize'),
  );
  const models = pieces.filter((name) => name.endsWith('Model'));
  const art = except(pieces, [...models, 'pieceTiles']);
  const commonArt = art.filter((name) => COMMON_SETTINGS.includes(name) || name.startsWith('candy'));
  // The built-in instructions speak of candies or food, which a brand's products may not be.
  const ownWords = commonArt.some((name) => name in project.settings) ? ['textHowTo'] : [];
  const template = html`Drawing a snake?
    <a href=${TEMPLATE} download="snake-template.svg">Get the template</a>.`;
  return [
    card('Your brand', '', [
      controlsFor(editor, ['textTitle']),
      languageField(editor),
      controlsFor(editor, ['look']),
      skinField(editor),
      hiddenSkinNotice(editor),
      themeField(editor, ACCENT),
      controlsFor(editor, ['backgroundColor', 'logoImage', 'backgroundImage']),
      collapsible(
        'More colours, font and corners',
        MAIN_VARIABLES.map((variable) => themeField(editor, variable)),
      ),
      collapsible('The colour of each part', [
        except(Object.keys(THEME), [ACCENT, ...MAIN_VARIABLES]).map((variable) =>
          themeField(editor, variable),
        ),
        controlsFor(editor, except(settingsInGroups(project, 'colors'), BRAND)),
      ]),
      collapsibleControls(
        editor,
        'Every other text',
        except(settingsInGroups(project, 'text'), [...BRAND, ...ownWords]),
      ),
      collapsible('Files from your designer or translator', [
        ownFileField(editor, 'skin'),
        ownFileField(editor, 'textsSrc'),
      ]),
    ]),
    card(
      'Your pieces',
      html`PNG, JPEG, WebP or SVG, straight from your shop.
      ${project.game === 'snake-game' ? template : nothing}`,
      [
        controlsFor(editor, [...commonArt, ...ownWords]),
        pieces.includes('pieceTiles') ? tilesField(editor) : nothing,
        collapsibleControls(editor, 'More images', except(art, commonArt)),
        collapsibleControls(editor, '3D models', models),
      ],
    ),
  ];
}
