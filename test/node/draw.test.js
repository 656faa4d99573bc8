import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hashOfList, picksOf, verifyCertificate } from '../../src/server/domain/draw/certificate.js';
import { keyOf, pickPositions } from '../../src/server/domain/draw/selection.js';

const SOURCES = ['9319', '2 5 12 8 10', '9 18 26 34 41 45'];

test('the example of RFC 3797 is reproduced', () => {
  const key = keyOf(SOURCES);
  assert.equal(key, '9319./2.5.8.10.12./9.18.26.34.41.45./');
  assert.deepEqual(pickPositions(key, 25, 10), [17, 7, 2, 16, 25, 23, 8, 24, 19, 13]);
  assert.equal(keyOf([' 09319 ', '02, 05, 12, 08, 10', SOURCES[2]]), key);
  for (const unclear of ['9,319', '13.6', '-4', '', '2 five'])
    assert.throws(() => keyOf([unclear]), /whole numbers with spaces between/);
});

test('picking every entry gives each one once', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), (number, count) => {
    const picks = pickPositions(keyOf([`${number}`]), count, count);
    assert.deepEqual(
      picks.sort((one, other) => one - other),
      Array.from({ length: count }, (_, index) => index + 1),
    );
  });
  fc.assert(property, { seed: 1 });
});

function certificateWith(entryCount) {
  const entries = Array.from({ length: entryCount }, (_, index) => index.toString(16));
  const key = keyOf(SOURCES);
  return {
    ...{ version: 1, campaign: 'c', draw: 'd', from: '', to: '', source: '', openedAt: '', drawnAt: '' },
    ...{ minScore: 0, winners: 2, reserves: 1, entryCount, entries, key, numbers: SOURCES },
    sha256: hashOfList(entries),
    picks: picksOf(key, entries, 2, 1),
  };
}

test('a changed certificate is refused with the reason', () => {
  const valid = certificateWith(25);
  const swapped = valid.entries.with(0, '1').with(1, '0');
  const doubled = valid.entries.with(0, '1');
  const cases = [
    [{ entries: swapped }, /entries were changed/],
    [{ entries: valid.entries.slice(1) }, /states 25 entries, and lists 24/],
    [{ entries: doubled, sha256: hashOfList(doubled) }, /listed twice/],
    [{ numbers: SOURCES.with(0, '9318') }, /numbers give the key 9318/],
    [{ numbers: ['1'], key: '1./' }, /For pick 1 the numbers give/],
    [
      { picks: valid.picks.with(1, { ...valid.picks[1], entry: 'f' }) },
      /For pick 2 .* entry 7 \(6, a winner\)/,
    ],
    [{ picks: valid.picks.slice(0, 2) }, /For pick 3 .* states nothing/],
    [{ winners: 3, reserves: 0 }, /For pick 3 .* a winner.* a reserve/],
    [{ winners: 25 }, /more picks than can be made/],
    [{ version: 2 }, /not a draw's certificate of version 1/],
  ];
  for (const [changes, reason] of cases)
    assert.throws(() => verifyCertificate({ ...valid, ...changes }), reason);
  const md5 = valid.picks[1].md5;
  assert.throws(
    () => verifyCertificate({ ...valid, picks: valid.picks.with(0, { ...valid.picks[0], md5 }) }),
    /For pick 1 .* by the MD5 990dd0a5692a029a98b5e01aa28f3459/,
  );
  const rehashed = { ...valid, entries: swapped, sha256: hashOfList(swapped) };
  assert.throws(() => verifyCertificate(rehashed, valid.sha256), /not the published entries/);
  assert.equal(verifyCertificate(valid, valid.sha256.toUpperCase()).picks[0].position, 17);
});

test('a certificate of 1,000,000 entries is verified, and can pick from the whole list', () => {
  const certificate = certificateWith(1_000_000);
  assert.equal(verifyCertificate(certificate).entryCount, 1_000_000);
  assert.ok(Math.max(...pickPositions(certificate.key, 1_000_000, 100)) > 900_000);
});
