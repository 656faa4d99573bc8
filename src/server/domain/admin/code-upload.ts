/** A code file that was dropped on the manager's page. */
import type { CodeFileRequest, CodePreview, Sample } from '../../../protocol/admin.js';
import { existingCodes } from '../../store/code-import.js';
import { readCodeFile, type CodeFile } from '../code-file/codes.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';
import { requireReward } from '../stock.js';

const SHOWN_AT_EACH_END = 3;
const LONGEST_ROW = 200;

/** The reader's advice names the command's flags, for which the page has fields. */
const ADVICE: [flag: string, field: string][] = [
  ['another --column', 'another column'],
  ['Give --column with', 'Name the column by'],
  ['give --column', 'name the column'],
  ['give --no-header', 'choose that the first row is a code'],
  ['give --ignore-status', 'choose to take the codes whatever their status'],
];

export async function readUpload(
  { campaign, now }: CampaignContext,
  { reward, column, noHeader, ignoreStatus }: CodeFileRequest,
  bytes: Uint8Array,
): Promise<CodeFile> {
  requireReward(campaign, reward);
  try {
    return await readCodeFile(Buffer.from(bytes), { column, header: !noHeader, ignoreStatus, now: now() });
  } catch (error) {
    const { message } = error as Error;
    const reason = ADVICE.reduce((text, [flag, field]) => text.replace(flag, field), message);
    throw new RequestError('bad-request', `No code was taken from the file. ${reason}`);
  }
}

function sampleOf<Item, Shown>(items: Item[], show: (item: Item) => Shown): Sample<Shown> {
  const ends =
    items.length > 2 * SHOWN_AT_EACH_END
      ? [...items.slice(0, SHOWN_AT_EACH_END), ...items.slice(-SHOWN_AT_EACH_END)]
      : items;
  return { count: items.length, items: ends.map(show) };
}

export async function previewOf(
  { campaign, store }: CampaignContext,
  { column, codes, spent, otherRows }: CodeFile,
): Promise<CodePreview> {
  const different = [...new Set(codes)];
  const existing = await existingCodes(store.db, campaign.name, different);
  const added = different.filter((code) => !existing.has(code));
  const skipped = different.filter((code) => existing.has(code));
  return {
    column,
    codes: sampleOf(added, String),
    existing: sampleOf(skipped, String),
    repeated: codes.length - different.length,
    spent: sampleOf([...spent], ([code, cell]) => ({ code, reason: cell.slice(0, LONGEST_ROW) })),
    otherRows: sampleOf(otherRows, ({ line, cells }) => ({
      line,
      text: cells.join(', ').slice(0, LONGEST_ROW),
    })),
  };
}
