import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { readCampaignFile } from '../../domain/campaign-file.js';
import { readCodeFile, type CodeFile } from '../../domain/code-file/codes.js';
import { quote } from '../../domain/code-file/layout.js';
import { MAX_FILE_BYTES } from '../../domain/code-file/rows.js';
import { addCodes, requireReward } from '../../domain/stock.js';
import { openStore } from '../../store/database.js';
import type { Command, Options } from '../command.js';
import { withProgress } from '../progress.js';

const SHOWN = 3;

const countCodes = (count: number): string => `${count} ${count === 1 ? 'code' : 'codes'}`;

/** Prints the first and last few items, which is where a heading or a total would be. */
function printEnds<Item>(title: string, items: Item[], describe: (item: Item) => string): void {
  if (!items.length) return;
  const lines =
    items.length > 2 * SHOWN
      ? [...items.slice(0, SHOWN).map(describe), '…', ...items.slice(-SHOWN).map(describe)]
      : items.map(describe);
  console.log([title, ...lines].join('\n  '));
}

function printPreview({ codes, spent, otherRows }: CodeFile): void {
  printEnds('First and last codes taken from the file:', codes, String);
  printEnds(
    `Skipped ${spent.size} that the file marks as used, expired or inactive (--ignore-status takes them):`,
    [...spent],
    ([code, cell]) => `${code}  ${quote(cell)}`,
  );
  printEnds(
    `Rows with a title, a heading, a total or no code: ${otherRows.length}.`,
    otherRows,
    ({ line, cells }) => `Line ${line}: ${quote(cells.join(', '))}`,
  );
}

async function readSource(source: string, options: Options): Promise<CodeFile> {
  // One byte past the limit is enough to refuse a file, or a pipe that never ends.
  const bytes = await buffer(createReadStream(source, { end: MAX_FILE_BYTES }));
  const layout = { column: options.column, header: !options['no-header'] };
  const ignoreStatus = !!options['ignore-status'];
  return readCodeFile(bytes, { ...layout, ignoreStatus }, (rows) => withProgress(rows, 'Rows read'));
}

async function run(options: Options, path: string, reward: string, source: string): Promise<void> {
  function fail(cause: NodeJS.ErrnoException): never {
    const reason = cause.code === 'ENOENT' ? 'It does not exist.' : cause.message;
    throw new Error(`Nothing was imported from ${source}. ${reason}`, { cause });
  }
  // The reward and the file are checked first, so that a wrong call creates no database.
  const campaign = await readCampaignFile(path);
  requireReward(campaign, reward, path);
  const file = await readSource(source, options).catch(fail);
  const destination = `for ${reward}, from column ${file.column}`;
  if (options['dry-run']) {
    const count = countCodes(new Set(file.codes).size);
    console.log(`Dry run: would import ${count} ${destination}, less any that the campaign already has.`);
    return printPreview(file);
  }
  const store = await openStore(campaign);
  try {
    const context = { campaign, store, now: Date.now };
    const { added, repeated, existing } = await addCodes(context, reward, file.codes).catch(fail);
    console.log(`Imported ${countCodes(added)} ${destination}.`);
    console.log(
      `Skipped ${repeated + existing}: ${repeated} repeated in the file, ${existing} already in the campaign.`,
    );
    printPreview(file);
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
    'ignore-status': { about: 'Also take codes that the file marks as used, expired or inactive.' },
    'dry-run': { about: 'Show what the file holds, and import nothing.' },
  },
  run,
};
