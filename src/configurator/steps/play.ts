/** How the game plays. */
import { nothing, type TemplateResult } from 'lit';
import { choice, type Group } from '../../core/settings.js';
import { collapsible, field } from '../controls/fields.js';
import { COMMON_SETTINGS, setSetting } from '../model/index.js';
import type { Editor } from '../editor.js';
import {
  card,
  controlOf,
  controlsFor,
  except,
  fieldFor,
  collapsibleControls,
  settingsInGroups,
} from './setting-controls.js';

const FIRST_GOAL = 500;

/** These have controls of their own, here or under Look. */
const PLACED = ['goalScore', 'coach', 'skin', 'textsSrc'];

const SECTION_TITLES = {
  play: 'Pace and points',
  board: 'The board',
  items: 'Items',
  sound: 'Sound',
  page: 'On your page',
} satisfies Record<Exclude<Group, 'images' | 'colors' | 'text' | 'prizes'>, string>;

/** `goal-score` has three states: absent, which leaves it to a campaign, a score, and 0 for none. */
function goalControls(editor: Editor): unknown {
  const { goalScore } = editor.project.settings;
  const scores = { reward: undefined, score: FIRST_GOAL, none: 0 };
  const scoreField = fieldFor(editor, 'goalScore');
  return [
    field({
      id: 'goal',
      name: 'goal',
      setting: choice(['reward', 'score', 'none'], {
        group: 'play',
        about: 'A bar under the score fills toward it.',
      }),
      options: { reward: 'The next reward, if there is one', score: 'A score of my choice', none: 'No goal' },
      value: goalScore ? 'score' : goalScore === 0 ? 'none' : 'reward',
      change: (kind) =>
        editor.edit(setSetting(editor.project, 'goalScore', scores[kind as keyof typeof scores])),
    }),
    // An emptied box is being retyped, and must not take itself away.
    goalScore
      ? controlOf(editor, { ...scoreField, change: (score) => scoreField.change(score || goalScore) })
      : nothing,
  ];
}

export function playStep(editor: Editor): TemplateResult {
  const { project } = editor;
  const groups = Object.keys(SECTION_TITLES) as (keyof typeof SECTION_TITLES)[];
  const common = settingsInGroups(project, ...groups).filter((name) => COMMON_SETTINGS.includes(name));
  return card('How it plays', 'Change a setting, then try it in the preview.', [
    controlsFor(editor, common),
    collapsible('Goal and coach', [goalControls(editor), controlsFor(editor, ['coach'])]),
    groups.map((group) =>
      collapsibleControls(
        editor,
        SECTION_TITLES[group],
        except(settingsInGroups(project, group), [...common, ...PLACED]),
      ),
    ),
  ]);
}
