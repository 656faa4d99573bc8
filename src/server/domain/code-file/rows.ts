/** Turns a file's bytes into rows of trimmed cells. */
import { Readable } from 'node:stream';
import { parse, type Options, type ScoringFunctionInfo } from 'csv-parse';
import iconv from 'iconv-lite';

export type Row = { line: number; cells: string[] };

export const MAX_FILE_BYTES = 50_000_000;
const MAX_LINES = 2_000_000;
const TOO_LARGE = `It is over ${MAX_FILE_BYTES / 1e6} MB or ${MAX_LINES / 1e6} million lines. Split it.`;
/** Excel's `sep=;`, and the fence that comes along with text copied from a chat. */
const NOT_DATA = /^(sep=.?|```\w*|)$/i;
const CSV = { relax_column_count: true, relax_quotes: true, ltrim: true, max_record_size: 1e5, info: true };

/** The separator on the most lines wins. In a tie a semicolon beats a comma, which may be a decimal one. */
const score = ({ lines, char_code }: ScoringFunctionInfo): number =>
  lines.filter(Boolean).length + '|,;\t'.indexOf(String.fromCharCode(char_code)) / 10;

function separatorOf(text: string): Options['delimiter'] {
  const parser = parse({ ...CSV, delimiter_auto: { size: 0, preferred: {}, score } });
  // delimiter_auto throws on a quoted cell and on any letter outside ASCII, so it sees only the candidates.
  parser.write(`${text.slice(0, 20_000).replace(/"[^"]*"|[^|,;\t\n]/g, '')}\n`);
  return parser.options.delimiter;
}

/** `="007"` and `'007` are how an export keeps a spreadsheet from dropping the zeros. */
const clean = (cell: string): string =>
  (/[^\s\0\p{Cf}](.*[^\s\0\p{Cf}])?/su.exec(cell)?.[0] ?? '').replace(/^=?"(.*)"$|^'([^']+)$/, '$1$2');

export async function* readRows(bytes: Buffer): AsyncGenerator<Row> {
  if (bytes.length > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
  if (['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF'].includes(bytes.toString('latin1', 0, 4)))
    throw new Error('It is a workbook, an archive or a PDF. Save the codes as CSV, and import that.');
  // The detector is large, so it loads late. Its guess at a legacy encoding could change a code's letters.
  const isUtf16 = /^utf-16/i.test((await import('jschardet')).detect(bytes).encoding ?? '');
  const text = iconv.decode(bytes, isUtf16 ? 'utf-16' : 'utf-8').replace(/\r\n?/g, '\n');
  if (text.split('\n', MAX_LINES + 2).length > MAX_LINES + 1) throw new Error(TOO_LARGE);
  if (/^.{100001}/m.test(text)) throw new Error('It has a line of over 100,000 characters.');
  const parser = parse({ ...CSV, delimiter: separatorOf(text) });
  try {
    for await (const { record, info } of Readable.from(text.match(/[^]{1,4096}/gu) ?? []).pipe(parser)) {
      const cells: string[] = record.map(clean);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 1 || !NOT_DATA.test(cells[0] ?? '')) yield { line: info.lines, cells };
    }
  } catch (cause) {
    throw new Error(`It cannot be read as CSV. ${(cause as Error).message}.`, { cause });
  }
}
