import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startCandyGame } from '../../support/stage.js';

const SECONDS = 14;

/** A started game of two kinds, with a pair in play. */
async function startGame(t, options, more = 'seed="fudge"') {
  const attributes = `${more} candy-kinds="2" max-seconds="${SECONDS}"`;
  const host = await startCandyGame(t, 'falling-candy', attributes, { height: 640, ...options });
  const { page, boxOf } = host;
  const count = async (name) => (await host.events(name)).length;
  /** The pair, once this long has passed. */
  const pairAfter = async (ms) => {
    await host.settle();
    await host.advance(ms, 10);
    return page.evaluate('game.snapshot().pair');
  };
  const nextPair = async () => {
    for (let wait = 0; wait < 20; wait++) if (await pairAfter(200)) return;
    assert.fail('No pair came.');
  };
  await nextPair();

  const at = (column, row) => host.onBoard(column / 6, row / 12);
  const session = await page.createCDPSession();
  /** A stroke that lasts a tenth of a second by its own time stamps, however slow the machine. */
  async function swipe(from, to) {
    const began = Date.now() / 1000;
    const touch = (type, after, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        timestamp: began + after,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch('touchStart', 0, at(...from));
    await touch('touchMove', 0.09, at(...to));
    await touch('touchEnd', 0.1);
  }

  async function buttonAt(command) {
    const { x, y, width, height } = await boxOf(`[value=${command}]`);
    assert.ok(width >= 44 && height >= 44);
    return [x + width / 2, y + height / 2];
  }

  /** Tries each move, then drops pairs side by side until a line clears, and lets the time run out. */
  async function playThrough({ left, right, rotate, drop }) {
    const columnsAfter = async (move) => {
      await move();
      return (await pairAfter(200)).map(({ column }) => column);
    };
    assert.deepEqual(await columnsAfter(left), [1, 1]);
    assert.deepEqual(await columnsAfter(right), [2, 2]);
    assert.equal(new Set(await columnsAfter(rotate)).size, 2);
    for (let pairs = 1; !(await count('CandiesCleared')); pairs++) {
      await drop();
      await pairAfter(400);
      if (pairs === 1) await host.leaveRenderer();
      await nextPair();
      assert.equal(await count('PairLanded'), pairs);
    }
    const { reason, score } = await host.runOut(SECONDS * 1000);
    const points = (await host.events('CandiesCleared')).reduce((sum, { detail }) => sum + detail.points, 0);
    assert.deepEqual([reason, score], ['time', points]);
  }
  return { page, at, swipe, buttonAt, count, pairAfter, nextPair, playThrough };
}

for (const renderer of ['2d', '3d', '3d-physical']) {
  test(`swipes move, a tap turns and a flick drops, in ${renderer}`, async (t) => {
    const { page, at, swipe, playThrough } = await startGame(t, { renderer });
    await playThrough({
      left: () => swipe([3, 6], [2, 6]),
      right: () => swipe([3, 6], [4, 6]),
      rotate: () => page.touchscreen.tap(...at(3, 6)),
      drop: () => swipe([3, 4], [3.5, 7]),
    });
  });
}

test('single taps on the buttons are enough', async (t) => {
  const { page, buttonAt, pairAfter, playThrough } = await startGame(t);
  const tap = async (command) => page.touchscreen.tap(...(await buttonAt(command)));
  await playThrough({
    left: () => tap('move-left'),
    right: () => tap('move-right'),
    rotate: () => tap('rotate'),
    async drop() {
      const down = await buttonAt('soft-drop');
      do await page.touchscreen.tap(...down);
      while (await pairAfter(100));
    },
  });
});

test('the keyboard alone is enough', async (t) => {
  const { page, playThrough } = await startGame(t, { phone: false });
  const key = (name) => () => page.keyboard.press(name);
  await playThrough({
    left: key('ArrowLeft'),
    right: key('ArrowRight'),
    rotate: key('ArrowUp'),
    drop: key('Space'),
  });
});

test('with boosters, keys set one off and single taps another', async (t) => {
  // Dropped where they enter, this seed's third and fifth pairs each set off a booster.
  const { page, buttonAt, pairAfter, nextPair, count } = await startGame(t, {}, 'seed="stripe-208" boosters');
  for (let pairs = 0; pairs < 4; pairs++) {
    await page.keyboard.press('Space');
    await pairAfter(100);
    await nextPair();
  }
  assert.equal(await count('BoosterUsed'), 1);
  const down = await buttonAt('soft-drop');
  do await page.touchscreen.tap(...down);
  while (await pairAfter(100));
  await pairAfter(500);
  assert.equal(await count('BoosterUsed'), 2);
});

test("a held key repeats on ticks and not on the keyboard's repeat, and Space never does", async (t) => {
  const { page, pairAfter, count } = await startGame(t, { phone: false });
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
  assert.equal((await pairAfter(100))[0].column, 3);
  assert.equal((await pairAfter(400))[0].column, 5);
  await page.keyboard.up('ArrowRight');
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('Space');
    await pairAfter(600);
  }
  assert.equal(await count('PairLanded'), 1);
});

test('dragging down and holding drops one pair, and the same finger leaves the next alone', async (t) => {
  const { page, at, pairAfter, nextPair, count } = await startGame(t);
  await page.touchscreen.touchStart(...at(3, 1));
  await page.touchscreen.touchMove(...at(3, 3));
  await pairAfter(700);
  assert.equal(await count('PairLanded'), 1);
  await nextPair();
  await page.touchscreen.touchMove(...at(3, 11));
  await pairAfter(600);
  await page.touchscreen.touchEnd();
  assert.ok((await pairAfter(200)).every(({ row }) => row < 4));
  assert.equal(await count('PairLanded'), 1);
});

test('a held Down button lowers one pair, and not the next', async (t) => {
  const { page, buttonAt, pairAfter, count } = await startGame(t);
  await page.touchscreen.touchStart(...(await buttonAt('soft-drop')));
  await pairAfter(4000);
  assert.equal(await count('PairLanded'), 1);
});
