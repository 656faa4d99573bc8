import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { contrast, toRgb } from '../../src/browser/color.js';
import {
  colorsOf,
  darkensWell,
  distance,
  isColorful,
  lchOf,
  visibility,
} from '../../src/configurator/brand/colors.js';
import { momentOf } from '../../src/configurator/brand/moment.js';
import { CANDIES } from '../../src/configurator/brand/pieces.js';
import {
  applyProposal,
  brandProposals,
  mainColorChoices,
  seasonalProposals,
} from '../../src/configurator/brand/proposals.js';
import { GAMES, newProject, setSetting, setTheme, TAGS } from '../../src/configurator/model/index.js';
import { pathsIn } from '../../src/configurator/model/workspace.js';
import { appearanceOf } from '../../src/configurator/photos/likeness.js';
import { applyGoal } from '../../src/configurator/starters/goals.js';
import { CLEAR, disc, paint, rectangle } from '../support/pixels.js';

const logoIn = (...colors) =>
  colorsOf(
    paint(
      CLEAR,
      colors.map((color, index) => [disc(20 + index * 32, 100, 15), toRgb(color)]),
    ),
  );

function photoIn(color, index) {
  const pixels = paint(CLEAR, [[rectangle(50, 0, 100, 200), toRgb(color)]]);
  return { path: `dropped/pack-${index}.png`, ...colorsOf(pixels), appearance: appearanceOf(pixels) };
}

const PHOTOS = ['#e0312f', '#2f9e57', '#f59e1b'].map(photoIn);
const allOf = (brand) => [...brandProposals(brand), ...seasonalProposals(brand)];
const byId = (brand) => Object.fromEntries(allOf(brand).map((proposal) => [proposal.id, proposal]));

test('the accent is the logo’s own colour exactly, and the ink its dark one', () => {
  const { playful, 'plain-light': plain } = byId({
    logo: logoIn('#14284b', '#14284b', '#e4572e'),
    photos: [],
  });
  assert.equal(playful.theme['--game-accent'], '#e4572e');
  assert.deepEqual([plain.theme['--game-accent'], plain.theme['--game-ink']], ['#e4572e', '#14284b']);
});

test('a black or a white logo takes a colour from the products, and is reversed only where it would vanish', () => {
  const changes = (color) =>
    allOf({ logo: logoIn(color), photos: PHOTOS }).map(
      ({ id, logoChange }) => `${id} ${logoChange?.kind ?? 'as is'}`,
    );
  assert.deepEqual(changes('#000000'), [
    'playful plate',
    'plain-light as is',
    'plain-dark recolor',
    'winter plate',
    'halloween plate',
  ]);
  assert.deepEqual(changes('#ffffff'), [
    'playful plate',
    'plain-dark as is',
    'plain-light recolor',
    'winter plate',
    'halloween plate',
  ]);
  assert.equal(byId({ logo: logoIn('#000000'), photos: PHOTOS }).playful.theme['--game-accent'], '#e0312f');
});

test('black is on offer for a logo with no colour, and gives a plain look with none', () => {
  const brand = { logo: logoIn('#000000'), photos: PHOTOS };
  const color = mainColorChoices(brand).at(-1);
  const { theme } = byId({ ...brand, color })['plain-light'];
  for (const value of Object.values(theme)) assert.equal(isColorful(value), false, value);
  assert.equal(mainColorChoices({ ...brand, logo: logoIn('#0a7d4f') }).includes(color), false);
});

test('with few photos, no built-in sweet is left, and each shape has a colour of its own', () => {
  for (const count of [1, 2, 3]) {
    const { pieces, files } = byId({ logo: logoIn('#5b2a86'), photos: PHOTOS.slice(0, count) }).playful;
    const settings = pieces['candy-pop'];
    const images = CANDIES.map((candy) => settings[`${candy}Image`]);
    assert.equal(new Set(images).size, CANDIES.length);
    const saved = pathsIn({ project: newProject(), drafts: {}, backups: [], brand: { photos: [], pieces } });
    for (const image of images.slice(count))
      assert.ok(files.some(({ path }) => path === image) && saved.includes(image), image);
    const colors = CANDIES.map((candy) => settings[`${candy}Color`]);
    assert.equal(colors[count], '#5b2a86');
    for (const [index, color] of colors.entries())
      for (const other of colors.slice(0, index))
        assert.ok(distance(color, other) >= 0.13, `${color} ${other}`);
  }
});

test('a logo of many colours is never recoloured, and goes on a plate on dark paper', () => {
  const proposals = byId({ logo: logoIn('#e8283c', '#1f7ae0', '#2fae4f', '#222222'), photos: [] });
  assert.equal(proposals['plain-light'].logoChange, undefined);
  assert.deepEqual(proposals['plain-dark'].logoChange, { kind: 'plate', color: '#ffffff' });
});

test('with a logo of any one colour, the logo shows, text is readable, and every value is valid', () => {
  const color = fc.integer({ min: 0, max: 0xffffff }).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(color, fc.constantFrom(...TAGS), (color, tag) => {
      const swatches = [{ color, share: 1 }];
      for (const proposal of allOf({ logo: { swatches, outline: swatches }, photos: PHOTOS })) {
        const { theme, ground, logoChange, id } = proposal;
        const shown = logoChange?.kind === 'recolor' ? [{ color: logoChange.color, share: 1 }] : swatches;
        assert.equal(visibility(shown, logoChange?.kind === 'plate' ? logoChange.color : ground), 1, id);
        if (theme['--game-ink'])
          assert.ok(contrast(theme['--game-ink'], theme['--game-paper'] ?? '#fffdf8') >= 7, id);
        assert.deepEqual(applyProposal(newProject(tag), proposal).notes, []);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('packs that look alike get tiles of clearly different colours', () => {
  const photos = ['#e0312f', '#d92b3a', '#e5382c'].map(photoIn);
  const pieces = byId({ photos }).playful.pieces['candy-pop'];
  assert.equal(pieces.pieceTiles, true);
  const [one, two, three] = [pieces.candyOneColor, pieces.candyTwoColor, pieces.candyThreeColor];
  assert.ok(Math.min(distance(one, two), distance(two, three), distance(one, three)) >= 0.13);
  assert.equal(byId({ photos: PHOTOS }).playful.pieces['candy-pop'].pieceTiles, undefined);
});

test('a pale yellow pack and a yellow brand get no brown tile or shape', () => {
  const photos = ['#ffd23c', '#e0312f'].map(photoIn);
  for (const { id, pieces } of allOf({ logo: logoIn('#ffc42e'), photos }))
    for (const color of CANDIES.flatMap((candy) => pieces['candy-pop'][`${candy}Color`] ?? []))
      assert.ok(lchOf(color).l > 0.7 || darkensWell(color), `${id}: ${color}`);
});

test('a black brand gets one dark shape, and no tile has the colour of another pack', () => {
  const photos = ['#d62828', '#1d6fd1', '#ffd23c'].map(photoIn);
  const proposals = byId({ logo: logoIn('#000000'), photos, color: '#17171a' });
  const { candyFourColor, candyFiveColor } = proposals.playful.pieces['candy-pop'];
  assert.equal([candyFourColor, candyFiveColor].filter((color) => lchOf(color).l < 0.45).length, 1);
  const tile = proposals['plain-light'].pieces['candy-pop'].candyThreeColor;
  assert.ok(distance(tile, '#d62828') >= 0.13 && distance(tile, '#1d6fd1') >= 0.13, tile);
});

test('a proposal keeps rules, texts and font, leaves nothing of the one before, and composes with a goal', () => {
  const { playful, winter } = byId({ logo: logoIn('#0a7d4f'), photos: PHOTOS });
  const take = (project, proposal) => applyProposal(project, proposal).project;
  for (const tag of TAGS) {
    const titled = setSetting(newProject(tag), 'textTitle', 'Ours').project;
    const start = applyGoal(setTheme(titled, '--game-font', 'Georgia').project, 'coupon').project;
    const branded = take(start, playful);
    assert.deepEqual([branded.settings.textTitle, branded.theme['--game-font']], ['Ours', 'Georgia']);
    assert.match(JSON.stringify(branded.settings), /dropped\/pack-/);
    for (const name of Object.keys(GAMES[tag].rules.settings))
      assert.equal(branded.settings[name], start.settings[name]);
    assert.deepEqual(take(branded, winter), take(start, winter));
    assert.deepEqual(applyGoal(branded, 'emails').project, take(applyGoal(start, 'emails').project, playful));
  }
});

test('the moment of a picture is in the middle of a run, however short', () => {
  for (const tag of TAGS)
    for (const seconds of [5, 60]) {
      const { replay, tick } = momentOf(setSetting(newProject(tag), 'maxSeconds', seconds).project);
      assert.ok(tick > 0 && tick < replay.ticks, `${tag}: ${tick} of ${replay.ticks}`);
    }
});
