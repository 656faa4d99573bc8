/** Reads the codes out of a file, as a shop or a spreadsheet saved it. It stores nothing, so it is also the preview. */
import { CODE_HEADING, findLayout, PROSE, quote, WORD, type LayoutOptions } from './layout.js';
import { readRows, type Row } from './rows.js';
import { statusTest } from './status.js';

/** `spent` has each used or expired code, with the cell that says so. `otherRows` are titles, headings and totals. */
export type CodeFile = { codes: string[]; column: string; spent: Map<string, string>; otherRows: Row[] };

const TOTAL = /^((grand |sub)?total[se]?|sum(me|a)?|gesamt(summe)?|count|anzahl|totaal|итого|合計)(:|\s|$)/i;
const AMOUNT = /^\p{Sc}? ?(0|[1-9]\d{0,5})([.,]\d+)* ?\p{Sc}?$/u;
const NO_CODE = 'does not look like a code. Mend or remove that row, or choose another --column';
const UNCLEAR = 'may mean that the code is spent. Remove any spent codes, and give --ignore-status';
const PROBLEMS: [RegExp, string][] = [
  [/[\ufffd\0]/, 'has letters in an unknown encoding. Save the file as CSV UTF-8'],
  [/^\d([.,]\d+E[+-]?|E\+)\d+$/i, 'is a number that a spreadsheet has rounded. Export the column as text'],
  [/^(#(N\/A|[A-Z/0]+[!?])|n\/a|NaN|null|undefined)$/i, 'marks a missing value. Mend or remove that row'],
  [/[\p{C}<>"`,;]|\*\*|^[^\p{L}\p{N}]+$|^.{201}/u, NO_CODE],
  [PROSE, NO_CODE],
];

/** It throws at the first thing that is unclear. `now` decides what has expired, and `watch` may count the rows. */
export async function readCodeFile(
  bytes: Buffer,
  options: LayoutOptions & { ignoreStatus?: boolean; now?: number } = {},
  watch = (rows: AsyncGenerator<Row>): AsyncGenerator<Row> => rows,
): Promise<CodeFile> {
  const [rows, sample] = [watch(readRows(bytes)), [] as Row[]];
  for (let next; sample.length < 200 && !(next = await rows.next()).done;) sample.push(next.value);
  const { headings, column, start, first, isTable } = findLayout(sample, options);
  const statusOf = statusTest(headings, options.now ?? Date.now());
  const [codes, spent, otherRows] = [[] as string[], new Map<string, string>(), sample.slice(0, start)];

  function take({ line, cells }: Row): unknown {
    const value = cells[column]?.normalize() ?? '';
    const refusal = (text: string, why: string): Error => new Error(`Line ${line}: ${quote(text)} ${why}.`);
    const isAmount = AMOUNT.test(value) && (/\D/.test(value) || value.length < first.length);
    // A partner may be called Total, so such a row is a total only where it has no code.
    const isTotal = (isAmount || PROSE.test(value) ? cells : [value]).some((cell) => TOTAL.test(cell));
    const isHeading = value === headings[column] || (options.header !== false && CODE_HEADING.test(value));
    if (!value || isTotal || isHeading) return otherRows.push({ line, cells });
    if (!isTable && cells.length > Math.max(headings.length, column + 1))
      throw refusal(value, 'has more after it, unlike the other codes. Put one code on each line');
    const isFooter = isAmount ? /\p{L}/u.test(first) : WORD.test(value) && !/\p{Ll}/u.test(first);
    const problem = PROBLEMS.find(([pattern]) => pattern.test(value))?.[1];
    if (problem || (isFooter && value.length !== first.length)) throw refusal(value, problem ?? NO_CODE);
    const others = cells.map((cell, at) => (at === column ? '' : cell.normalize('NFKC')));
    const status = options.ignoreStatus ? [] : statusOf(others);
    const cellAt = (at: number): string => `${headings[at] || `Column ${at + 1}`}: ${cells[at]}`;
    if (status.includes(true)) return spent.set(value, cellAt(status.indexOf(true)));
    if (status.includes(undefined)) throw refusal(cellAt(status.indexOf(undefined)), UNCLEAR);
    return codes.push(value);
  }
  sample.slice(start).forEach(take);
  for await (const row of rows) take(row);
  const name = headings[column] ? quote(headings[column]) : `${column + 1}`;
  if (!codes.length && !spent.size) throw new Error(`Its column ${name} holds no codes.`);
  return { codes: codes.filter((code) => !spent.has(code)), column: name, spent, otherRows };
}
