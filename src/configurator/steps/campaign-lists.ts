/** The campaign's two lists: form fields and rewards. */
import { html, type TemplateResult } from 'lit';
import { rewardSettings } from '../../campaign/settings.js';
import { PRIZE_NAMES } from '../../core/prizes.js';
import { choice, flag, string } from '../../core/settings.js';
import { toName } from '../../protocol/limits.js';
import { collapsible } from '../controls/fields.js';
import { FIELD_TYPES, newField, newReward } from '../model/index.js';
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
  minScore: { ...rewardSettings.minScore, about: 'With a prize, both are needed.' },
};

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
      const controls = controlsOf(
        editor,
        `reward-${index}`,
        REWARD,
        { ...item.settings, label: item.label },
        // The page and campaign.json must spell a reward alike.
        ({ label, ...settings }) =>
          replace({
            label: label as string,
            settings: { ...settings, name: toName(String(settings.name ?? '')) },
          }),
      );
      return [controls(common), collapsible('Link and texts', controls(except(Object.keys(REWARD), common)))];
    },
  });
}
