/** Where the game goes: in a page, in a pop-up or on a kiosk. */
import { html, nothing, type TemplateResult } from 'lit';
import { choice, mapValues, string } from '../../core/settings.js';
import { kioskStrings } from '../../locales/index.js';
import type { Strings } from '../../locales/strings.js';
import type { Trigger } from '../../placements/popup/settings.js';
import { popupStrings } from '../../placements/popup/strings.js';
import { checkList, collapsible, field, parsed } from '../controls/fields.js';
import {
  DEFAULT_SIZE,
  PLACEMENT_KINDS,
  PLACEMENT_TABLES,
  setPlacement,
  setSize,
  SIZE_PROPERTIES,
  type Placement,
} from '../model/index.js';
import type { Editor } from '../editor.js';
import { controlsOf } from './campaign-controls.js';
import { builtInText, card, except } from './setting-controls.js';

const KINDS: Record<Placement['kind'], [label: string, about: string]> = {
  page: ['In a page', 'On a page of its own, or among your other content.'],
  popup: ['In a pop-up', 'Over your pages. The game loads only when it opens.'],
  kiosk: ['On a tablet at a stand', 'Each visitor is a new player, and it plays on without Wi-Fi.'],
};

const TRIGGER_LABELS: Record<Trigger, string> = {
  button: 'From a floating button',
  delay: 'After a while',
  scroll: 'After scrolling',
  exit: 'As a visitor is leaving',
};

const SIZE_LABELS: Record<string, string> = {
  width: 'Width',
  'max-width': 'Greatest width',
  height: 'Height',
};

function placementControls(editor: Editor): ReturnType<typeof controlsOf> {
  const { kind, settings } = editor.project.placement;
  return controlsOf(editor, 'placement', PLACEMENT_TABLES[kind], settings, (settings) =>
    editor.edit(setPlacement(editor.project, { settings })),
  );
}

const textsOf = (kind: Placement['kind']): string[] =>
  Object.keys(PLACEMENT_TABLES[kind]).filter((name) => name.startsWith('text'));

const textControls = (editor: Editor, strings: Strings): unknown =>
  textsOf(editor.project.placement.kind).map((name) =>
    placementControls(editor)([name], {
      [name]: { placeholder: builtInText(strings, name, editor.project) },
    }),
  );

const sizeControls = (editor: Editor): TemplateResult =>
  collapsible(
    'Its size in your page',
    SIZE_PROPERTIES.map((property) =>
      field({
        id: `size-${property}`,
        name: property,
        label: SIZE_LABELS[property],
        setting: string('text', { group: 'page', about: '' }),
        value: editor.project.size[property] ?? '',
        placeholder: DEFAULT_SIZE[property] ?? 'None',
        read: (text) =>
          parsed(text, setSize(editor.project, property, text).notes[0]?.replace(`${property}: `, '')),
        change: (value) => editor.edit(setSize(editor.project, property, value as string)),
      }),
    ),
  );

function popupControls(editor: Editor): unknown {
  const { project } = editor;
  const { settings } = project.placement;
  const controls = placementControls(editor);
  const triggers = String(settings.openOn ?? PLACEMENT_TABLES.popup.openOn!.default).split(/[\s,]+/);
  const when = (trigger: Trigger, names: string[]): string[] => (triggers.includes(trigger) ? names : []);
  const opensByItself = except(triggers, ['button', 'none']).length > 0;
  const choose = (chosen: Trigger[]): void =>
    editor.edit(setPlacement(project, { settings: { ...settings, openOn: chosen.join(' ') || 'none' } }));
  return [
    checkList('placement-open-on', 'It opens', TRIGGER_LABELS, triggers, choose),
    triggers.join() === 'button'
      ? nothing
      : html`<p class="hint wide">The preview always opens from a button.</p>`,
    controls(
      [
        'label',
        ...when('delay', ['delaySeconds']),
        ...when('scroll', ['scrollPercent']),
        ...(opensByItself ? ['everyDays'] : []),
      ],
      {
        label: {
          label: 'Its title and button',
          placeholder: builtInText(popupStrings, 'textStart', project),
        },
        delaySeconds: { about: '' },
        scrollPercent: { about: '' },
        everyDays: { about: 'Never again once the visitor has sent the form.' },
      },
    ),
    collapsible('More about the pop-up', [
      controls([...when('button', ['position', 'buttonImage']), 'storage'], {
        position: { about: '' },
        storage: { about: 'With nothing stored, it may open by itself on every page.' },
      }),
      textControls(editor, popupStrings),
    ]),
  ];
}

function kioskControls(editor: Editor): unknown {
  const controls = placementControls(editor);
  return collapsible('More about the kiosk', [
    controls(except(Object.keys(PLACEMENT_TABLES.kiosk), textsOf('kiosk')), {
      staffPin: {
        about:
          'Lets staff download the leads that are on the tablet. It is written into the page and your links, so use one that opens nothing else.',
      },
    }),
    textControls(editor, kioskStrings),
  ]);
}

export function placementCard(editor: Editor): TemplateResult {
  const { kind } = editor.project.placement;
  return card('Where it goes', '', [
    field({
      id: 'placement-kind',
      name: 'kind',
      label: 'Show the game',
      setting: choice(PLACEMENT_KINDS, { group: 'page', about: KINDS[kind][1] }),
      options: mapValues(KINDS, ([label]) => label),
      value: kind,
      change: (kind) => editor.edit(setPlacement(editor.project, { kind: kind as Placement['kind'] })),
    }),
    { page: sizeControls, popup: popupControls, kiosk: kioskControls }[kind](editor),
  ]);
}
