import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findChain } from '../../../src/games/candy-blast/rules/chains.ts';
import { startCandyGame } from '../../support/stage.js';

const idsOf = (candies) => candies.map(({ id }) => id);

/** A started game of two colours, with a chain of four to play. */
async function startGame(t, options) {
  const attributes = 'seed="jam" candy-kinds="2" spawn-speed="0" max-seconds="5"';
  const host = await startCandyGame(t, 'candy-blast', attributes, options);
  const snapshot = () => host.page.evaluate('game.snapshot()');
  const { candies } = await snapshot();
  /** The chain once the rules have caught up. */
  const linked = async () => {
    await host.settle();
    await host.advance(300, 10);
    return (await snapshot()).chain;
  };
  return {
    ...host,
    candies,
    linked,
    chain: findChain(candies, 4),
    at: ({ x, y }) => host.onBoard(x / 270, y / 480),
    async assertBlasted(chain, points) {
      assert.deepEqual(await linked(), []);
      const cleared = await host.events('CandiesCleared');
      assert.deepEqual(
        cleared.map(({ detail }) => [detail.count, detail.kind, detail.points]),
        [[chain.length, chain[0].kind, points]],
      );
      assert.ok(!idsOf((await snapshot()).candies).some((id) => idsOf(chain).includes(id)));
      await host.leaveRenderer();
      const { reason, score } = await host.runOut(5000);
      assert.deepEqual([reason, score], ['time', points]);
    },
  };
}

for (const renderer of ['2d', '3d', '3d-physical']) {
  test(`a finger drags a chain, takes a link back, and blasts the rest, in ${renderer}`, async (t) => {
    const { page, chain, at, linked, assertBlasted } = await startGame(t, { renderer });
    await page.touchscreen.touchStart(...at(chain[0]));
    for (const candy of chain.slice(1)) await page.touchscreen.touchMove(...at(candy));
    assert.deepEqual(await linked(), idsOf(chain));
    await page.touchscreen.touchMove(...at(chain[2]));
    assert.deepEqual(await linked(), idsOf(chain.slice(0, 3)));
    await page.touchscreen.touchEnd();
    await assertBlasted(chain.slice(0, 3), 30);
  });
}

test('a flick of the mouse, over before the next tick, links the candy that it jumped', async (t) => {
  const { page, candies, at, assertBlasted } = await startGame(t, { phone: false });
  const row = candies.filter(({ y, radius }) => y + radius > 478).sort((one, other) => one.x - other.x);
  const chain = row.map((_, index) => findChain(row.slice(index, index + 3), 3)).find(Boolean);
  await page.mouse.move(...at(chain[0]));
  await page.mouse.down();
  await page.mouse.move(...at(chain[2]));
  await page.mouse.up();
  await assertBlasted(chain, 30);
});

test('a second finger is ignored, and a cancelled touch drops the chain', async (t) => {
  const { page, chain, at, linked, events } = await startGame(t);
  const session = await page.createCDPSession();
  const point = (candy, id) => ({ x: at(candy)[0], y: at(candy)[1], id });
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', point(chain[0], 1));
  for (const candy of chain.slice(1, 3)) await touch('touchMove', point(candy, 1));
  await touch('touchStart', point(chain[2], 1), point(chain[3], 2));
  await touch('touchEnd', point(chain[3], 2));
  assert.deepEqual(await linked(), idsOf(chain.slice(0, 3)));
  await touch('touchCancel');
  assert.deepEqual(await linked(), []);
  assert.deepEqual(await events('CandiesCleared'), []);
});

test('a pause in mid-drag drops the chain', async (t) => {
  const { page, chain, at, linked } = await startGame(t);
  await page.touchscreen.touchStart(...at(chain[0]));
  await page.touchscreen.touchMove(...at(chain[1]));
  assert.deepEqual(await linked(), idsOf(chain.slice(0, 2)));
  await page.evaluate('game.pause()');
  await page.touchscreen.touchEnd();
  await page.evaluate('game.start()');
  assert.deepEqual(await linked(), []);
});

test('taps alone link one by one, and the last again blasts', async (t) => {
  const { page, chain, at, linked, assertBlasted } = await startGame(t);
  for (const candy of chain) await page.touchscreen.tap(...at(candy));
  assert.deepEqual(await linked(), idsOf(chain));
  await page.touchscreen.tap(...at(chain[3]));
  await assertBlasted(chain, 45);
});

test('with boosters, a tap lights one bomb and the keyboard another', async (t) => {
  const attributes = 'seed="jam" candy-kinds="2" spawn-speed="0" boosters';
  const { page, onBoard, settle, advance, events } = await startCandyGame(t, 'candy-blast', attributes);
  const boardAfter = async (ms) => {
    await settle();
    await advance(ms, 10);
    return page.evaluate('game.snapshot()');
  };
  async function earnBomb() {
    const ids = idsOf(findChain((await boardAfter(0)).candies, 6));
    await page.evaluate((ids) => {
      const game = document.getElementById('game');
      for (const id of ids) game.act({ type: 'link', id });
      game.act({ type: 'release' });
    }, ids);
    return (await boardAfter(1000)).boardBoosters[0];
  }
  const bombsUsed = async () =>
    (await events('BoosterUsed')).filter(({ detail }) => detail.booster === 'bomb').length;

  const first = await earnBomb();
  await page.touchscreen.tap(...onBoard(first.x / 270, first.y / 480));
  await boardAfter(2000);
  assert.equal(await bombsUsed(), 1);

  await earnBomb();
  // Space links the candy under the cursor, which shows where the cursor is. On the bomb it links nothing.
  for (let step = 0; step < 12; step++) {
    await page.keyboard.press('Space');
    const { chain, candies, boardBoosters } = await boardAfter(100);
    if (boardBoosters[0].lit) break;
    const cursor = candies.find(({ id }) => id === chain.at(-1));
    const [across, down] = [boardBoosters[0].x - cursor.x, boardBoosters[0].y - cursor.y];
    const [sideways, upright] = [across < 0 ? 'ArrowLeft' : 'ArrowRight', down < 0 ? 'ArrowUp' : 'ArrowDown'];
    await page.keyboard.press('Space');
    await page.keyboard.press(Math.abs(across) > Math.abs(down) ? sideways : upright);
  }
  await boardAfter(500);
  assert.equal(await bombsUsed(), 2);
});

test('the keyboard alone moves, links, takes back and blasts', async (t) => {
  const { page, candies, linked, assertBlasted } = await startGame(t, { phone: false });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // Along the floor from the left, a candy of another colour starts the chain afresh.
  await press(...Array(6).fill('ArrowLeft'), ...Array(6).fill('ArrowDown'), 'Space');
  let ids = await linked();
  for (let step = 0; step < 7 && ids.length < 3; step++) {
    await press('ArrowRight', 'Space');
    ids = await linked();
  }
  await press('Space');
  assert.deepEqual(await linked(), ids.slice(0, 2));
  await press('Space', 'Enter');
  await assertBlasted(
    ids.map((id) => candies.find((candy) => candy.id === id)),
    30,
  );
});
