/** Controls for the table of a campaign element. */
import type { TemplateResult } from 'lit';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../../locales/index.js';
import { kebabCase, type Table } from '../../core/settings.js';
import { field } from '../controls/fields.js';
import { setCampaign, type Campaign, type Changes } from '../model/index.js';
import { PRIZE_TITLES } from '../model/prize-titles.js';
import type { Studio } from '../studio.js';
import { mergeStrings } from '../../locales/strings.js';
import { builtInText } from './parts.js';

const STRINGS = mergeStrings(campaignStrings, rewardStrings, leaderboardStrings);

const OPTIONS: Record<string, Record<string, string>> = {
  for: { '': 'No prize, just the score', ...PRIZE_TITLES },
  type: { tel: 'Phone', checkbox: 'Tick box' },
  period: { all: 'All time', day: 'Today', week: 'This week' },
};

export const editCampaign = (studio: Studio, parts: Partial<Campaign>): void =>
  studio.edit(setCampaign(studio.work, parts));

/** Gives the controls for any of `table`'s names. */
export const controlsOf =
  ({ work }: Studio, prefix: string, table: Table, values: Changes, change: (values: Changes) => void) =>
  (names: string[]): TemplateResult[] =>
    names.map((name) =>
      field({
        id: `${prefix}-${kebabCase(name)}`,
        name,
        setting: table[name]!,
        value: values[name] ?? table[name]!.default,
        options: OPTIONS[name],
        placeholder: builtInText(STRINGS, name, work),
        change: (value) => change({ ...values, [name]: value }),
      }),
    );
