/** Where a running server differs from the project, as far as its public status tells. */
import type { StatusResponse } from '../../protocol/messages.js';
import { rewardTitles } from '../model/prize-titles.js';
import type { Campaign } from '../model/project.js';

const STATES = {
  'not-open': 'By the server’s dates it has not opened yet.',
  closed: 'By the server’s dates it has closed.',
};

export function differencesFrom({ rewards, form }: Campaign, status: StatusResponse): string[] {
  const lines = status.state === 'open' ? [] : [STATES[status.state]];
  rewardTitles(rewards).forEach((title, index) => {
    const served = status.rewards.find(({ name }) => name === rewards[index]!.settings.name);
    if (!served) lines.push(`The server does not know “${title}”, so nobody can win it.`);
    else if (!served.available) lines.push(`The server has no codes for “${title}”.`);
  });
  for (const { name } of status.rewards)
    if (!rewards.some(({ settings }) => settings.name === name))
      lines.push(`The server gives a reward named “${name}”, which your page would not show.`);
  for (const [name, wording] of Object.entries(status.consents ?? {}))
    if (form.fields.find((field) => field.name === name)?.label !== wording)
      lines.push(`The server records consent to “${wording}”, which your form does not say.`);
  return lines;
}
