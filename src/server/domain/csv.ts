/** Rows as CSV that is safe to open in a spreadsheet. */
import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null | undefined;

/** A spreadsheet that splits on semicolons, tabs or lines ignores our quotes, so a cell can begin after any of them. */
const FORMULA_START = /(?<=^|[;\t\r\n])(?=[\s"\p{Cf}]{0,20}[=+\-@＝＋－＠])|^(?=\s+[=+\-@＝＋－＠])/gu;
const CHUNK_LENGTH = 65_536;

export const csvLine = (cells: Cell[]): string =>
  stringify([cells], {
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => text.replace(FORMULA_START, "'") },
  });

/** The whole file, in chunks that can be streamed. */
export async function* csvChunks(headings: string[], rows: AsyncIterable<Cell[]>): AsyncGenerator<string> {
  // Without the byte-order mark Excel garbles every accent.
  let chunk = `\ufeff${csvLine(headings)}`;
  for await (const row of rows) {
    chunk += csvLine(row);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
