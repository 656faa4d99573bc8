/** Controls for the table of a campaign element. */
import type { TemplateResult } from 'lit';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../../locales/index.js';
import { kebabCase, type Table } from '../../core/settings.js';
import type { Field } from '../controls/fields.js';
import { OPTIONS as GAME_OPTIONS } from '../controls/setting-words.js';
import { setCampaign, type Campaign, type Overrides } from '../model/index.js';
import { PRIZE_TITLES } from '../model/prize-titles.js';
import type { Editor } from '../editor.js';
import { mergeStrings } from '../../locales/strings.js';
import { builtInText, controlOf } from './setting-controls.js';

const STRINGS = mergeStrings(campaignStrings, rewardStrings, leaderboardStrings);

const OPTIONS: Record<string, Record<string, string>> = {
  for: { '': 'No prize, just the score', ...PRIZE_TITLES },
  type: { tel: 'Phone', checkbox: 'Tick box' },
  period: { all: 'All time', day: 'Today', week: 'This week' },
  leadForm: {
    'after-game': 'After any run',
    'before-game': 'Before the game',
    'before-reward': 'Only after a win',
  },
  leadSend: { checked: 'Yes', blind: 'No, my form service does not answer' },
  analytics: { datalayer: 'Google Tag Manager’s data layer' },
  storage: GAME_OPTIONS.storage!,
  playsPer: { hour: 'Each hour', day: 'Each day', week: 'Each week', campaign: 'In the whole campaign' },
  members: {
    off: 'Anyone',
    optional: 'Anyone, and members are recognised',
    required: 'Only members of my shop',
  },
  draw: { none: 'No', week: 'Every week', campaign: 'Once, at the end' },
  per: { campaign: 'Once', week: 'Once a week', day: 'Once a day' },
  releasePer: { day: 'Each day', hour: 'Each hour' },
};

export const editCampaign = (editor: Editor, parts: Partial<Campaign>): void =>
  editor.edit(setCampaign(editor.project, parts));

/** Returns a function that renders the named settings of `table`. `extras` adjust single controls, by name. */
export const controlsOf =
  (editor: Editor, prefix: string, table: Table, values: Overrides, change: (values: Overrides) => void) =>
  (names: string[], extras: Record<string, Partial<Field> & { about?: string }> = {}): TemplateResult[] =>
    names.map((name) =>
      controlOf(editor, {
        id: `${prefix}-${kebabCase(name)}`,
        name,
        setting: { ...table[name]!, about: extras[name]?.about ?? table[name]!.about },
        value: values[name] ?? table[name]!.default,
        options: OPTIONS[name],
        placeholder: builtInText(STRINGS, name, editor.project),
        change: (value) => change({ ...values, [name]: value }),
        ...extras[name],
      }),
    );
