import { erasePerson } from '../../domain/erase.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';

export const erase: Command = {
  about: "Delete a person's leads, runs and nickname for good. Their codes stay spent.",
  operands: ['campaign.json', 'email-or-player-id'],
  async run(_, path, person): Promise<void> {
    const { leads, runs, claims, players } = await withCampaign(path, (context) =>
      erasePerson(context, person),
    );
    console.log(`Erased. Leads: ${leads}. Runs: ${runs}. Claims: ${claims}. Nicknames: ${players}.`);
  },
};
