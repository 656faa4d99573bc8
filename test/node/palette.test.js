import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { contrast, mix, toHex, toRgb } from '../../src/browser/color.ts';
import { scaleByArea } from '../../src/stage/item-scale.ts';
import { createPalette } from '../../src/stage/palette.ts';

const OWN = { accent: '#ffcb2e', ink: '#08393f' };
const COFFEE = { paper: '#f4ede1', ink: '#1b1714', accent: '#b5532f' };
const plain = (given) => createPalette(OWN, 'plain', given);
const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 17, numRuns: 100 });

const channel = fc.noBias(fc.nat(255));
const color = fc.tuple(channel, channel, channel).map((rgb) => toHex(`rgb(${rgb.join(', ')})`));
const translucent = fc.oneof(
  color,
  color.map((hex) => `${hex}80`),
  fc.constant('#00000000'),
);
const some = (fields) => fc.record(fields, { requiredKeys: [] });

function assertContrast(colors, grounds, ratio) {
  for (const one of colors)
    for (const ground of grounds) assert.ok(contrast(one, ground) >= ratio, `${one} on ${ground}`);
}

test('contrast is WCAG’s ratio', () => {
  assert.equal(contrast('#000000', '#ffffff').toFixed(1), '21.0');
  assert.equal(contrast('#ffffff', '#767676').toFixed(2), '4.54');
});

test('a translucent colour keeps its alpha, and is mixed by it', () => {
  assert.equal(toHex('rgba(255, 0, 255, 0.5)'), '#ff00ff80');
  assert.equal(toHex('rgb(0, 0, 255)'), '#0000ff');
  assert.equal(mix('#ffffff', '#00000080'), '#7f7f7f');
});

test('plain text reaches 4.5 to 1 and pieces 3 to 1, whatever is given', () => {
  check(some({ paper: translucent, ink: translucent, accent: translucent, board: translucent }), (given) => {
    const { paper, wash, ink, muted, highlight, boardPaper, boardAlt, boardInk, points, ...rest } =
      plain(given);
    assertContrast([ink, muted, highlight], [paper, wash], 4.5);
    assertContrast([boardInk, points], [boardPaper], 4.5);
    assertContrast([...rest.tones, rest.player, rest.danger], [boardPaper, boardAlt], 3);
    rest.tones.forEach((tone, index) => assertContrast([rest.marks[index]], [tone], 4.5));
  });
});

test('ink that is the same as the paper is made readable', () => {
  check(color, (paper) => assertContrast([plain({ paper, ink: paper }).ink], [paper], 4.5));
});

test('plain adds no hue to a brand of greys and blues', () => {
  const blue = fc
    .tuple(channel, channel)
    .map(([a, b]) => toHex(`rgb(${Math.min(a, b)}, ${Math.min(a, b)}, ${Math.max(a, b)})`));
  const brands = some({ paper: blue, ink: blue, accent: blue }).filter(
    (given) => Object.keys(given).length > 0,
  );
  check(brands, (given) => {
    for (const [hex] of JSON.stringify(plain(given)).matchAll(/#\w{6}/g)) {
      const [red, green, blue] = toRgb(hex);
      assert.ok(red === green && blue >= red, hex);
    }
  });
});

test('the five tones are far apart on light paper and on dark, and start with the accent', () => {
  for (const given of [{}, COFFEE, { paper: '#14161c', ink: '#f0ece2', accent: '#d9a441' }]) {
    const { tones, accent } = plain(given);
    assert.equal(tones.length, 5);
    assert.equal(tones[0], accent);
    for (const [index, tone] of tones.entries())
      for (const other of tones.slice(0, index)) {
        const apart = Math.hypot(...toRgb(tone).map((value, at) => value - toRgb(other)[at]));
        assert.ok(apart > 45, `${tone} and ${other}`);
      }
  }
});

test('what the page sets wins in both looks', () => {
  const roles = Object.fromEntries(
    ['board', 'boardAlt', 'frame', 'player', 'points', 'danger'].map((role) => [role, translucent]),
  );
  check(some({ ...roles, particles: fc.array(color, { maxLength: 3 }), radius: fc.nat(30) }), (given) => {
    for (const look of ['playful', 'plain']) {
      const palette = createPalette(OWN, look, { ...COFFEE, ...given });
      for (const [role, value] of Object.entries({ ...COFFEE, ...given }))
        assert.deepEqual(palette[role], value);
    }
  });
});

test('playful leaves what is unset to the game’s own art', () => {
  assert.deepEqual(createPalette(OWN, 'playful', {}), { ...OWN, isPlain: false, given: {} });
});

test('a tall, a wide and a square item cover the same area, which item-scale changes', () => {
  const area = (width, height, setting) =>
    ((scaleByArea({ width, height }, setting) / Math.max(width, height)) ** 2 * width * height).toFixed(2);
  assert.deepEqual([area(50, 50, 5), area(40, 90, 5), area(200, 100, 5)], ['1.00', '1.00', '1.00']);
  assert.deepEqual([area(40, 90, 0), area(40, 90, 10)], ['0.36', '1.96']);
});
