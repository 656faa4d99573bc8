import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { game } from '../../src/games/falling-candy/game.js';
import { entryColumn } from '../../src/games/falling-candy/rules/settings.js';
import { colorsIn, openView, pictureNamed } from '../support/marks.js';
import { runOpener } from '../support/open-run.js';

const VARIABLES = {
  ...{ board: '#000001', boardAlt: '#000002', frame: '#000003' },
  ...{ player: '#000004', points: '#000005', danger: '#000006', particles: ['#000007'] },
};
const WITCH_SKIN = '#ffdfc2';

/** A world whose entry column has so many free rows. */
function worldWith(freeRows) {
  const { world } = runOpener(game.rules)();
  const { verticalGridSize: rows } = world.settings;
  const column = entryColumn(world.settings);
  world.state.stacks[column] = range(rows - freeRows).map((height) => {
    const row = rows - 1 - height;
    return { kind: (height % 2) + 1, column, row, fromRow: row };
  });
  return world;
}

function marksOfClear(options) {
  const world = worldWith(3);
  const view = openView(game, world, options);
  view.marks();
  const matched = world.state.stacks.flat().slice(0, 3);
  Object.assign(world.state, { matched, phase: 'clearing', phaseTicks: 6, phaseLength: 10 });
  view.onEvent({ name: 'clear', candies: matched, combo: 1, points: 30 });
  return view.marks();
}

for (const look of ['playful', 'plain'])
  test(`every variable reaches the ${look} look`, () => {
    const marks = marksOfClear({ look: { look, mascot: false }, variables: VARIABLES });
    for (const color of Object.values(VARIABLES).flat()) assert.ok(colorsIn(marks).has(color), color);
  });

test('a grey brand gets only greys in the plain look, and no sprite tilts', () => {
  const variables = { paper: '#ffffff', ink: '#111111', accent: '#555555' };
  const marks = marksOfClear({ look: { look: 'plain' }, variables });
  for (const color of colorsIn(marks)) assert.match(color, /^(#(..)\2\2|rgba?\((\d+)\D+\3\D+\3\b.*)$/);
  const tilts = marks.filter(({ width }) => width).map(({ isTilted }) => isTilted);
  assert.deepEqual([...new Set(tilts)], [false]);
});

test('the witch stands only in the playful look, `mascot` removes any mascot, and the next pair always shows', () => {
  const seen = (look, mascot, mascotImage) => {
    const world = worldWith(8);
    for (const candy of world.state.next) candy.kind = 3;
    const pictures = { mascotImage, candyThreeImage: pictureNamed('next') };
    const marks = openView(game, world, { look: { look, mascot }, pictures }).marks();
    const above = marks.filter(({ picture, y }) => picture === 'next' && y < 0);
    assert.equal(new Set(above.map(({ y }) => y)).size, 2);
    return colorsIn(marks).has(WITCH_SKIN)
      ? 'witch'
      : marks.find(({ picture }) => picture === 'bear')?.picture;
  };
  const bear = pictureNamed('bear');
  assert.equal(seen('playful', true), 'witch');
  assert.equal(seen('plain', true), undefined);
  for (const look of ['playful', 'plain']) {
    assert.equal(seen(look, true, bear), 'bear');
    assert.equal(seen(look, false, bear), undefined);
    assert.equal(seen(look, false), undefined);
  }
});

test('where no witch can look worried, a heavy line warns of a high pile', () => {
  const hasLine = (freeRows, look) =>
    openView(game, worldWith(freeRows), { look })
      .marks()
      .some(({ path, lineWidth }) => path?.startsWith('M-50 4V200') && lineWidth > 5);
  for (const look of [{ look: 'plain' }, { look: 'playful', mascot: false }])
    assert.deepEqual([hasLine(5, look), hasLine(4, look)], [false, true]);
  assert.equal(hasLine(4, { look: 'playful' }), false);
});
