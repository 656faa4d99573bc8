/** Turns a file of unknown encoding and separator into rows of trimmed cells. */
import { pipeline } from 'node:stream';
import { CsvError, parse, type Info, type Options } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';

export interface Row {
  line: number;
  cells: string[];
}

/** In order of preference: a file with semicolons may well have decimal commas too. */
const SEPARATORS = ['\t', ';', ',', '|'];
const LINE_ENDS = ['\r\n', '\n', '\r'];
const WORKBOOK_SIGNATURES = ['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF'];
/** Excel's `sep=;`, and the fence that comes along with text copied from a chat. */
const NOT_DATA = /^(sep=.?|```\w*)$/i;
const INVISIBLE = /^[\s\0\p{Cf}]+|[\s\0\p{Cf}]+$/gu;

const CSV: Options = {
  record_delimiter: LINE_ENDS,
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1_000_000,
};

function encodingOf(start: Buffer): string {
  const text = start.toString('latin1', 0, 200);
  if (WORKBOOK_SIGNATURES.some((signature) => text.startsWith(signature))) {
    throw new Error('It is a workbook, an archive or a PDF. Save the codes as CSV, and import that.');
  }
  if (text.startsWith('\xff\xfe') || /^([^\0]\0){2}/.test(text)) return 'utf-16le';
  if (text.startsWith('\xfe\xff') || /^(\0[^\0]){2}/.test(text)) return 'utf-16be';
  return 'utf-8';
}

async function* readText(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

function separatorOf(sample: string): string {
  const rowsSplitBy = (delimiter: string): number =>
    parseSync(sample, { ...CSV, delimiter, skip_records_with_error: true, to: 200 }).filter(
      (cells) => cells.length > 1,
    ).length;
  const counts = SEPARATORS.map(rowsSplitBy);
  return SEPARATORS[counts.indexOf(Math.max(...counts))]!;
}

/** `="007"` and `'007` are how an export keeps a spreadsheet from dropping the zeros. */
const clean = (cell: string): string =>
  cell
    .replace(INVISIBLE, '')
    .replace(/^=?"(.*)"$|^'([^']+)$/, '$1$2')
    .normalize();

/** Every row that has something in it. The file is read once and never held whole, so it may be a pipe. */
export async function* readRows(bytes: AsyncIterable<Buffer>): AsyncGenerator<Row> {
  const text = readText(bytes);
  const sample: string = (await text.next()).value;
  const parser = parse({ ...CSV, delimiter: separatorOf(sample), info: true });
  parser.write(sample);
  // An error in reading reaches the loop below through the parser.
  pipeline(text, parser, () => {});
  try {
    for await (const { record, info } of parser as AsyncIterable<{ record: string[]; info: Info }>) {
      const cells = record.map(clean);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 1 || (cells[0] && !NOT_DATA.test(cells[0]))) yield { line: info.lines, cells };
    }
  } catch (error) {
    throw error instanceof CsvError ? new Error(`It cannot be read as CSV. ${error.message}.`) : error;
  }
}
