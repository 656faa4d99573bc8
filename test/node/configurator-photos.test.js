import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8 } from 'fflate';
import { findLogo } from '../../src/configurator/brand/find-logo.js';
import { appearanceOf, lookAlike } from '../../src/configurator/photos/likeness.js';
import { formatProblem } from '../../src/configurator/photos/other-formats.js';
import { contentBox } from '../../src/configurator/photos/pixels.js';
import { removeBackground } from '../../src/configurator/photos/remove-background.js';
import { useOf } from '../../src/configurator/photos/uses.js';
import { CLEAR, disc, paint, pixelAt, rectangle, softShadow } from '../support/pixels.js';

const [WHITE, RED, BLUE] = [
  [255, 255, 255],
  [200, 30, 40],
  [30, 80, 200],
];
const PACK = rectangle(70, 40, 60, 110);
const LABEL = [disc(100, 95, 18), WHITE];
const SHADOW = [softShadow(108, 152, 45, 12), [0, 0, 0]];

const assertBoxNear = (box, expected) =>
  assert.ok(
    Object.keys(expected).every((key) => Math.abs(box[key] - expected[key]) <= 3),
    `${JSON.stringify(box)} is near ${JSON.stringify(expected)}`,
  );

for (const [name, ground, noise] of [
  ['pure white', WHITE, 0],
  ['noisy white', [252, 252, 250], 4],
  ['a studio’s light grey', [240, 240, 242], 2],
])
  test(`a pack on ${name} loses the background and its shadow, and keeps its white label`, () => {
    const cut = removeBackground(paint(ground, [SHADOW, [PACK, RED], LABEL], { noise }), 'product');
    assertBoxNear(contentBox(cut), { x: 70, y: 40, width: 60, height: 110 });
    assert.equal(pixelAt(cut, 100, 95)[3], 255);
    assert.ok(pixelAt(cut, 100, 95)[2] > 245);
    assert.equal(pixelAt(cut, 145, 154)[3], 0);
  });

test('the outline has no white fringe', () => {
  const { data } = removeBackground(paint(WHITE, [[disc(100, 100, 50), RED]], { noise: 3 }), 'product');
  let partial = 0;
  for (let at = 0; at < data.length; at += 4) {
    partial += Number(data[at + 3] > 40 && data[at + 3] < 215);
    // Laid on black, red has little green, and white has much.
    assert.ok((data[at + 1] * data[at + 3]) / 255 < 45, `pixel ${at / 4}`);
  }
  assert.ok(partial > 100, 'the outline stays smooth');
});

test('a white pack on white stays whole, even where its shadow is as light as it is', () => {
  const layers = [SHADOW, [PACK, [238, 238, 238]], [rectangle(70, 60, 60, 20), BLUE]];
  const cut = removeBackground(paint(WHITE, layers, { noise: 1 }), 'product');
  for (let y = 45; y < 146; y += 5)
    for (const x of [75, 100, 125]) assert.equal(pixelAt(cut, x, y)[3], 255, `${x}, ${y}`);
  assert.equal(pixelAt(cut, 30, 95)[3], 0);
});

test('a pack that touches the top and bottom of its photo is cut out', () => {
  const cut = removeBackground(paint(WHITE, [[rectangle(60, 0, 80, 200), RED]]), 'product');
  assert.deepEqual(contentBox(cut), { x: 60, y: 0, width: 80, height: 200 });
});

test('a logo loses the white inside its letters, but a badge keeps its own', () => {
  const letter = (x) => [
    [disc(x, 100, 30), BLUE],
    [disc(x, 100, 20), WHITE],
  ];
  assert.equal(
    pixelAt(removeBackground(paint(WHITE, [...letter(45), ...letter(155)]), 'logo'), 45, 100)[3],
    0,
  );
  const badge = removeBackground(paint(WHITE, [[disc(100, 100, 70), RED], LABEL]), 'logo');
  assert.deepEqual(pixelAt(badge, 100, 95), [...WHITE, 255]);
});

test('a coloured or transparent background, and a blank picture, are left alone', () => {
  for (const pixels of [
    paint(BLUE, [[PACK, RED]]),
    paint(CLEAR, [[PACK, WHITE]]),
    paint(CLEAR, [
      [rectangle(0, 0, 200, 150), WHITE],
      [PACK, RED],
    ]),
    paint(WHITE, [], { noise: 2 }),
  ])
    assert.equal(removeBackground(pixels, 'product'), undefined);
});

test('transparent margins are found, and an empty picture has no box', () => {
  assert.deepEqual(contentBox(paint(CLEAR, [[PACK, WHITE]])), { x: 70, y: 40, width: 60, height: 110 });
  assert.equal(contentBox(paint(CLEAR, [])), undefined);
});

test('a backdrop keeps its background and margins, and a snake’s body its margins', () => {
  assert.deepEqual(useOf('backgroundImage'), { longestSide: 1600, trims: false });
  assert.equal(useOf('bodyImage').trims, false);
  assert.deepEqual(useOf('candyOneImage'), { longestSide: 256, subject: 'product', trims: true });
});

test('pieces look alike only if both colour and shape are close', () => {
  const piece = (shape, color) => appearanceOf(paint(CLEAR, [[shape, color]]));
  const can = rectangle(55, 0, 90, 200);
  assert.equal(lookAlike(piece(can, RED), piece(can, [210, 45, 60])), true);
  assert.equal(lookAlike(piece(can, RED), piece(can, BLUE)), false);
  assert.equal(lookAlike(piece(can, RED), piece(rectangle(0, 60, 200, 80), RED)), false);
});

test('the logo is told from photos by its name, or else by its flat colours', () => {
  const shade = [(x, y) => PACK(x, y) * ((x - 70) / 120), [0, 0, 0]];
  const photo = { name: 'IMG_1.jpg', pixels: paint(WHITE, [SHADOW, [PACK, RED], shade], { noise: 3 }) };
  const logo = {
    name: 'IMG_2.jpg',
    pixels: paint(
      WHITE,
      [
        [disc(60, 100, 30), RED],
        [PACK, BLUE],
      ],
      { noise: 3 },
    ),
  };
  assert.equal(findLogo([photo, logo, photo], false), 1);
  assert.equal(findLogo([photo, photo], false), -1);
  assert.equal(findLogo([photo, logo], true), -1);
  assert.equal(findLogo([logo, { ...photo, name: 'Our Logo.jpg' }], true), 1);
});

test('a picture that browsers cannot show is named by its content, with what to do', () => {
  for (const [head, expected] of [
    ['\0\0\0\x18ftypheic', /is a HEIC photo.*Export it as JPEG/],
    ['II*\0', /TIFF/],
    ['8BPS', /Photoshop/],
    ['%PDF-1.6', /PDF or Illustrator.*SVG or PNG/],
    ['%!PS-Adobe', /EPS/],
    ['Just words', /is not a PNG, JPEG, WebP or SVG/],
  ])
    assert.match(formatProblem(strToU8(head, true)), expected);
});
