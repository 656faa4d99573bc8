import { momentsTable } from '../../domain/export-moments.js';
import { leadsTable, resultsTable } from '../../domain/export.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';
import { OUTPUT_OPTION } from '../output.js';
import { withProgress } from '../progress.js';
import { writeCsv } from '../write-csv.js';

export const exportLeads: Command = {
  about: 'Write every lead as CSV, whatever became of its run.',
  operands: ['campaign.json'],
  options: { output: OUTPUT_OPTION },
  run: ({ output }, path) =>
    withCampaign(path, async (context) => {
      const leads = await leadsTable(context, (items) => withProgress(items, 'Leads read'));
      await writeCsv(leads, output);
    }),
};

export const exportResults: Command = {
  about: 'Write every verified run as CSV, with its player and codes.',
  operands: ['campaign.json'],
  options: { output: OUTPUT_OPTION },
  run: ({ output }, path) =>
    withCampaign(path, async (context) => writeCsv(await resultsTable(context), output)),
};

export const exportMoments: Command = {
  about: 'Write each past moment of the rewards with a release as CSV, with who won it.',
  operands: ['campaign.json'],
  options: { output: OUTPUT_OPTION },
  run: ({ output }, path) => withCampaign(path, (context) => writeCsv(momentsTable(context), output)),
};
