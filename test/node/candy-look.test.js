/** What Candy Pop and Candy Blast paint with, in each look and under the page's variables. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toHex } from '../../src/browser/color.js';
import { defaultsOf } from '../../src/core/settings.js';
import { largestOnCounter } from '../../src/games/candy-blast/art/counters.js';
import { game as blast } from '../../src/games/candy-blast/game.js';
import { outlineOf } from '../../src/games/candy-pop/art/plain.js';
import { game as pop } from '../../src/games/candy-pop/game.js';
import { shareOfTile } from '../../src/stage/candy/flat-art.js';
import { scaleByArea } from '../../src/stage/item-scale.js';
import { createPalette } from '../../src/stage/palette.js';
import { drawnBlast } from '../support/blast-board.js';
import { rootStandIn } from '../support/canvas.js';
import { drawnPop } from '../support/pop-board.js';

const COFFEE = { paper: '#f4ede1', ink: '#1b1714', accent: '#b5532f' };
const ROLES = {
  board: '#010101',
  boardAlt: '#020202',
  frame: '#030303',
  points: '#040404',
  danger: '#050505',
};
const PACK = { source: 'pack', width: 100, height: 200, readable: true };

/** Every colour and image that any canvas has been given. */
let painted = new Set();
const note = (paint) =>
  void (
    typeof paint === 'string' &&
    painted.add(
      paint.startsWith('rgb(') ? toHex(`rgb(${paint.match(/\d+/g).slice(0, 3).join(', ')})`) : paint,
    )
  );
const withAnyMethod = (known, traps) =>
  new Proxy(known, { get: (target, name) => target[name] ?? (() => {}), ...traps });
const gradient = () => ({ addColorStop: (_, color) => note(color) });
const context = withAnyMethod(
  {
    globalAlpha: 1,
    drawImage: note,
    getTransform: () => ({}),
    measureText: () => ({ width: 0 }),
    createLinearGradient: gradient,
    createRadialGradient: gradient,
  },
  { set: (_, name, value) => !(/Style$/.test(name) && note(value)) },
);
globalThis.Path2D = function () {
  return withAnyMethod({});
};
globalThis.document = { createElement: () => ({ getContext: () => context }) };

/** Each opens a run, and lists inputs that score, then leave a miss or a chain on show while an alarm is on. */
const SCENES = {
  'candy-pop': {
    game: pop,
    open: () =>
      drawnPop(['11234', '23451', '34512', '45123', '51234'], {
        timeLimit: 10,
        bronzeScore: 10,
        missPenalty: 1,
      }),
    inputs: [
      [0, 0],
      [4, 4],
      [4, 4],
    ].map(([column, row]) => ({ type: 'pop', column, row })),
  },
  'candy-blast': {
    game: blast,
    open: () => drawnBlast(['111222345']),
    inputs: [101, 102, 103, 0, 104, 105, 106].map((id) => (id ? { type: 'link', id } : { type: 'release' })),
    beforeFrame: ({ state }) => (state.dangerTicks = 1),
  },
};

function paintsOf({ game, open, inputs, beforeFrame }, look, variables, settings = {}) {
  const run = open();
  const palette = createPalette(game.theme, look, variables);
  const surface = {
    root: rootStandIn(document.createElement),
    bounds: { x: 0, y: 0, width: 400, height: 500 },
    scale: 1,
    pixelRatio: 1,
  };
  const host = withAnyMethod({
    surface,
    palette,
    look: { ...defaultsOf(game.look), renderer: '2d', ...settings },
    reducedMotion: false,
    hasBrandBackdrop: true,
    // As for the element, a bare attribute switches a flag on without giving it a value.
    isGiven: (name) => settings[name] === false,
    pictures: (name) => (settings[name] ? [PACK] : []),
    itemScale: () => 1,
    getOrCreate: (create) => create(host),
    text: String,
    number: String,
  });
  painted = new Set();
  const view = game.createView(run.world, host);
  view.paintBoard(context);
  for (const input of inputs) {
    run.act(input);
    for (let tick = 0; tick < 8; tick++) {
      run.step();
      run.world.viewEvents.forEach(view.onEvent);
      beforeFrame?.(run.world);
      view.draw(context, { time: run.world.tick / 60, delta: 1 / 60, between: 0, frameMs: 16 });
    }
  }
  assert.ok(run.world.score > 0);
  return { paints: painted, palette };
}

for (const [tag, scene] of Object.entries(SCENES)) {
  test(`${tag} in the plain look paints with its palette and nothing else`, () => {
    const { paints, palette } = paintsOf(scene, 'plain', COFFEE);
    const allowed = Object.values(palette).flat();
    assert.deepEqual(
      [...paints].filter((paint) => !allowed.includes(paint)),
      [],
    );
    assert.deepEqual(
      palette.tones.filter((tone) => !paints.has(tone)),
      [],
    );
  });

  for (const look of ['playful', 'plain']) {
    test(`every variable and particle-image reach ${tag} in the ${look} look`, () => {
      const variables = { ...ROLES, particles: ['#060606'] };
      const { paints } = paintsOf(scene, look, variables);
      assert.deepEqual(
        Object.values(variables)
          .flat()
          .filter((color) => !paints.has(color)),
        [],
      );
      assert.ok(paintsOf(scene, look, {}, { particleImage: 'pack.png' }).paints.has('pack'));
    });

    test(`${tag} in the ${look} look has tiles as piece-tiles says, and otherwise if it is plain`, () => {
      const settings = { candyFiveImage: 'pack.png', candyFiveColor: '#070707' };
      const hasTile = (more) =>
        paintsOf(scene, look, { particles: [] }, { ...settings, ...more }).paints.has('#070707');
      assert.deepEqual([{}, { pieceTiles: true }, { pieceTiles: false }].map(hasTile), [
        look === 'plain',
        true,
        false,
      ]);
    });
  }
}

test('on a tile, a tall pack covers about the area of a square one, and neither leaves it', () => {
  const square = { width: 100, height: 100 };
  const shareOf = (picture, setting, isRound) =>
    shareOfTile(scaleByArea(picture, setting), isRound ? largestOnCounter(picture) : undefined);
  for (const isRound of [false, true]) {
    const ratio = shareOf(PACK, 5, isRound) ** 2 / 2 / shareOf(square, 5, isRound) ** 2;
    assert.ok(ratio > 0.75 && ratio <= 1, `the pack has ${ratio} of the area`);
    assert.ok(shareOf(square, 0, isRound) < shareOf(square, 5, isRound));
  }
  assert.ok(shareOf(PACK, 10, false) < 0.98);
  assert.ok(shareOf(square, 10, true) * Math.SQRT2 < 0.98);
});

test('the outline of a group leaves out the edges that its cells share', () => {
  const edges = outlineOf(
    [
      { column: 0, row: 0 },
      { column: 1, row: 0 },
    ],
    10,
  )
    .split('M')
    .slice(1);
  assert.deepEqual(edges.sort(), ['0 0h10', '0 0v10', '0 10h10', '10 0h10', '10 10h10', '20 0v10']);
});
