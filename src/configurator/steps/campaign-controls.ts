/** Controls for the table of a campaign element. */
import type { TemplateResult } from 'lit';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../../locales/index.js';
import { kebabCase, type Table } from '../../core/settings.js';
import { field } from '../controls/fields.js';
import { setCampaign, type Campaign, type Overrides } from '../model/index.js';
import { PRIZE_TITLES } from '../model/prize-titles.js';
import type { Editor } from '../editor.js';
import { mergeStrings } from '../../locales/strings.js';
import { builtInText } from './setting-controls.js';

const STRINGS = mergeStrings(campaignStrings, rewardStrings, leaderboardStrings);

const OPTIONS: Record<string, Record<string, string>> = {
  for: { '': 'No prize, just the score', ...PRIZE_TITLES },
  type: { tel: 'Phone', checkbox: 'Tick box' },
  period: { all: 'All time', day: 'Today', week: 'This week' },
};

export const editCampaign = (editor: Editor, parts: Partial<Campaign>): void =>
  editor.edit(setCampaign(editor.project, parts));

/** Returns a function that renders the named settings of `table`. */
export const controlsOf =
  (
    { project }: Editor,
    prefix: string,
    table: Table,
    values: Overrides,
    change: (values: Overrides) => void,
  ) =>
  (names: string[]): TemplateResult[] =>
    names.map((name) =>
      field({
        id: `${prefix}-${kebabCase(name)}`,
        name,
        setting: table[name]!,
        value: values[name] ?? table[name]!.default,
        options: OPTIONS[name],
        placeholder: builtInText(STRINGS, name, project),
        change: (value) => change({ ...values, [name]: value }),
      }),
    );
