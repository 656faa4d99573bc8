/** How the game plays. */
import type { TemplateResult } from 'lit';
import type { Group } from '../../core/settings.js';
import { COMMON_SETTINGS } from '../model/index.js';
import type { Editor } from '../editor.js';
import { card, controlsFor, except, collapsibleControls, settingsInGroups } from './setting-controls.js';

const SECTION_TITLES = {
  play: 'Pace and points',
  board: 'The board',
  items: 'Items',
  sound: 'Sound',
  page: 'On your page',
} satisfies Record<Exclude<Group, 'images' | 'colors' | 'text' | 'prizes'>, string>;

export function playStep(editor: Editor): TemplateResult {
  const { project } = editor;
  const groups = Object.keys(SECTION_TITLES) as (keyof typeof SECTION_TITLES)[];
  const common = settingsInGroups(project, ...groups).filter((name) => COMMON_SETTINGS.includes(name));
  return card('How it plays', 'Change a setting, then try it in the preview.', [
    controlsFor(editor, common),
    groups.map((group) =>
      collapsibleControls(editor, SECTION_TITLES[group], except(settingsInGroups(project, group), common)),
    ),
  ]);
}
