import { disqualifyRun } from '../../domain/runs.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';

export const disqualify: Command = {
  about: 'Take a run out of the rankings, and refuse its further claims.',
  operands: ['campaign.json', 'run-id'],
  async run(_, path, runId): Promise<void> {
    const { score, codes } = await withCampaign(path, (context) => disqualifyRun(context, runId));
    console.log(`The run ${runId}, with a score of ${score}, is disqualified.`);
    for (const { reward, code } of codes)
      console.log(`It was given the ${reward} code ${code}, which only your shop can cancel.`);
  },
};
