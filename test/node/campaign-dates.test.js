import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDate } from '../../src/campaign/flow/dates.js';

process.env.TZ = 'Europe/Madrid';

test('a date is read in its own offset, or else in local time', () => {
  for (const [text, moment] of [
    ['2027-03-01', '2027-02-28T23:00Z'],
    ['“2027/3/1 9:05”', '2027-03-01T08:05Z'],
    ['2027-07-01T09:00', '2027-07-01T07:00Z'],
    ['2027-03-01T09:00:30.000Z', '2027-03-01T09:00:30Z'],
    ['2027-03-01 09:00 utc', '2027-03-01T09:00Z'],
    ['2027-03-01T09:00+05:30', '2027-03-01T03:30Z'],
    ['2027-03-01T09:00-0330', '2027-03-01T12:30Z'],
    ['2028-02-29T00:00-08', '2028-02-29T08:00Z'],
  ])
    assert.equal(readDate('starts-at', text, assert.fail), Date.parse(moment), text);
  assert.equal(readDate('starts-at', '', assert.fail), undefined);
});

test('a closing date alone includes its whole day, also when the clocks change', () => {
  assert.equal(readDate('ends-at', '2027-03-28', assert.fail), Date.parse('2027-03-28T22:00Z'));
  assert.equal(readDate('ends-at', '2027-12-31', assert.fail), Date.parse('2027-12-31T23:00Z'));
  assert.equal(readDate('ends-at', '2027-03-01T00:00', assert.fail), Date.parse('2027-02-28T23:00Z'));
});

test('an ambiguous or impossible date is ignored, with one warning', () => {
  const ambiguous = ['01/02/2027', '1.2.27'];
  const impossible = [
    'soon',
    '2027',
    '2027-02-29',
    '2027-13-01',
    '2027-03-00',
    '2027-03-01T25:00',
    '2027-03-01T09:60',
  ];
  for (const text of [...ambiguous, ...impossible]) {
    const warnings = [];
    assert.equal(
      readDate('ends-at', text, (message, attribute) => warnings.push({ message, attribute })),
      undefined,
      text,
    );
    assert.deepEqual(
      warnings.map(({ attribute, message }) => [attribute, message.split(',')[0]]),
      [['ends-at', `ends-at="${text}" is not a date like 2027-03-01`]],
    );
  }
});
