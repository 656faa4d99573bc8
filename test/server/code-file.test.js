/** What must never reach a winner, and what must never be lost. FUZZ_RUNS makes the last two tests longer. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { readCodeFile } from '../../src/server/domain/code-file/codes.js';

const now = Date.parse('2027-03-03T12:00Z');
const open = (content, options) => readCodeFile(Buffer.from(content), { now, ...options });
const read = async (content, options) => (await open(content, options)).codes;
const CODES = ['AB12CD34', 'EF56GH78'];
const HEADINGS =
  'PIN CODE,PINCODE,SERIALNO,GIFTCARD,CODE1,Column1,BATCH 01,SPRING27,Q1-CODES,EAN13,NUMMER,2027'.split(',');

test('a first value that may be a heading is asked about, and either flag settles it', async () => {
  for (const heading of HEADINGS) {
    const content = [heading, ...CODES].join('\n');
    await assert.rejects(read(content), new RegExp(`--column "${heading}".*--no-header`), heading);
    assert.deepEqual(await read(content, { column: heading }), CODES, heading);
    assert.deepEqual(await read(content, { header: false }), [heading, ...CODES]);
  }
  for (const content of ['PIN CODE\nABC DEFG\nHJK LMNP', 'GIFTCARD\nQWERTZUP\nASDFGHJK', 'SERIAL'])
    await assert.rejects(read(content), /may be a heading/, content);
});

test('a code is not taken for a title or a heading', async () => {
  await assert.rejects(read('SUMMER\nVOUCHER\nWINTER'), /Line 1 looks like a code/);
  await assert.rejects(read('QQ11RR22,first batch\nAB12CD34\nEF56GH78'), /Line 1.*one code on each line/);
  assert.deepEqual(await read('code,type\nSUMMER,voucher\nWINTER,percent'), ['SUMMER', 'WINTER']);
  assert.deepEqual(await read('AB12CD34,coupon\nEF56GH78,coupon'), CODES);
});

test('a row is a total only where it has no code', async () => {
  for (const partner of ['Total', 'Sum', 'Gesamt', 'Total Energies'])
    assert.deepEqual(await read(`partner,code\n${partner},AB12CD34\nShell,EF56GH78`), CODES);
  assert.deepEqual(await read('partner,code\nShell,1001\nTotal,1002\nTotal,2'), ['1001', '1002']);
  assert.deepEqual(await read('code\nTOTAL10\nTOTAL-20\nSUM5'), ['TOTAL10', 'TOTAL-20', 'SUM5']);
  for (const total of [
    'Total,2',
    'Grand total:,2 codes',
    'Summe,"10,00 €"',
    ',TOTAL 25',
    'Count,2',
    'Total,',
  ]) {
    const { codes, otherRows } = await open(`partner,code\nBP,AB12CD34\nShell,EF56GH78\n${total}`);
    assert.deepEqual([codes, otherRows.map(({ line }) => line)], [CODES, [1, 4]], total);
  }
  for (const footer of ['Rows,2', ',Ergebnisse'])
    await assert.rejects(read(`partner,code\nBP,AB12CD34\n${footer}`), /Line 3/);
});

/** Headings, the values of a spent code, and those of a good one. */
const STATUSES = [
  ['Used Count,Usage Limit', '1,1', '0,1'],
  ['usage_count,usage_limit_per_user,usage_limit', '5,1,5', '2,1,5'],
  ['Times Used In Total,Usage Limit Per Code', '1,1', '3,'],
  ['times_redeemed,max_redemptions', '2,2', '1,2'],
  ['Uses per Coupon,Times Used', '1,1', '1,0'],
  ['Usage / Limit', '1 / 1', '4 / ∞'],
  ['Times Used', '1', '0'],
  ['Times Used', '１', '０'],
  ['Uses', '1.0E+00', '0.0E+00'],
  ['Expires', '43861', '47514'],
  ['Used?', 'Yes', 'No'],
  ['isRedeemed', 'TRUE', 'FALSE'],
  ['Redeemed At', '2027-01-05 10:00', ''],
  ['Used by', 'ann@example.com', '-'],
  ['Eingelöst', 'ja', 'nein'],
  ['Status', 'Expired', 'Active'],
  ['Status', 'redeemed', 'not redeemed'],
  ['state', 'disabled', 'CA'],
  ['Enabled', '0', '1'],
  ['Disabled at', '2027-01-05', ''],
  ['Uses left', '0', '10'],
  ['Balance', '$0.00', '$0.50'],
  ['Expired', 'yes', 'no'],
  ['expires_at', '2027-03-01T00:00:00Z', '2027-03-03'],
  ['Expiry date', '31/12/2026', '31.12.2027'],
  ['End', '2026-12-31 23:59:59 -0500', ''],
  ['date_expires', '1700000000', '0000-00-00'],
  ['Valid until', '1 Feb 2027', 'never'],
  ['Notes,Usage instructions', 'used,Online', 'for fans,Online'],
];
for (const [headings, spent, good] of STATUSES) {
  test(`a code is skipped for ${spent} under ${headings}`, async () => {
    const content = `Code,${headings}\nOLD-1,${spent}\nNEW-1,${good}\n`;
    const file = await open(content);
    assert.deepEqual([file.codes, [...file.spent.keys()]], [['NEW-1'], ['OLD-1']]);
    assert.deepEqual(await read(content, { ignoreStatus: true }), ['OLD-1', 'NEW-1']);
  });
}

test('a spent code is skipped with no header, and where another row calls it unused', async () => {
  assert.deepEqual(await read('AB12CD34,used\nEF56GH78,new', { column: '1' }), ['EF56GH78']);
  assert.deepEqual(await read('code,used\nA1,no\nB2,no\ncode,used\nA1,yes'), ['B2']);
});

test('a status or a date that may mean either is asked about', async () => {
  await assert.rejects(read('Code,Status\nA1,sent'), /Line 2: "Status: sent".*--ignore-status/);
  await assert.rejects(read('Code,Expires\nA1,01/06/2027'), /Line 2.*--ignore-status/);
});

test('a file past a limit is refused', async () => {
  await assert.rejects(read('A\n'.repeat(2_000_001)), /2 million lines/);
  await assert.rejects(read(`code\n${','.repeat(100_001)}`), /line of over 100,000/);
});

const FUZZ = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : { seed: 16, numRuns: 100 };

test('any bytes give codes or a message', async () => {
  const pieces = [
    ...',;\t|"\'\n\r =\0\ufeffé😀',
    'code',
    'Total',
    'used',
    'Status',
    'AB12',
    '1',
    '1.5',
    '\n',
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60, size: 'max' });
  const options = fc.record({ column: fc.constantFrom(undefined, '1', '2', 'code'), header: fc.boolean() });
  const property = fc.asyncProperty(fc.oneof(text, fc.uint8Array()), options, (content, given) =>
    read(content, given).then(
      (codes) => codes.forEach((code) => assert.match(code, /^[^\p{C}\ufffd]{1,200}$/u)),
      (error) => assert.match(`${error.name} ${error.message}`, /^Error (It|Its|Line|The column) /),
    ),
  );
  await fc.assert(property, FUZZ);
});

test('a saved file gives exactly its good codes, or a question that a flag settles', async () => {
  const code = fc.stringMatching(/^[A-Z]{2}\d[A-Z\d]{5}$/);
  const partner = fc.constantFrom('Total', 'Café, Bar', 'a;b', 'say "hi"', 'two\nlines', 'voucher', '5,00');
  const files = fc.record({
    rows: fc.uniqueArray(fc.record({ code, partner, used: fc.boolean() }), {
      minLength: 2,
      selector: (row) => row.code,
    }),
    heading: fc.constantFrom(undefined, 'Code', 'Código', ...HEADINGS),
    columns: fc.constantFrom(['code'], ['partner', 'code'], ['code', 'used', 'partner']),
    title: fc.constantFrom([], [['Spring offer, 2027'], []]),
    delimiter: fc.constantFrom(...',;\t|'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    encoding: fc.constantFrom('utf8', 'utf16le'),
    mark: fc.constantFrom('', '\ufeff'),
  });
  const property = fc.asyncProperty(
    files,
    async ({ rows, heading, columns, title, encoding, mark, ...csv }) => {
      const top = heading ? [...title, columns.map((name) => (name === 'code' ? heading : name))] : [];
      const body = rows.map((row) => columns.map((name) => String(row[name])));
      const text = stringify([...top, ...body], { ...csv, quoted_match: /[\n,;]/ });
      const content = Buffer.from(mark + text, encoding);
      const flags = heading
        ? { column: heading }
        : { column: `${columns.indexOf('code') + 1}`, header: false };
      const good = rows
        .filter(({ used }) => !(used && heading && columns.includes('used')))
        .map((row) => row.code);
      const codes = await read(content).catch((error) => {
        assert.match(error.message, /--column|--no-header/);
        return read(content, flags);
      });
      assert.deepEqual(codes, good);
    },
  );
  await fc.assert(property, FUZZ);
});
