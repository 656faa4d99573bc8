import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, mix } from '../../src/browser/color.js';
import { createRandom } from '../../src/core/random.js';
import { styleColors } from '../../src/element/style-colors.js';
import { createPalette } from '../../src/stage/palette.js';

const OWN = { ink: '#08393f', accent: '#ffcb2e' };
const colorsOf = (look, given, backdrop = given.paper, hasImage = false) =>
  styleColors(createPalette(OWN, look, given), backdrop, hasImage);

/** Runs `check` on seeded brands in both looks. Each has three colours and those that `roles` names. */
function forBrands(roles, check) {
  const random = createRandom(roles.join());
  const color = () =>
    `#${Math.floor(random.next() * 2 ** 24)
      .toString(16)
      .padStart(6, '0')}`;
  for (let count = 0; count < 100; count++) {
    const given = Object.fromEntries(['paper', 'ink', 'accent', ...roles].map((role) => [role, color()]));
    for (const look of ['playful', 'plain']) check(colorsOf(look, given), given, look);
  }
}

const assertContrast = (ratio, text, fill, given) =>
  assert.ok(
    contrast(text, mix(given.paper, fill)) >= ratio,
    `${text} on ${fill}, from ${JSON.stringify(given)}`,
  );

test('text suits the fills that the page has set', () =>
  forBrands(['panel', 'hud', 'plaque'], (colors, given, look) => {
    assert.deepEqual(
      [colors['panel-fill'], colors['hud-fill'], colors.plaque],
      [given.panel, given.hud, given.plaque],
    );
    assertContrast(4.5, colors['panel-text'], given.panel, given);
    assertContrast(4.5, colors.highlight, given.panel, given);
    assertContrast(4.5, colors['hud-text'], given.hud, given);
    assertContrast(4.5, colors.title, given.plaque, given);
    if (look === 'playful') return;
    assertContrast(4.5, colors.muted, given.panel, given);
    assertContrast(4.5, colors.points, given.hud, given);
  }));

test('fills suit the text that the page has set', () =>
  forBrands(['panelText', 'hudText', 'title'], (colors, given) => {
    assert.deepEqual(
      [colors['panel-text'], colors['hud-text'], colors.title],
      [given.panelText, given.hudText, given.title],
    );
    assertContrast(3, given.panelText, colors['panel-fill'], given);
    assertContrast(3, given.hudText, colors['hud-fill'], given);
    assertContrast(3, given.title, colors.plaque || given.ink, given);
  }));

test('a title that clashes with its plaque, or has none, gets an outline', () => {
  for (const look of ['playful', 'plain'])
    for (const plaque of ['#222222', '#00000000']) {
      const colors = colorsOf(look, { title: '#111111', plaque });
      assert.deepEqual([colors.title, colors.plaque], ['#111111', plaque]);
      assert.ok(contrast(colors.title, colors['title-outline']) >= 4.5);
      assert.notEqual(colors['title-outline'], '#0000');
    }
  assert.equal(colorsOf('plain', {})['title-outline'], '#0000');
});

test("the veil is a light backdrop's own colour, and never tints an image in the plain look", () => {
  assert.equal(colorsOf('playful', {}, '#f4ede1').veil, '#f4ede1d0');
  assert.equal(colorsOf('playful', {}, '#102030').veil, '');
  assert.equal(colorsOf('plain', {}, '#f4ede1', true).veil, '#0000');
});
