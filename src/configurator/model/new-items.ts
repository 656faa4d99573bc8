/** New campaign names, form fields and rewards. Each gets a unique name. */
import type { Campaign, Field, Reward } from './project.js';

export const NAME: Field = { name: 'name', label: 'Name', type: 'text', required: false };
export const EMAIL: Field = { name: 'email', label: 'Email', type: 'email', required: true };
export const NEWS: Field = {
  name: 'consent',
  label: 'Send me news and offers',
  type: 'checkbox',
  required: false,
};

/** It promises no offer that the user has not made. */
export const COUPON_LABEL = 'Your coupon';

function unusedName(prefix: string, taken: unknown[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${prefix}-${number}`)) number++;
  return `${prefix}-${number}`;
}

/** Two campaigns on one site with the same name would share what their players have won. */
export const newCampaignName = (game: string): string => `${game}-${Date.now().toString(36).slice(-5)}`;

export function newField({ form }: Campaign): Field {
  const taken = form.fields.map(({ name }) => name);
  const suggested = [EMAIL, NEWS, NAME].find(({ name }) => !taken.includes(name));
  return suggested ?? { name: unusedName('field', taken), label: 'Question', type: 'text', required: false };
}

export function newReward({ rewards }: Campaign): Reward {
  const taken = rewards.map(({ settings }) => settings.name);
  return { label: COUPON_LABEL, settings: { name: unusedName('reward', taken) } };
}
