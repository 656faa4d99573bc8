import { expect } from '@open-wc/testing';
import { toHex } from '../../../src/browser/color.js';
import { openRun } from '../../../src/core/run.js';
import { defaultsOf } from '../../../src/core/settings.js';
import { game } from '../../../src/games/snake-game/game.js';
import { createPalette } from '../../../src/stage/palette.js';

const [SIZE, SCALE] = [9, 40];
const GIVEN = {
  board: '#000011',
  boardAlt: '#000022',
  frame: '#000033',
  player: '#000044',
  points: '#000055',
  danger: '#000066',
  particles: ['#000077'],
};

function square(color) {
  const source = new OffscreenCanvas(20, 20);
  const context = source.getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 20, 20);
  return { source, width: 20, height: 20 };
}

/** How many opaque pixels of each colour a board with a trap has, just after the snake has eaten. */
function countColors(look, given, { pictures = {}, itemScale = 1 } = {}) {
  const settings = { ...defaultsOf(game.rules.settings), horizontalGridSize: SIZE, verticalGridSize: SIZE };
  const { world } = openRun(game.rules, 'palette', settings);
  const [food] = world.state.items;
  world.state.items = [
    { ...food, x: 1, y: 7 },
    { ...food, kind: 'trap', x: 7, y: 7 },
  ];
  const view = game.createView(world, {
    surface: {
      root: document.body,
      scale: SCALE,
      pixelRatio: 2,
      font: 'sans-serif',
      bounds: { x: -1, y: -1, width: SIZE + 2, height: SIZE + 2 },
    },
    palette: createPalette(game.theme, look, given),
    pictures: (name) => (pictures[name] ? [pictures[name]] : []),
    itemScale: () => itemScale,
    number: String,
    sound() {},
    vibrate() {},
  });
  const side = (SIZE + 2) * SCALE;
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  context.setTransform(SCALE, 0, 0, SCALE, SCALE, SCALE);
  view.paintBoard(context);
  view.onEvent({ name: 'take', kind: 'food', x: 4, y: 4, points: 10 });
  view.draw(context, { time: 0, delta: 0.15, between: 0, frameMs: 0 });

  const pixels = new DataView(context.getImageData(0, 0, side, side).data.buffer);
  const counts = new Map();
  for (let at = 0; at < pixels.byteLength; at += 4)
    counts.set(pixels.getUint32(at), (counts.get(pixels.getUint32(at)) ?? 0) + 1);
  return (color) => counts.get(parseInt(`${toHex(color).slice(1)}ff`, 16)) ?? 0;
}

for (const look of ['playful', 'plain']) {
  describe(`Snake's ${look} look`, () => {
    it('draws each variable of the page', () => {
      const count = countColors(look, GIVEN);
      for (const [role, color] of Object.entries(GIVEN)) expect(count(String(color)), role).to.be.above(20);
    });

    it('draws a particle-image in a burst, unless there are no particles', () => {
      const pictures = { particleImage: square('#000088') };
      expect(countColors(look, {}, { pictures })('#000088')).to.be.above(200);
      expect(countColors(look, { particles: [] }, { pictures })('#000088')).to.equal(0);
    });

    it('scales a brand’s item', () => {
      const area = (itemScale) =>
        countColors(look, {}, { pictures: { foodImage: square('#000099') }, itemScale })('#000099');
      expect(area(1.4) / area(0.7)).to.be.within(3.7, 4.5);
    });
  });
}
