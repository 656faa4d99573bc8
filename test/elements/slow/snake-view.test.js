import { expect } from '@open-wc/testing';
import { range, TICK_MS } from '../../../src/core/math.js';
import { openRun } from '../../../src/core/run.js';
import { defaultsOf } from '../../../src/core/settings.js';
import { game } from '../../../src/games/snake-game/game.js';
import { OFFSETS, OPPOSITE } from '../../../src/games/snake-game/rules/grid.js';

const SIZE = 9;
/** Not whole, so that cells do not fall on pixels. */
const SCALE = 41.3;
const TICKS_A_MOVE = 18;
const COLORS = {
  nose: '#ff0000',
  nape: '#800000',
  body: '#00ff00',
  bend: '#0000ff',
  corner: '#000080',
  tip: '#ffff00',
  root: '#808000',
};
const TURNS_TO_FACE = { right: [], up: ['up'], down: ['down'], left: ['up', 'left'] };

/** A square of one colour, with a marked box that shows how it was turned. */
function picture(ground, mark = ground, box = [100, 0, 100, 200]) {
  const source = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
  const context = source.getContext('2d');
  context.fillStyle = COLORS[ground];
  context.fillRect(0, 0, 200, 200);
  context.fillStyle = COLORS[mark];
  context.fillRect(...box);
  return { source, width: 200, height: 200 };
}

const BRAND = {
  headImage: picture('nape', 'nose'),
  bodyImage: picture('body'),
  bodyCornerImage: picture('corner', 'bend', [0, 0, 100, 100]),
  tailImage: picture('root', 'tip'),
};

function play(pictures, snakeStartSize = 5) {
  const run = openRun(game.rules, 'view', {
    ...defaultsOf(game.rules.settings),
    horizontalGridSize: SIZE,
    verticalGridSize: SIZE,
    snakeBaseSpeed: 0,
    foodVisibleProbability: 0,
    snakeStartSize,
  });
  const { state } = run.world;
  const view = game.createView(run.world, {
    surface: { scale: SCALE, pixelRatio: 1 },
    hasBrandBackdrop: true,
    palette: { isPlain: false, given: {} },
    itemScale: () => 1,
    sound() {},
    vibrate() {},
    pictures: (name) => (pictures[name] ? [pictures[name]] : []),
  });
  const side = Math.ceil(SIZE * SCALE);
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  const pixel = (x, y) => [...context.getImageData(x * SCALE, y * SCALE, 1, 1).data];

  function draw(delta) {
    context.reset();
    context.scale(SCALE, SCALE);
    view.draw(context, { time: 0, delta, between: 0, frameMs: 0 });
  }

  function ticks(count) {
    for (let tick = 0; tick < count; tick++) {
      run.step();
      draw(TICK_MS / 1000);
    }
  }

  /** Makes one move for each direction; half a move later the snake is centred on its cells. */
  function go(directions, ticksMore = TICKS_A_MOVE / 2) {
    for (const direction of directions) {
      run.act({ type: `move-${direction}` });
      ticks(TICKS_A_MOVE);
    }
    ticks(ticksMore);
  }

  /** The name of the colour at a cell's centre, moved 0.3 cells in each direction given. */
  function colorAt(cell, ...directions) {
    const along = (axis) => directions.reduce((sum, way) => sum + OFFSETS[way][axis] * 0.3, cell[axis] + 0.5);
    const [red, green, blue, alpha] = pixel(along('x'), along('y'));
    const hex = `#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
    return alpha ? (Object.keys(COLORS).find((name) => COLORS[name] === hex) ?? hex) : 'nothing';
  }

  draw(0);
  return { run, view, context, state, ticks, go, colorAt, pixel };
}

describe('the snake view', () => {
  it('starts centred on its cells, with a head of exactly one cell', () => {
    const { state, colorAt, pixel } = play(BRAND);
    const { x, y } = state.snake[0];
    expect(colorAt(state.snake.at(-1), 'left')).to.equal('tip');
    expect([pixel(x + 0.95, y + 0.5)[3], pixel(x + 1.05, y + 0.5)[3]]).to.eql([255, 0]);
  });

  for (const [direction, turns] of Object.entries(TURNS_TO_FACE)) {
    const back = OPPOSITE[direction];

    it(`turns the head and tail images to go ${direction}`, () => {
      const { state, go, colorAt } = play(BRAND, 3);
      go([...turns, direction, direction, direction]);
      const [head, middle, tail] = state.snake;
      expect([colorAt(head, direction), colorAt(head, back)]).to.eql(['nose', 'nape']);
      expect(colorAt(middle)).to.equal('body');
      expect([colorAt(tail, direction), colorAt(tail, back)]).to.eql(['root', 'tip']);
    });

    for (const exit of OFFSETS[direction].x ? ['up', 'down'] : ['left', 'right']) {
      it(`puts the corner image's bend outside a turn from ${direction} to ${exit}`, () => {
        const { state, go, colorAt } = play(BRAND);
        go([...turns, direction, exit]);
        const corner = state.snake[1];
        expect(colorAt(corner, direction, OPPOSITE[exit])).to.equal('bend');
        expect(colorAt(corner, back, exit)).to.equal('corner');
      });
    }

    for (const [art, pictures] of Object.entries({ brand: BRAND, default: {} })) {
      it(`shows the ${art} head on both sides of a wrapping edge, going ${direction}`, () => {
        const { state, go, colorAt } = play(pictures, 3);
        go(turns, 0);
        let before;
        do {
          before = state.snake[0];
          go([direction], 0);
        } while (Math.abs(state.snake[0].x - before.x + state.snake[0].y - before.y) === 1);
        const sides = [colorAt(before, direction), colorAt(state.snake[0], back)];
        if (art === 'brand') expect(sides).to.eql(['nape', 'nose']);
        else expect(sides).not.to.include('nothing');
        expect(
          colorAt({ x: (before.x + state.snake[0].x) / 2, y: (before.y + state.snake[0].y) / 2 }),
        ).to.equal('nothing');
      });
    }
  }

  it("keeps a brand's face clear of the burst when it eats, and swells it", () => {
    const { state, view, ticks, colorAt, pixel } = play(BRAND);
    const [head] = state.snake;
    const besideHead = () => pixel(head.x + 0.75, head.y - 0.05);
    expect(besideHead()[3]).to.equal(0);
    view.onEvent({ name: 'take', kind: 'food', ...head, points: 0 });
    ticks(1);
    expect([colorAt(head, 'right'), colorAt(head, 'left')]).to.eql(['nose', 'nape']);
    ticks(5);
    expect(besideHead()).to.eql([255, 0, 0, 255]);
  });

  it('lets the body image stand in for a missing corner and tail', () => {
    const { state, go, colorAt } = play({ bodyImage: BRAND.bodyImage });
    go(['up', 'up']);
    const [, , corner, , tail] = state.snake;
    expect([colorAt(corner), colorAt(corner, 'left'), colorAt(corner, 'up')]).to.eql([
      'body',
      'body',
      'body',
    ]);
    expect([colorAt(tail), colorAt(tail, 'left')]).to.eql(['body', 'body']);
  });

  it('leaves no hairline between tiles at any moment of a move', () => {
    const { state, go, ticks, pixel } = play(BRAND);
    go(['right'], 0);
    for (let tick = 0; tick < TICKS_A_MOVE - 1; tick++) {
      ticks(1);
      const { x, y } = state.snake.at(-1);
      const alphas = range(Math.floor(3.4 * SCALE)).map((step) => pixel(x + 0.6 + step / SCALE, y + 0.5)[3]);
      expect(Math.min(...alphas)).to.equal(255);
    }
  });

  it("lets a brand's backdrop show through the lawn", () => {
    const { view, context, pixel } = play({});
    context.fillStyle = '#00f';
    context.fillRect(0, 0, SIZE, SIZE);
    view.paintBoard(context);
    const [, green, blue, alpha] = pixel(4.5, 4.5);
    expect(alpha).to.equal(255);
    expect(blue - green).to.be.within(60, 200);
  });

  it('does not jump when a turn comes late in a move', () => {
    const { run, state, go, ticks, pixel } = play({ headImage: BRAND.headImage });
    go(['right'], TICKS_A_MOVE - 3);
    const { x, y } = state.snake[0];
    run.act({ type: 'move-up' });
    ticks(1);
    expect(pixel(x + 1.2, y + 0.5)).to.eql([255, 0, 0, 255]);
  });
});

describe('the snake controls', () => {
  /** The inputs given by one finger along a path, in cells of 20 CSS pixels. The head is in row 10, going right. */
  function inputsOf(...path) {
    const inputs = [];
    const { world } = openRun(game.rules, 'controls', defaultsOf(game.rules.settings));
    const controls = game.createControls({ world, act: ({ type }) => inputs.push(type) });
    const touch = (phase, [x, y]) => controls.touch({ id: 1, phase, x, y, pixel: 1 / 20, timeMs: 0 });
    path.forEach((point, index) => touch(index ? 'move' : 'down', point));
    touch('up', path.at(-1));
    return inputs;
  }

  it('makes several turns in one touch', () => {
    expect(inputsOf([5, 5], [5, 4], [5, 3], [4, 3], [4, 4])).to.eql(['move-up', 'move-left', 'move-down']);
  });

  it('makes one turn of a slanting swipe', () => {
    expect(inputsOf([5, 5], [5.7, 4.2], [6.5, 3.5], [7.2, 2.7])).to.eql(['move-up']);
  });

  it('turns toward a tap on the board, even a shaky one, and not toward one outside it', () => {
    expect(inputsOf([19, 9])).to.eql(['move-up']);
    expect(inputsOf([2, 15], [2, 14.5])).to.eql(['move-down']);
    expect(inputsOf([2, 21])).to.eql([]);
  });
});
