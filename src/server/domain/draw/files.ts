/** The files of a draw. All come from what is stored, so they can be made again. */
import type { DrawSummary, StoredDraw } from '../../store/draws.js';
import { readRunsById } from '../../store/exports.js';
import { subOf } from '../../store/people.js';
import { localTime } from '../calendar.js';
import type { CampaignContext } from '../context.js';
import { csvChunks, type Cell } from '../csv.js';
import { certificatePage } from './certificate-page.js';
import { entryOf, listText, picksOf, type Certificate, type DrawPick } from './certificate.js';
import { keyOf } from './selection.js';

const WINNER_HEADINGS = ['pick', 'role', 'entry', 'status', 'sub', 'email', 'nickname', 'score', 'run_id'];

export interface DrawFile {
  name: string;
  /** Whether it holds no personal data. */
  isPublic: boolean;
  text(): AsyncIterable<string>;
}

function certificateOf(draw: StoredDraw, entries: string[], timeZone: string): Certificate {
  const { campaign, winners, reserves, source, sha256 } = draw;
  const numbers: string[] = JSON.parse(draw.numbers!);
  const key = keyOf(numbers);
  return {
    version: 1,
    campaign,
    draw: draw.name,
    from: localTime(draw.starts_at, timeZone),
    to: localTime(draw.ends_at, timeZone),
    minScore: draw.min_score,
    winners,
    reserves,
    source,
    openedAt: localTime(draw.opened_at, timeZone),
    entryCount: draw.entry_count,
    sha256,
    drawnAt: localTime(draw.drawn_at!, timeZone),
    numbers,
    key,
    picks: picksOf(key, entries, winners, reserves),
    entries,
  };
}

/** The people are looked up now, so one who was erased since stays erased. */
async function* winnerRows(
  { store }: CampaignContext,
  picks: DrawPick[],
  runIds: string[],
): AsyncGenerator<Cell[]> {
  const runs = await readRunsById(
    store.db,
    picks.map(({ position }) => runIds[position - 1]!),
  );
  const runsByEntry = new Map(runs.map((run) => [entryOf(run.run_id), run]));
  for (const [index, { role, entry }] of picks.entries()) {
    const run = runsByEntry.get(entry);
    const status = run ? (run.disqualified_at ? 'disqualified' : 'valid') : 'erased';
    yield [
      index + 1,
      role,
      entry,
      status,
      run && subOf(run.player),
      run?.email,
      run?.nickname,
      run?.score,
      run?.run_id,
    ];
  }
}

/** The list, and once the draw is run also its certificates and its winners. */
export const fileNamesOfDraw = (draw: DrawSummary): Omit<DrawFile, 'text'>[] =>
  ['entries.txt', ...(draw.numbers ? ['certificate.json', 'certificate.html', 'winners.csv'] : [])].map(
    (suffix) => ({ name: `${draw.name}-${suffix}`, isPublic: suffix !== 'winners.csv' }),
  );

export function filesOfDraw(context: CampaignContext, draw: StoredDraw): DrawFile[] {
  const runIds = draw.run_ids.split('\n');
  const entries = runIds.map(entryOf);
  const certificate = draw.numbers ? certificateOf(draw, entries, context.campaign.timeZone) : undefined;
  async function* textOf(name: string): AsyncGenerator<string> {
    if (!certificate || name.endsWith('.txt')) yield listText(entries);
    else if (name.endsWith('.json')) yield `${JSON.stringify(certificate, null, 1)}\n`;
    else if (name.endsWith('.html')) yield await certificatePage(certificate);
    else yield* csvChunks(WINNER_HEADINGS, winnerRows(context, certificate.picks, runIds));
  }
  return fileNamesOfDraw(draw).map((file) => ({ ...file, text: () => textOf(file.name) }));
}
