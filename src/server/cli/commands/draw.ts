import { chmod, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { localTime } from '../../domain/calendar.js';
import type { CampaignContext } from '../../domain/context.js';
import { verifyCertificate } from '../../domain/draw/certificate.js';
import { filesOfDraw } from '../../domain/draw/files.js';
import { openDraw } from '../../domain/draw/open.js';
import { getDraw, runDraw } from '../../domain/draw/run.js';
import { VALUE_SEPARATOR, type Command, type Option } from '../command.js';
import { withCampaign } from '../open-campaign.js';
import { writeOut } from '../output.js';
import { table } from '../table.js';

type Draw = Awaited<ReturnType<typeof getDraw>>;

const FOLDER: Option = {
  value: 'folder',
  about: 'Where to write the files. By default, the working folder.',
};

async function writeFiles(context: CampaignContext, draw: Draw, folder = '.'): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const { name, isPublic, text } of filesOfDraw(context, draw)) {
      const path = join(folder, name);
      await writeOut(text(), path);
      if (isPublic) await chmod(path, 0o644);
      console.log(`Wrote ${path}, which ${isPublic ? 'may be published' : 'is private'}.`);
    }
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nThe draw is saved. draw-export writes its files again.`, {
      cause,
    });
  }
}

/** What must be public before the numbers are. */
function printAnnouncement({ campaign }: CampaignContext, draw: Draw): void {
  const time = (at: number): string => localTime(at, campaign.timeZone);
  const rows = [
    ['Draw', `${draw.name}, of ${draw.campaign}`],
    ['Runs started', `from ${time(draw.starts_at)} until ${time(draw.ends_at)}`],
    ['Lowest score', draw.min_score],
    ['Entries', draw.entry_count],
    ['SHA-256', draw.sha256],
    ['Winners', draw.winners],
    ['Reserves', draw.reserves],
    ['Source', draw.source],
  ];
  console.log(table(rows, '  '));
}

export const drawOpen: Command = {
  about: "Freeze a draw's entrants, and print the list's SHA-256.",
  operands: ['campaign.json', 'draw'],
  options: {
    from: { value: 'date', about: "The first day or time, in the campaign's time zone." },
    to: { value: 'date', about: 'The last day, or the closing time.' },
    'min-score': { value: 'score', about: 'The lowest score that enters. By default, any.' },
    winners: { value: 'count', about: 'How many win.' },
    reserves: {
      value: 'count',
      about: 'How many more are picked, in case a winner drops out. By default, none.',
    },
    source: { value: 'text', about: "The public numbers to come, such as next Saturday's lottery." },
    output: FOLDER,
  },
  run: (options, path, name) =>
    withCampaign(path, async (context) => {
      const draw = await openDraw(context, name, { ...options, minScore: options['min-score'] });
      if (draw.ends_at === draw.opened_at)
        console.error('--to is still to come. The list is frozen now, so no later run takes part.');
      console.log('Publish this before the numbers are known:');
      printAnnouncement(context, draw);
      await writeFiles(context, draw, options.output);
    }),
};

export const drawRun: Command = {
  about: "Pick a draw's winners from the public numbers, once only.",
  operands: ['campaign.json', 'draw'],
  options: {
    numbers: {
      value: 'numbers',
      about: 'One source\'s numbers, as "2 5 12 8 10". Repeat it for each source, in the announced order.',
      isRepeatable: true,
    },
    output: FOLDER,
  },
  run: ({ numbers, output }, path, name) =>
    withCampaign(path, async (context) => {
      if (numbers === undefined) throw new Error('--numbers is missing.');
      const draw = await runDraw(context, name, numbers.split(VALUE_SEPARATOR));
      console.log(`The draw ${name} is run.`);
      await writeFiles(context, draw, output);
    }),
};

export const drawExport: Command = {
  about: "Write a draw's files again.",
  operands: ['campaign.json', 'draw'],
  options: { output: FOLDER },
  run: ({ output }, path, name) =>
    withCampaign(path, async (context) => {
      const draw = await getDraw(context, name);
      printAnnouncement(context, draw);
      await writeFiles(context, draw, output);
    }),
};

async function readJson(path: string): Promise<unknown> {
  try {
    // TextDecoder drops the byte-order mark that some editors add.
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`${path} cannot be read as JSON: ${(cause as Error).message}`, { cause });
  }
}

export const drawVerify: Command = {
  about: 'Repeat a draw from its certificate. It needs no database.',
  operands: ['certificate.json'],
  options: { sha256: { value: 'hash', about: 'The hash that was published, to compare with.' } },
  async run(options, path): Promise<void> {
    const { sha256, entryCount, numbers, picks } = verifyCertificate(await readJson(path), options.sha256);
    console.log(`The certificate is valid: its ${entryCount} entries and its numbers give these picks.`);
    console.log(
      table(
        picks.map(({ role, position, entry }, index) => [index + 1, role, `entry ${position}`, entry]),
        '  ',
      ),
    );
    console.log(`See for yourself that the announced source gave the numbers ${numbers.join(' / ')}.`);
    if (options.sha256 === undefined)
      console.log(`See also that the SHA-256 published beforehand is ${sha256}.`);
  },
};
