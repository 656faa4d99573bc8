import { createReadStream } from 'node:fs';
import { readCampaignFile } from '../../domain/campaign-file.js';
import { openCodeFile } from '../../domain/code-file/codes.js';
import { addCodes, requireReward } from '../../domain/stock.js';
import { openStore } from '../../store/database.js';
import type { Command, Options } from '../command.js';
import { withProgress } from '../progress.js';

async function run(options: Options, path: string, reward: string, source: string): Promise<void> {
  function fail(cause: NodeJS.ErrnoException): never {
    const reason = cause.code === 'ENOENT' ? 'It does not exist.' : cause.message;
    throw new Error(`Nothing was imported from ${source}. ${reason}`, { cause });
  }
  // The reward and the file are checked first, so that a wrong call creates no database.
  const campaign = await readCampaignFile(path);
  requireReward(campaign, reward, path);
  const layout = { column: options.column, header: !options['no-header'] };
  const file = await openCodeFile(createReadStream(source), layout).catch(fail);
  const store = await openStore(campaign);
  try {
    const codes = withProgress(file.codes, 'Codes read');
    const { added, repeated, existing } = await addCodes(
      { campaign, store, now: Date.now },
      reward,
      codes,
    ).catch(fail);
    console.log(
      `Imported ${added} ${added === 1 ? 'code' : 'codes'} for ${reward}, from column ${file.column}.`,
    );
    console.log(
      `Skipped ${repeated + existing}: ${repeated} repeated in the file, ${existing} already in the campaign.`,
    );
    if (file.otherRows) console.log(`Rows with a title, a heading, a total or no code: ${file.otherRows}.`);
  } finally {
    await store.close();
  }
}

export const importCodes: Command = {
  about: "Add a reward's codes from a CSV or text file. A failure imports nothing.",
  operands: ['campaign.json', 'reward', 'file'],
  options: {
    column: { value: 'name', about: "The codes' column: its heading, or its number counted from 1." },
    'no-header': { about: 'The first row is a code, not a heading or a title.' },
  },
  run,
};
