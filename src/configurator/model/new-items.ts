/** New campaign names, form fields and rewards. Each gets a unique name. */
import type { Campaign, Field, Reward } from './project.js';

const SUGGESTED_FIELDS: Field[] = [
  { name: 'email', label: 'Email', type: 'email', required: true },
  { name: 'consent', label: 'Send me news and offers', type: 'checkbox', required: false },
  { name: 'name', label: 'Name', type: 'text', required: false },
];

function unusedName(prefix: string, taken: unknown[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}

/** Two campaigns on one site with the same name would share what their players have won. */
export const newCampaignName = (game: string): string => `${game}-${Date.now().toString(36).slice(-5)}`;

export function newField({ form }: Campaign): Field {
  const taken = form.fields.map(({ name }) => name);
  const suggested = SUGGESTED_FIELDS.find(({ name }) => !taken.includes(name));
  return suggested ?? { name: unusedName('field', taken), label: 'Question', type: 'text', required: false };
}

export function newReward({ rewards }: Campaign): Reward {
  const taken = rewards.map(({ settings }) => settings.name);
  return { label: '10% off', settings: { name: unusedName('reward', taken) } };
}
