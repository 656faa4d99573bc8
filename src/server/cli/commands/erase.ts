import { erasePerson, type Erased } from '../../domain/erase.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';

function describeKept({ codes, leads, runs, browsers }: Erased['kept']): string[] {
  const lines = [
    codes && `Codes: ${codes}. They stay spent, with no link to the person.`,
    leads + runs &&
      `Leads: ${leads}. Runs: ${runs}. They are from a browser that others used too, and do not hold this email.`,
    browsers && `Hashes of player ids: ${browsers}. With them, each browser learns to forget what it saved.`,
    'Your backups and earlier exports, which are yours to clear.',
  ];
  return lines.flatMap((line) => (line ? `  ${line}` : []));
}

export const erase: Command = {
  about:
    "Delete a person's leads, runs and nickname for good. Their codes stay spent. A member's sub names them too.",
  operands: ['campaign.json', 'email-or-player-id'],
  async run(_, path, person): Promise<void> {
    const { leads, runs, claims, players, kept } = await withCampaign(path, (context) =>
      erasePerson(context, person),
    );
    console.log(`Erased. Leads: ${leads}. Runs: ${runs}. Claims: ${claims}. Nicknames: ${players}.`);
    console.log(['Kept:', ...describeKept(kept)].join('\n'));
  },
};
