import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';

const START_X = 135;
const PLAYER_Y = 420;

/** A started game on a page that could scroll, with the page's own two buttons. */
async function startGame(t, { attributes = '', phone = true, files } = {}) {
  const html = (cdn) => `
    <script src="${cdn}/food-catch.js"></script>
    <food-catch id="game" style="height: 600px" seed="reef" item-mix="even" lives="2" ${attributes}></food-catch>
    <button type="button" id="left" commandfor="game" command="--move-left">Left</button>
    <button type="button" id="right" commandfor="game" command="--move-right">Right</button>
    <div style="height: 200vh"></div>`;
  const host = await openPage(t, html, { phone, files, clock: true, viewport: { deviceScaleFactor: 1 } });
  const { page } = host;
  await host.ready();
  await page.focus('#game >>> [part~=main-button]');
  await page.keyboard.press('Enter');
  await host.fired('GameStarted');

  const board = await (await page.$('#game >>> [part~=board]')).boundingBox();
  const at = (x) => [board.x + (x * board.width) / 270, board.y + board.height * 0.7];
  const after = async (ms) => {
    await host.settle();
    await host.advance(ms, 20);
    return page.evaluate('game.snapshot()');
  };
  const xAfter = async (ms) => (await after(ms)).player.x;
  /** Which way the player is moving, once any tap's step is over. */
  const heading = async () => {
    const before = await xAfter(150);
    return Math.sign((await xAfter(50)) - before);
  };
  await after(700);

  /** Goes for food until one is caught, then for trash until the run ends. `move` gets -1 or 1. */
  async function playThrough(move) {
    for (let now = await after(50); !now.over;) {
      const wanted = now.score ? 'trash' : 'food';
      const item = now.items.find(({ kind, y }) => kind === wanted && y < PLAYER_Y);
      const away = item ? item.x - now.player.x : 0;
      if (Math.abs(away) > 30) await move(Math.sign(away));
      now = await after(Math.abs(away) > 30 ? 150 : 400);
    }
    await after(1500);
    const overs = await host.events('GameOver');
    assert.equal(overs.length, 1);
    const { reason, score, coins } = overs[0].detail;
    assert.equal((await host.events('FoodCollected'))[0].detail.points, 10);
    assert.deepEqual(
      (await host.events('TrashCollected')).map(({ detail }) => detail.lives),
      [1, 0],
    );
    assert.deepEqual([reason, coins], ['lives', score / 10]);
    assert.match(await page.evaluate('game.shadowRoot.textContent'), new RegExp(`Coins: ${coins}`));
    assert.equal(await page.evaluate('scrollY'), 0);
    assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
  }

  /** Holds for longer than a tap's step, which must carry the player further than one. */
  const holding = (down) => async (direction) => {
    const before = await xAfter(50);
    const up = await down(direction);
    const x = await xAfter(200);
    await up();
    assert.ok((x - before) * direction > 40 || x === START_X + 95 * direction, `from ${before} to ${x}`);
  };
  return { host, page, at, after, xAfter, heading, playThrough, holding };
}

test('a held key plays a whole run', async (t) => {
  const { page, playThrough, holding } = await startGame(t, { phone: false });
  await playThrough(
    holding(async (direction) => {
      const key = direction < 0 ? 'ArrowLeft' : 'KeyD';
      await page.keyboard.down(key);
      return () => page.keyboard.up(key);
    }),
  );
});

test('a held touch plays a whole run', async (t) => {
  const { page, at, playThrough, holding } = await startGame(t);
  await playThrough(
    holding(async (direction) => {
      await page.touchscreen.touchStart(...at(START_X + 80 * direction));
      return () => page.touchscreen.touchEnd();
    }),
  );
});

test('single taps move one step each, and play a whole run', async (t) => {
  const { page, at, xAfter, playThrough } = await startGame(t);
  const tap = (direction) => page.touchscreen.tap(...at(START_X + 80 * direction));
  await tap(-1);
  assert.equal(Math.round(await xAfter(500)), START_X - 30);
  await playThrough(tap);
});

test('of two fingers or keys the later leads, and hands over', async (t) => {
  const { page, at, heading } = await startGame(t, { attributes: 'player-speed="3"' });
  const finger = async (x) => {
    const touch = await page.touchscreen.touchStart(...at(x));
    return () => touch.end();
  };
  const key = async (name) => {
    await page.keyboard.down(name);
    return () => page.keyboard.up(name);
  };
  for (const [left, right] of [
    [() => finger(50), () => finger(220)],
    [() => key('KeyA'), () => key('ArrowRight')],
  ]) {
    const liftLeft = await left();
    assert.equal(await heading(), -1);
    const liftRight = await right();
    assert.equal(await heading(), 1);
    await liftRight();
    assert.equal(await heading(), -1);
    await liftLeft();
    assert.equal(await heading(), 0);
  }
});

test('a key lifted during a pause, or a cancelled touch, does not stick', async (t) => {
  const { page, at, xAfter } = await startGame(t, { attributes: 'player-speed="3"' });
  await page.keyboard.down('ArrowLeft');
  const pausedAt = await xAfter(250);
  assert.ok(pausedAt < START_X);
  await page.keyboard.press('KeyP');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('KeyP');
  assert.equal(await xAfter(1200), pausedAt);

  const session = await page.createCDPSession();
  const [x, y] = at(220);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  const cancelledAt = await xAfter(250);
  assert.ok(cancelledAt > pausedAt);
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  assert.equal(await xAfter(400), cancelledAt);
});

test("drag follows the finger at the player's speed, and goes to a tap", async (t) => {
  const { page, at, xAfter } = await startGame(t, { attributes: 'touch-control="drag"' });
  await page.touchscreen.touchStart(...at(100));
  assert.equal(await xAfter(300), 100);
  await page.touchscreen.touchMove(...at(210));
  const onTheWay = await xAfter(150);
  assert.ok(onTheWay > 100 && onTheWay < 150);
  assert.equal(await xAfter(500), 210);
  await page.touchscreen.touchEnd();
  await page.touchscreen.tap(...at(60));
  assert.equal(await xAfter(800), 60);
});

test("the start screen's line follows touch-control, unless the brand has its own", async (t) => {
  const { host, page } = await startGame(t, { attributes: 'touch-control="drag"' });
  const lineAfter = async (script) => {
    await page.evaluate(script);
    await host.advance(50, 20);
    return page.$eval('#game >>> [part~=how-to]', (line) => line.textContent.trim());
  };
  assert.match(await lineAfter('game.stop()'), /^Drag left or right/);
  assert.match(await lineAfter('game.lang = "es"'), /^Arrastra/);
  assert.match(await lineAfter('game.touchControl = "sides"'), /^Mantén/);
  assert.equal(await lineAfter('game.touchControl = "drag"; game.textHowTo = "Go!"'), 'Go!');
});

test("a page's button steers while held, and stops when released elsewhere", async (t) => {
  const { page, heading } = await startGame(t, { phone: false });
  await page.hover('#right');
  await page.mouse.down();
  assert.equal(await heading(), 1);
  await page.mouse.move(900, 750);
  await page.mouse.up();
  assert.equal(await heading(), 0);
  await page.focus('#left');
  await page.keyboard.down('Space');
  assert.equal(await heading(), -1);
  await page.keyboard.up('Space');
  assert.equal(await heading(), 0);
});

test('one broken URL in a list gives one warning, and the other pictures fall', async (t) => {
  const square = (color) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0H9V9H0" fill="${color}"/></svg>`;
  const { host, page, after } = await startGame(t, {
    attributes: 'trash-percent="0" spawn-interval="0.5" food-image="/a.svg | /gone.svg | /b.svg"',
    files: { '/a.svg': square('#ff00ff'), '/b.svg': square('#00ff00') },
  });
  await host.fired('GameWarning');
  await after(3000);
  const shown = await page.evaluate(() => {
    const canvas = [...window.game.shadowRoot.querySelectorAll('canvas')][1];
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return [0xffff00ff, 0xff00ff00].map((color) => pixels.includes(color));
  });
  assert.deepEqual(shown, [true, true]);
  assert.deepEqual(
    (await host.events('GameWarning')).map(({ detail }) => detail.url),
    ['/gone.svg'],
  );
  await host.play({ until: 'FoodCollected' });
  assert.deepEqual(host.errors, []);
});

test('with boosters, single taps catch the magnet, and keys the shower', async (t) => {
  const attributes = 'boosters trash-percent="0" fall-speed="10"';
  const { host, page, at, after } = await startGame(t, { attributes });
  const moves = {
    magnet: (direction) => page.touchscreen.tap(...at(START_X + 80 * direction)),
    shower: (direction) => page.keyboard.press(direction < 0 ? 'ArrowLeft' : 'ArrowRight'),
  };
  for (const [booster, move] of Object.entries(moves)) {
    for (let now = await after(50); !now.boosters[booster];) {
      assert.ok(now.tick < 1200, `the ${booster} was missed`);
      const item = now.items.find(({ kind }) => kind === booster);
      const away = item ? item.x - now.player.x : 0;
      if (Math.abs(away) > 30) await move(Math.sign(away));
      now = await after(Math.abs(away) > 30 ? 150 : 800);
    }
  }
  const used = (await host.events('BoosterUsed')).map(({ detail }) => detail.booster);
  assert.deepEqual(
    used.filter((booster) => booster in moves),
    ['magnet', 'shower'],
  );
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
});
