import { getReplayJson } from '../../domain/runs.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';
import { OUTPUT_OPTION, writeOut } from '../output.js';

export const replay: Command = {
  about: "Write a run's replay as JSON, for a game's watch().",
  operands: ['campaign.json', 'run-id'],
  options: { output: OUTPUT_OPTION },
  async run({ output }, path, runId): Promise<void> {
    const json = await withCampaign(path, (context) => getReplayJson(context, runId));
    await writeOut([`${json}\n`], output);
  },
};
