/** Reads the codes out of a file, as a shop or a spreadsheet saved it. */
import { findLayout, isProse, quote, type LayoutOptions } from './layout.js';
import { readRows, type Row } from './rows.js';

export interface CodeFile {
  /** It throws at the first value that cannot be a code. */
  codes: AsyncIterable<string>;
  /** The heading or number of the column that is read. */
  column: string;
  /** Titles, headings, totals and rows with no code, but not blank rows. Complete once `codes` has ended. */
  otherRows: number;
}

const SAMPLE_ROWS = 200;
const LONGEST_CODE = 200;
const TOTALS = /^((grand |sub)?totals?|sum|summe|gesamt|totale|totaal):?$/i;

const VALUE_CHECKS: [test: (value: string) => boolean, advice: string][] = [
  [
    (value): boolean => value.includes('\ufffd'),
    'has letters in an unknown encoding. Save the file as CSV UTF-8',
  ],
  [
    (value): boolean => /^\d([.,]\d+E[+-]?|E\+)\d+$/i.test(value),
    'is a number that a spreadsheet has rounded. Export the codes again, with the column formatted as text',
  ],
  [
    (value): boolean =>
      /^(#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!)|n\/a|NaN|null|undefined)$/i.test(value),
    'marks a missing value. Mend or remove that row',
  ],
  [
    (value): boolean =>
      value.length > LONGEST_CODE || isProse(value) || /[\p{C}<>"`,;]|\*\*|^[^\p{L}\p{N}]+$/u.test(value),
    'does not look like a code. Mend or remove that row, or choose another --column',
  ],
];

export async function openCodeFile(
  bytes: AsyncIterable<Buffer>,
  options: LayoutOptions = {},
): Promise<CodeFile> {
  const rows = readRows(bytes);
  const sample: Row[] = [];
  while (sample.length < SAMPLE_ROWS) {
    const { done, value } = await rows.next();
    if (done) break;
    sample.push(value);
  }
  const { column, start, header, width } = findLayout(sample, options);
  const heading = header?.cells[column];

  function codeIn({ line, cells }: Row): string | undefined {
    const value = cells[column];
    // The heading comes again where two exports were joined.
    if (!value || value === heading) return undefined;
    const problem =
      width === 1 && cells.length > 1
        ? 'has more after it, unlike the other codes. Put one code on each line'
        : VALUE_CHECKS.find(([test]) => test(value))?.[1];
    if (problem) throw new Error(`Line ${line}: ${quote(value)} ${problem}.`);
    return value;
  }

  async function* codes(): AsyncGenerator<string> {
    let found = false;
    for (const part of [sample.slice(start), rows]) {
      for await (const row of part) {
        const code = TOTALS.test(row.cells.find(Boolean)!) ? undefined : codeIn(row);
        if (code === undefined) file.otherRows++;
        else yield code;
        found ||= code !== undefined;
      }
    }
    if (!found) throw new Error(`Its column ${file.column} holds no codes.`);
  }

  const file = { codes: codes(), column: heading ? quote(heading) : `${column + 1}`, otherRows: start };
  return file;
}
