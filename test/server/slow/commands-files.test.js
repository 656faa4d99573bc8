import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { after, describe, test } from 'node:test';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { readCodeFile } from '../../../src/server/domain/code-file/codes.js';
import { csvLine } from '../../../src/server/domain/csv.js';
import { writeCsv } from '../../../src/server/cli/write-csv.js';
import { withProgress } from '../../../src/server/cli/progress.js';

const folder = mkdtempSync(join(tmpdir(), 'arcade-codes-'));
after(() => rmSync(folder, { recursive: true }));

const read = async (content, options) => (await readCodeFile(Buffer.from(content), options)).codes;

describe('a code file', () => {
  const CODES = ['AB12-CD34', '00123456', 'ZX98-YW76'];
  const lines = (write = (code) => code, end = '\n') => CODES.map(write).join(end) + end;
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  const SAME = {
    'no header': lines(),
    'a byte-order mark': `\ufeffCode\r\n${lines(undefined, '\r\n')}`,
    'old Mac line ends': `code\r${lines(undefined, '\r')}`,
    'UTF-16 and tabs': utf16(`\ufeffValue\tDiscount Code\n${lines((code) => `5\t${code}`)}`),
    'big-endian UTF-16': utf16(`\ufeff${lines()}`).swap16(),
    'UTF-16 with no mark': utf16(lines()),
    'Windows-1252': Buffer.from(`Código;Descripción\n${lines((code) => `${code};Caña`)}`, 'latin1'),
    'semicolons and decimal commas': lines((code) => `${code};5,00;1,5`),
    "Excel's separator line": `sep=;\nGutscheincode;Wert\n${lines((code) => `${code};5`)}`,
    'a title': `Spring codes, 2027\n\n${lines()}`,
    'a title that names codes': `Discount codes,\n,\nid,code\n${lines((code, id) => `${id},${code}`)}`,
    'export details': `Exported,2027-01-31\nBy,Shop\n\ncode,value\n${lines((code) => `${code},5`)}`,
    'other columns of codes': `Country code,coupon_code\n${lines((code) => `ES,${code}`)}`,
    'units and totals': `code,value\n,(EUR)\n${lines((code) => `${code},5`)}Total,15\n,\n`,
    'blank rows and padding': lines((code) => ` ${code}\u00a0\u200b`, '\n  \n'),
    'quotes and spaces': `"id", "code"\n${lines((code, id) => `"${id}", "${code}"`)}`,
    'guarded zeros': `AB12-CD34\n="00123456"\n'ZX98-YW76`,
    'two exports joined': 'code\nAB12-CD34\n\ufeffcode\n00123456\nZX98-YW76',
    'row numbers and dates with no header': lines((code, id) => `${id},${code},2027-01-0${id + 1}`),
  };
  for (const [name, content] of Object.entries(SAME)) {
    test(`reads the same with ${name}`, async () => assert.deepEqual(await read(content), CODES));
  }

  const REFUSED = {
    'no content': ['', /holds no codes/],
    'only a header': ['code,value\n', /holds no codes/],
    'an empty column': ['code,value\n,5\n', /"code" holds no codes/],
    'two likely columns': [lines((code) => `${code},X${code}`), /--column.*1 "AB12-CD34", 2 "XAB12-CD34"/],
    'unknown headings': [`Name,Value\n${lines((code) => `${code},5`)}`, /--column.*1 "Name", 2 "Value"/],
    'a doubtful first value': [`Kupony\n${lines()}`, /--column "Kupony".*--no-header/],
    'a code above a heading': [`QQ11-RR22\nVOUCHER\n${lines()}`, /Line 1 looks like a code/],
    'rounded numbers': ['code\n1.23457E+15\n', /Line 2: "1.23457E\+15".*rounded/],
    'a spreadsheet error': [`${lines()}#N/A\n`, /Line 4: "#N\/A"/],
    'a note among the codes': [`${lines()}ask Marketing for more\n`, /Line 4/],
    'two codes on one line': [`code\n${lines()}QQ11,RR22\n`, /Line 5.*one code on each line/],
    'garbled letters': [Buffer.from('code\nCAÑA10\n', 'latin1'), /Line 2.*UTF-8/],
    'an open quote': [`code\n"${lines()}`, /cannot be read as CSV/],
    'a workbook inside': ['PK\x03\x04rest', /Save the codes as CSV/],
  };
  for (const [name, [content, message]] of Object.entries(REFUSED)) {
    test(`is refused with ${name}`, () => assert.rejects(read(content), message));
  }

  test('gives the column that is asked for', async () => {
    const content = `Value,Name\n${lines((code) => `5,${code}`)}`;
    for (const column of ['name', '2']) assert.deepEqual(await read(content, { column }), CODES);
    await assert.rejects(read(content, { column: '3' }), /no column "3"/);
    assert.deepEqual(await read(`Welcome\n${lines()}`, { header: false }), ['Welcome', ...CODES]);
  });

  test('keeps codes that are words or groups', async () => {
    for (const codes of [['SUMMER', 'AUTUMN', 'WINTER20'], ['1234 5678', '0034 5679'], ['ONLY']]) {
      assert.deepEqual(await read(codes.join('\n')), codes);
    }
  });

  test('is read whole across many chunks', async () => {
    const codes = Array.from({ length: 8000 }, (_, index) => `Ñ${`${index}`.padStart(9, '0')}`);
    const content = `code;note\r\n${codes.map((code) => `${code};"a;\r\nb"`).join('\r\n')}`;
    assert.deepEqual(await read(content), codes);
    assert.deepEqual(await read(utf16(content)), codes);
  });
});

describe('exported CSV', () => {
  test('has no cell that begins a formula, whichever separator it is opened with', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n a1') });
    const property = fc.property(fc.array(text, { minLength: 2 }), (cells) => {
      const line = csvLine(cells);
      const [read] = parse(line);
      const withoutGuards = read.map((cell) => cell.replaceAll("'", ''));
      assert.deepEqual(withoutGuards, cells);
      for (const cell of [...read, ...line.split(/[;\t\r\n]/)]) assert.doesNotMatch(cell, /^[ "]*[=+\-@]/);
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  });

  test('leaves numbers and plain text alone', () => {
    assert.equal(csvLine([-5, 'a-b@c.example', '007', null]), '-5,a-b@c.example,007,\r\n');
  });

  test('keeps the earlier file when an export fails', async () => {
    const path = join(mkdtempSync(join(folder, 'out-')), 'leads.csv');
    writeFileSync(path, 'earlier');
    async function* rows() {
      yield ['x'.repeat(100_000)];
      throw new Error('The database went away.');
    }
    await assert.rejects(writeCsv({ headings: ['a'], rows: rows() }, path), /not written.*went away/);
    assert.equal(readFileSync(path, 'utf8'), 'earlier');
    assert.deepEqual(readdirSync(join(path, '..')), ['leads.csv']);
  });
});

test('progress shows on a terminal only, and is wiped at the end', async () => {
  async function shown(isTTY) {
    const written = [];
    const items = withProgress(Readable.from([1, 2]), 'Rows', { isTTY, write: (text) => written.push(text) });
    assert.deepEqual(await Readable.from(items).toArray(), [1, 2]);
    return written;
  }
  const written = await shown(true);
  assert.deepEqual([written[0], written.at(-1)], ['\r\x1b[KRows: 1', '\r\x1b[K']);
  assert.deepEqual(await shown(false), []);
});
