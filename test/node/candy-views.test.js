import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/core/math.js';
import { createChainLine } from '../../src/games/candy-blast/view/chain.js';
import { createDangerLine } from '../../src/games/candy-blast/view/danger.js';
import { createCaptions } from '../../src/stage/caption.js';
import { createEffects } from '../../src/stage/effects.js';
import { drawnBlast, give } from '../support/blast-board.js';
import { plainHost, textsDrawn } from '../support/canvas.js';

test('new points hurry away those that they would overlap, and leave the rest', () => {
  const effects = createEffects(plainHost(), 20);
  const textsAfter = (seconds) => textsDrawn((context) => effects.draw(context, seconds));
  effects.float({ x: 0, y: 0 }, 'near');
  effects.float({ x: 200, y: 0 }, 'far');
  assert.deepEqual(textsAfter(0.1), ['near', 'far']);
  effects.float({ x: 20, y: 0 }, 'new');
  assert.deepEqual(textsAfter(0.12), ['far', 'new']);
});

test('a caption is painted once, unless its font may still change', () => {
  const host = plainHost();
  const drawCaption = createCaptions(host);
  const copied = new Set();
  const context = { save() {}, restore() {}, transform() {}, drawImage: (canvas) => copied.add(canvas) };
  const paintedAfterTwo = (text) => {
    range(2).forEach((x) => drawCaption(context, text, '#fff', 20, { x, y: 0 }));
    return copied.size;
  };
  assert.deepEqual(['+10', '+10', '+20'].map(paintedAfterTwo), [1, 1, 2]);
  host.surface.font = 'Brand';
  host.surface.root.ownerDocument.fonts.status = 'loading';
  assert.equal(paintedAfterTwo('+10'), 4);
});

test('a chain shows what it is worth once it is long enough, so that gold is not the only cue', () => {
  const run = drawnBlast(['1111']);
  const draw = createChainLine(run.world, plainHost(), { of: (candy) => candy }).drawAbove;
  const shown = [101, 102, 103, 104].map((id) => {
    give(run, id);
    return textsDrawn(draw);
  });
  assert.deepEqual(shown, [[], [], ['30'], ['45']]);
});

test('however often the pile crosses the line, the alarm comes on at most three times a second', () => {
  for (const period of range(59).map((ticks) => ticks + 2)) {
    const { world } = drawnBlast([]);
    const draw = createDangerLine(world, plainHost());
    const shown = range(60).map((tick) => {
      world.state.dangerTicks = tick % period ? 0 : 1;
      return textsDrawn((context) => draw(context, 1 / 60)).length > 0;
    });
    const flashes = shown.filter((isShown, tick) => isShown && !shown[tick - 1]).length;
    assert.ok(flashes >= 1 && flashes <= 3, `${flashes} flashes with a crossing every ${period} ticks`);
  }
});
