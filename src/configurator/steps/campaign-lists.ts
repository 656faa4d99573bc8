/** The campaign's lists: form fields, rewards and webhooks. */
import { html, type TemplateResult } from 'lit';
import { rewardSettings } from '../../campaign/settings.js';
import type { Parsed } from '../../core/parse.js';
import { PRIZE_NAMES } from '../../core/prizes.js';
import { choice, flag, string } from '../../core/settings.js';
import { toName } from '../../protocol/limits.js';
import { EVENT_TYPES, type EventType } from '../../protocol/event-types.js';
import { checkList, collapsible, parsed } from '../controls/fields.js';
import { FIELD_TYPES, newField, newReward, rewardRuleSettings } from '../model/index.js';
import { fieldNameProblem, rewardNameProblem } from '../model/problems.js';
import { readHours } from '../model/promotion-file.js';
import { hoursProblem } from '../model/promotion-problems.js';
import type { Editor } from '../editor.js';
import { controlsOf, editCampaign } from './campaign-controls.js';
import { except } from './setting-controls.js';

const FIELD = {
  label: string('text', { group: 'page', about: '' }),
  type: choice(FIELD_TYPES, { group: 'page', about: '' }),
  name: string('text', { group: 'page', about: 'What your form handler calls it.' }),
  required: flag({ default: false, group: 'page', about: '' }),
};

const REWARD = {
  ...rewardSettings,
  label: string('text', { group: 'page', about: 'What the player sees.' }),
  for: choice(['', ...PRIZE_NAMES], { group: 'prizes', about: 'The prize that earns it.' }),
  name: { ...rewardSettings.name, about: 'For your reports. Players do not see it.' },
  code: {
    ...rewardSettings.code,
    about: 'The same for every winner. A campaign server gives each their own.',
  },
  minScore: { ...rewardSettings.minScore, about: 'With a prize, both are needed.' },
};

const WEBHOOK = {
  url: string('url', {
    group: 'page',
    about: 'Where your CRM receives it. It goes into links to this project too.',
  }),
};

const EVENT_LABELS: Record<EventType, string> = {
  'lead.created': 'A form is sent',
  'lead.confirmed': 'An email is confirmed',
  'run.finished': 'A run ends',
  'reward.claimed': 'A code is given',
  'person.erased': 'A person is erased',
};

const without = <Item>(items: Item[], index: number): Item[] => items.filter((_, other) => other !== index);

interface List<Item> {
  noun: string;
  items: Item[];
  newItem: Item;
  change(items: Item[]): void;
  controls(item: Item, index: number, replace: (item: Item) => void): unknown;
}

function list<Item>({ noun, items, newItem, change, controls }: List<Item>): TemplateResult {
  const splice = (index: number, ...added: Item[]): void =>
    change([...items.slice(0, index), ...added, ...items.slice(index + 1)]);
  const remove = (index: number): void => {
    document.getElementById(`add-${noun}`)!.focus({ preventScroll: true });
    splice(index);
  };
  return html`${items.map(
      (item, index) =>
        html`<fieldset class="item fields wide">
          <legend>
            ${noun} ${index + 1}
            <button
              class="quiet"
              aria-label="Remove ${noun} ${index + 1}"
              @click=${(): void => remove(index)}
            >
              Remove
            </button>
          </legend>
          ${controls(item, index, (changed) => splice(index, changed))}
        </fieldset>`,
    )}
    <div class="wide">
      <button id="add-${noun}" class="button" @click=${(): void => change([...items, newItem])}>
        Add a ${noun}
      </button>
    </div>`;
}

export function fieldList(editor: Editor): TemplateResult {
  const { form } = editor.project.campaign;
  return list({
    noun: 'field',
    items: form.fields,
    newItem: newField(editor.project.campaign),
    change: (fields) => editCampaign(editor, { form: { ...form, fields } }),
    controls: (item, index, replace) =>
      controlsOf(editor, `field-${index}`, FIELD, { ...item }, (values) => replace({ ...item, ...values }))(
        Object.keys(FIELD),
        {
          name: {
            read: (text) => parsed(text.trim(), fieldNameProblem(text.trim(), without(form.fields, index))),
          },
        },
      ),
  });
}

export function rewardList(editor: Editor): TemplateResult {
  const { campaign } = editor.project;
  const common = ['label', 'name', 'code', 'for', 'minScore'];
  return list({
    noun: 'reward',
    items: campaign.rewards,
    newItem: newReward(campaign),
    change: (rewards) => editCampaign(editor, { rewards }),
    controls(item, index, replace): unknown {
      const id = `reward-${index}`;
      const values = { ...item.settings, label: item.label };
      const controls = controlsOf(editor, id, REWARD, values, ({ label, ...settings }) =>
        replace({ ...item, label: label as string, settings }),
      );
      const ruleControls = controlsOf(editor, id, rewardRuleSettings, item.rules ?? {}, (rules) =>
        replace({ ...item, rules }),
      );
      // The page and campaign.json must spell a reward alike.
      const readName = (text: string): Parsed => {
        const name = toName(text.trim());
        return parsed(name, rewardNameProblem(name, without(campaign.rewards, index)));
      };
      return [
        controls(common, { name: { read: readName } }),
        collapsible('Link and texts', controls(except(Object.keys(REWARD), common))),
        collapsible(
          'Make the codes last (needs a server)',
          ruleControls(item.rules?.releaseCount ? Object.keys(rewardRuleSettings) : ['per', 'releaseCount'], {
            releaseCount: { placeholder: 'All at once' },
            releaseBetween: {
              placeholder: 'All day',
              read: (text) => parsed(readHours(text) ?? text.trim(), hoursProblem(text.trim())),
            },
          }),
        ),
      ];
    },
  });
}

export const webhookList = (editor: Editor): TemplateResult =>
  list({
    noun: 'webhook',
    items: editor.project.campaign.webhooks,
    newItem: { url: '', events: [...EVENT_TYPES] },
    change: (webhooks) => editCampaign(editor, { webhooks }),
    controls: (item, index, replace) => [
      controlsOf(editor, `webhook-${index}`, WEBHOOK, { url: item.url }, ({ url }) =>
        replace({ ...item, url: url as string }),
      )(['url'], { url: { label: 'Address' } }),
      checkList(`webhook-${index}-events`, 'Tell it when', EVENT_LABELS, item.events, (events) =>
        replace({ ...item, events }),
      ),
    ],
  });
