/** What a goal cannot know: the code, the offer, and where the answers go. The Campaign step has the same settings. */
import { html, nothing, type TemplateResult } from 'lit';
import { string, type SettingValue } from '../../core/settings.js';
import { field } from '../controls/fields.js';
import type { Editor } from '../editor.js';
import type { Overrides } from '../model/index.js';
import { editCampaign } from '../steps/campaign-controls.js';
import { scoreRewardIndex, type GoalName } from './goals.js';

interface Question {
  name: string;
  label: string;
  kind: 'text' | 'url';
  about: string;
  value: SettingValue | undefined;
  isOptional?: boolean;
  change(value: SettingValue): void;
}

const ask = ({ kind, about, value = '', ...question }: Question): TemplateResult =>
  field({ ...question, id: `goal-${question.name}`, setting: string(kind, { group: 'page', about }), value });

function rewardQuestions(editor: Editor): Question[] {
  const { campaign } = editor.project;
  const reward = campaign.rewards[scoreRewardIndex(campaign)];
  if (!reward) return [];
  function edit(label: string, settings: Overrides): void {
    const changed = { ...reward, label, settings: { ...reward!.settings, ...settings } };
    editCampaign(editor, { rewards: campaign.rewards.map((other) => (other === reward ? changed : other)) });
  }
  const isAtStand = editor.project.placement.kind === 'kiosk';
  const code: Question = {
    name: 'code',
    label: 'Your code',
    kind: 'text',
    about: isAtStand
      ? 'Leave it empty if you hand the prize over at the stand.'
      : 'One that you have set up in your shop. Every winner gets it, and can pass it on.',
    isOptional: isAtStand,
    value: reward.settings.code,
    change: (code) => edit(reward.label, { code }),
  };
  const offer: Question = {
    name: 'offer',
    label: 'What they win',
    kind: 'text',
    about: 'What the winner reads, such as “10% off”.',
    value: reward.label,
    change: (label) => edit(String(label), {}),
  };
  return campaign.settings.endpoint ? [offer] : [code, offer];
}

function destinationQuestions(editor: Editor, goal: GoalName): Question[] {
  const { form, settings } = editor.project.campaign;
  const server: Question = {
    name: 'endpoint',
    label: 'Campaign server',
    kind: 'url',
    about:
      'It keeps the answers and one ranking for everybody. Your developer sets it up, and gives you its address.',
    value: settings.endpoint,
    change: (endpoint) => editCampaign(editor, { settings: { ...settings, endpoint } }),
  };
  const handler: Question = {
    name: 'action',
    label: 'Send answers to',
    kind: 'url',
    about: 'The web address that your form or newsletter service gives you. An email address does not work.',
    value: form.action,
    change: (action) => editCampaign(editor, { form: { ...form, action: String(action) } }),
  };
  if (goal === 'contest') return [server];
  return form.fields.length && !settings.endpoint ? [handler] : [];
}

export function goalFields(editor: Editor, goal: GoalName): unknown {
  const questions = [...rewardQuestions(editor), ...destinationQuestions(editor, goal)];
  const missing = questions
    .filter(({ value, isOptional }) => !value && !isOptional)
    .map(({ label }) => `“${label}”`);
  return html`<div class="fields">${questions.map(ask)}</div>
    ${missing.length ? html`<p class="notice warning">Still to fill in: ${missing.join(' and ')}.</p>` : nothing}`;
}
