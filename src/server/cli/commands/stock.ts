import { getStock } from '../../domain/stock.js';
import type { Command } from '../command.js';
import { withCampaign } from '../open-campaign.js';
import { table } from '../table.js';

export const stock: Command = {
  about: "Show each reward's codes, and the totals of runs, players and leads.",
  operands: ['campaign.json'],
  options: { json: { about: 'Print JSON.' } },
  async run({ json }, path): Promise<void> {
    const { rewards, totals } = await withCampaign(path, getStock);
    if (json) return console.log(JSON.stringify({ rewards, totals }, null, 2));
    const rows = rewards.map(({ name, codes, given, left, held }) => [name, codes, given, left, held]);
    console.log(
      `${table([['reward', 'codes', 'given', 'left', 'held'], ...rows])}\n\n${table(Object.entries(totals))}`,
    );
  },
};
