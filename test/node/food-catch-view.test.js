import assert from 'node:assert/strict';
import { test } from 'node:test';
import { game } from '../../src/games/food-catch/game.js';
import { DANGER } from '../../src/games/food-catch/art/pieces.js';
import { SKIN } from '../../src/games/food-catch/art/octopus.js';
import { MAX_X, MIN_X, WIDTH } from '../../src/games/food-catch/rules/state.js';
import { BLEED } from '../../src/stage/sprite.js';
import { colorsIn, openView, pictureNamed } from '../support/marks.js';
import { runOpener } from '../support/open-run.js';

const VARIABLES = {
  ...{ board: '#000001', boardAlt: '#000002', frame: '#000003' },
  ...{ player: '#000004', points: '#000005', danger: '#000006', particles: ['#000007'] },
};
const itemOf = (kind, x = 100) => ({ id: 1, kind, x, y: 200, previousY: 200, variant: 0 });

function openWith(items, options) {
  const { world } = runOpener(game.rules)();
  world.state.items = items;
  return openView(game, world, options);
}

function marksOfCatches(options) {
  const view = openWith(
    ['food', 'trash', 'bonus', 'prize-one'].map((kind) => itemOf(kind)),
    options,
  );
  const calm = view.marks();
  view.onEvent({ name: 'catch', item: itemOf('food'), points: 10, praise: 0 });
  view.onEvent({ name: 'catch', item: itemOf('trash'), points: 0, praise: 0 });
  return [...calm, ...view.marks()];
}

for (const look of ['playful', 'plain']) {
  test(`every variable reaches the ${look} look, and the octopus's pink and the trash's red are gone`, () => {
    const colors = colorsIn(marksOfCatches({ look: { look }, variables: VARIABLES }));
    for (const color of Object.values(VARIABLES).flat()) assert.ok(colors.has(color), color);
    for (const color of [SKIN[1], DANGER]) assert.ok(!colors.has(color), color);
  });

  test(`item-scale sizes a brand's food and prizes in the ${look} look, and not its catcher`, () => {
    const pictures = {
      foodImage: pictureNamed('food'),
      prizeOneImage: pictureNamed('prize'),
      playerImage: pictureNamed('cup'),
    };
    const widthOf = (name, itemScale) =>
      openWith([itemOf('food'), itemOf('prize-one')], { look: { look, itemScale }, pictures })
        .marks()
        .find(({ picture }) => picture === name).width;
    const growth = (name) => (widthOf(name, 10) / widthOf(name, 5)).toFixed(2);
    assert.deepEqual(['food', 'prize', 'cup'].map(growth), ['1.40', '1.40', '1.00']);
  });
}

test('a grey brand gets only greys in the plain look, and no sprite tilts', () => {
  const variables = { paper: '#ffffff', ink: '#111111', accent: '#555555' };
  const marks = marksOfCatches({ look: { look: 'plain' }, variables });
  for (const color of colorsIn(marks)) assert.match(color, /^#(..)\1\1$/);
  const tilts = marks.filter(({ width }) => width).map(({ isTilted }) => isTilted);
  assert.deepEqual([...new Set(tilts)], [false]);
});

test("the mark of a brand's trash is beside the picture and inside the field, at any size and place", () => {
  for (const x of [MIN_X, WIDTH / 2, MAX_X])
    for (const itemScale of [0, 5, 10]) {
      const marks = openWith([itemOf('trash', x)], {
        look: { look: 'plain', itemScale },
        variables: VARIABLES,
        pictures: { trashImage: pictureNamed('trash') },
      }).marks();
      const picture = marks.find((mark) => mark.picture);
      const cross = marks.find(({ colors }) => colors.includes(VARIABLES.danger));
      const [pictureRadius, crossRadius] = [picture, cross].map(({ width }) => width / BLEED / 2);
      assert.ok(Math.abs(cross.x - x) >= pictureRadius + crossRadius, `covered at ${x}`);
      assert.ok(cross.x > crossRadius && cross.x < WIDTH - crossRadius, `outside at ${x}`);
    }
});

test("a plain board leaves a brand's background image in sight, unless the page colours the board", () => {
  const boardOf = (variables) =>
    openWith([], {
      look: { look: 'plain' },
      variables,
      pictures: { backgroundImage: pictureNamed('photo') },
    }).marks()[0].colors;
  assert.deepEqual(boardOf({}), ['#00000000']);
  assert.deepEqual(boardOf({ board: '#123456' }), ['#123456']);
});
