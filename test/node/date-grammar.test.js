/** The page, the configurator and the server read a date with one grammar. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readDate as readOnPage } from '../../src/campaign/flow/dates.js';
import { parseDate } from '../../src/protocol/dates.js';
import { readDate as readOnServer } from '../../src/server/domain/calendar.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { fuzzing } from '../support/fuzzing.js';

const ZONE = (process.env.TZ = 'Europe/Madrid');

const onPage = (text, attribute = 'starts-at') => readOnPage(attribute, text, () => {}) ?? NaN;

test('what either the page or the campaign file took in the first release is taken by both', () => {
  for (const [startsAt, moment] of [
    ['2027/03/01', '2027-02-28T23:00Z'],
    ['“2027/3/1 9:05”', '2027-03-01T08:05Z'],
    ['2027-03-01t09:00 utc', '2027-03-01T09:00Z'],
    ['2027-03-01T09:00-0330', '2027-03-01T12:30Z'],
    ['2027-03-01T09:00+24', '2027-02-28T09:00Z'],
    [' 2027-03-01 ', '2027-02-28T23:00Z'],
    ['2027-03-01T09:00.5', '2027-03-01T08:00Z'],
    ['2027-03-01T09:00:30.2509Z', '2027-03-01T09:00:30.250Z'],
  ]) {
    const campaign = parseCampaign({ name: 'a', game: 'snake-game', timeZone: ZONE, startsAt });
    assert.deepEqual(
      [campaign.startsAt, onPage(startsAt)],
      [Date.parse(moment), Date.parse(moment)],
      startsAt,
    );
  }
});

const digits = (max, width = 2) => fc.nat(max).map((number) => `${number}`.padStart(width, '0'));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));
const optional = (part) => fc.oneof(fc.constant(''), part);
const loose = (max) => fc.oneof(digits(max), digits(max, 1));
const separator = fc.constantFrom('-', '/');
const zone = fc.oneof(
  fc.constantFrom('Z', ' utc'),
  joined(fc.constantFrom('+', '-'), digits(30), optional(joined(optional(fc.constant(':')), digits(70)))),
);
const time = joined(
  fc.constantFrom('T', ' '),
  loose(24),
  ':',
  digits(60),
  optional(joined(':', digits(60))),
  optional(joined('.', digits(9999))),
  optional(zone),
);
const written = joined('20', digits(99), separator, loose(13), separator, loose(32), optional(time));
const damaged = fc
  .tuple(written, fc.integer({ min: 2, max: 30 }), fc.nat(2), fc.string({ unit: 'binary', maxLength: 2 }))
  .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));

test('fuzzing: the page and the server refuse the same text, and read the rest as the same moment', () => {
  let taken = 0;
  const property = fc.property(fc.oneof(written, damaged, fc.string({ unit: 'binary' })), (text) => {
    assert.equal(onPage(text), readOnServer(text, ZONE, 'opening'));
    assert.equal(onPage(text, 'ends-at'), readOnServer(text, ZONE, 'closing'));
    assert.equal(Number.isNaN(onPage(text)), !parseDate(text));
    if (parseDate(text)) taken++;
  });
  fc.assert(property, fuzzing(600));
  assert.ok(taken > 100);
});

test('fuzzing: any moment is read back from its ISO text', () => {
  const moment = fc.date({ min: new Date('1900-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
  const property = fc.property(moment, (date) => {
    assert.equal(onPage(date.toISOString()), date.getTime());
    assert.equal(readOnServer(date.toISOString(), ZONE, 'closing'), date.getTime());
  });
  fc.assert(property, fuzzing(200));
});
