import { findCodesOf } from '../../domain/claims.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';
import { table } from '../table.js';

export const findCodes: Command = {
  about:
    "Show the codes that a person was given, for a winner who has lost theirs. A member's sub names them too.",
  operands: ['campaign.json', 'email-or-player-id'],
  async run(_, path, person): Promise<void> {
    const rows = (await withCampaign(path, (context) => findCodesOf(context, person))).map((given) => [
      given.reward,
      given.code,
      given.email ?? '',
      new Date(given.claimed_at).toISOString(),
      given.run_id + (given.disqualified_at === null ? '' : ' (disqualified)'),
    ]);
    console.log(table([['reward', 'code', 'email', 'claimed', 'run'], ...rows]));
  },
};
