import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';

const pageWith = (attributes) => (cdn) => `
  <script src="${cdn}/snake-game.js" async></script>
  <button id="play" type="button" commandfor="game" command="--start">Play</button>
  <snake-game id="game" style="max-width: 420px" ${attributes.replaceAll('CDN', cdn)}></snake-game>
  <script>
    const heard = [];
    for (const name of ['GameStarted', 'FoodCollected', 'GameOver'])
      document.addEventListener(name, ({ detail }) => heard.push({ name, ...detail }));
  </script>`;

const read = (page, property) => page.$eval('#game', (game, property) => game[property], property);
const snapshot = (page) => page.$eval('#game', (game) => game.snapshot());

/** The key that leads toward the food, or nothing where the snake should keep going. */
function keyToward({ snake: [head], items: [food], direction }) {
  if (['left', 'right'].includes(direction))
    return head.x === food.x && (food.y < head.y ? 'ArrowUp' : 'ArrowDown');
  return head.y === food.y && (food.x < head.x ? 'ArrowLeft' : 'ArrowRight');
}

test('a page starts the game with its own button, steers it by key, and hears FoodCollected, then GameOver', async (t) => {
  const host = await openPage(
    t,
    pageWith(
      'seed="lunch" snake-base-speed="0" horizontal-grid-size="7" vertical-grid-size="7" snake-start-size="5"',
    ),
  );
  const { page } = host;
  assert.notEqual(host.cdn, host.origin);
  await host.ready();
  const { snake, items } = await snapshot(page);
  assert.notEqual(items[0].y, snake[0].y, 'the food must take steering to reach');
  await page.click('#play');

  // The edges wrap, so on a slow machine a late turn costs only another lap.
  let board = await snapshot(page);
  while (!board.score && !board.over) {
    const key = keyToward(board);
    if (key) await page.keyboard.press(key);
    await host.until(
      (head) => window.game.state !== 'playing' || JSON.stringify(window.game.snapshot().snake[0]) !== head,
      JSON.stringify(board.snake[0]),
    );
    board = await snapshot(page);
  }
  // Turning in a tight circle, it bites itself.
  const clockwise = { right: 'ArrowDown', down: 'ArrowLeft', left: 'ArrowUp', up: 'ArrowRight' };
  while (!board.over) {
    await page.keyboard.press(clockwise[board.direction]);
    await host.until(
      (before) => window.game.state !== 'playing' || window.game.snapshot().direction !== before,
      board.direction,
    );
    board = await snapshot(page);
  }

  const heard = await page.evaluate('heard');
  assert.deepEqual([...new Set(heard.map(({ name }) => name))], ['GameStarted', 'FoodCollected', 'GameOver']);
  assert.deepEqual([heard[1].points, heard[1].length], [10, 6]);
  assert.deepEqual([heard.at(-1).reason, heard.at(-1).score], ['self', board.score]);
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
});

test('on a phone, swipes and the pad steer, and the page does not scroll', async (t) => {
  const html = (cdn) => `${pageWith('seed="phone"')(cdn)}<div style="height: 200vh"></div>`;
  const host = await openPage(t, html, { phone: true, clock: true });
  const { page } = host;
  const directionAfterMove = async () => {
    await host.settle();
    await host.advance(400, 10);
    return (await snapshot(page)).direction;
  };
  await host.ready();
  await page.tap('#game >>> [part~=main-button]');
  await host.fired('GameStarted');
  await host.advance(800, 5);

  const box = await (await page.$('#game >>> [part~=board]')).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const [direction, across, down] of [
    ['up', 0, -1],
    ['left', -1, 0],
    ['down', 0, 1],
    ['right', 1, 0],
  ]) {
    await page.touchscreen.touchStart(x, y);
    for (const distance of [30, 80])
      await page.touchscreen.touchMove(x + across * distance, y + down * distance);
    await page.touchscreen.touchEnd();
    assert.equal(await directionAfterMove(), direction);
  }
  for (const direction of ['down', 'left', 'up', 'right']) {
    await page.tap(`#game >>> [part~=pad-button][value=move-${direction}]`);
    assert.equal(await directionAfterMove(), direction);
  }
  assert.equal(await page.evaluate('scrollY'), 0);
  assert.equal(await read(page, 'state'), 'playing');
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
});

test('a broken image gives one warning with its URL, and the game plays on', async (t) => {
  const host = await openPage(
    t,
    pageWith('seed="a" food-image="CDN/missing.png" head-image="CDN/head.svg"'),
    {
      clock: true,
      assets: {
        '/head.svg':
          '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
      },
    },
  );
  await host.ready();
  await host.fired('GameWarning');
  assert.equal((await host.play({ until: 'FoodCollected' })).score, 10);

  const url = `${host.cdn}/missing.png`;
  assert.deepEqual(
    (await host.events('GameWarning')).map(({ detail }) => detail.url),
    [url],
  );
  assert.equal(host.warnings.length, 1);
  assert.ok(host.warnings[0].includes(url));
  assert.deepEqual(host.errors, []);
});

test("a page's Start button brings a game below the fold into view", async (t) => {
  const host = await openPage(
    t,
    (
      cdn,
    ) => `<script src="${cdn}/snake-game.js"></script><button commandfor="game" command="--start">Go</button>
      <snake-game id="game" style="margin-top: 2000px; width: 300px"></snake-game>`,
    { clock: true },
  );
  await host.ready();
  await host.page.click('button');
  await host.settle();
  const seen = await host.page.$eval('#game', (game) => [
    game.state,
    game.getBoundingClientRect().bottom <= innerHeight,
  ]);
  assert.deepEqual(seen, ['playing', true]);
});

test('an image for an item that never appears gives one warning', async (t) => {
  const host = await openPage(
    t,
    (cdn) => `<script src="${cdn}/snake-game.js"></script><snake-game trap-image="/trap.svg"></snake-game>`,
    { clock: true, files: { '/trap.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' } },
  );
  await host.ready();
  assert.deepEqual(host.warnings, [
    '<snake-game> trap-image is set but never appears: trap-visible-probability is 0.',
  ]);
});

test('with boosters, keys take a golden food, and taps a shield', async (t) => {
  const attributes =
    'boosters seed="gold" snake-base-speed="0" snake-start-size="1" horizontal-grid-size="6" vertical-grid-size="6" food-visible-probability="0"';
  const host = await openPage(t, pageWith(attributes), {
    phone: true,
    clock: true,
    viewport: { deviceScaleFactor: 1 },
  });
  const { page } = host;
  await host.ready();
  await page.tap('#game >>> [part~=main-button]');
  await host.fired('GameStarted');
  const turns = {
    'golden-food': (key) => page.keyboard.press(key),
    shield: (key) => page.tap(`#game >>> [part~=pad-button][value=move-${key.slice(5).toLowerCase()}]`),
  };
  const hasEarned = async (kind) =>
    (await host.events('BoosterEarned')).some(({ detail }) => detail.booster === kind);
  for (const [kind, turn] of Object.entries(turns)) {
    while (!(await hasEarned(kind))) {
      const board = await snapshot(page);
      assert.ok(!board.over && board.tick < 2400, `the ${kind} was missed`);
      const items = board.items.filter((item) => item.kind === kind);
      const key = items.length && keyToward({ ...board, items });
      if (key) await turn(key);
      await host.settle();
      await host.advance(items.length ? 300 : 1000, 10);
    }
  }
  assert.equal((await snapshot(page)).boosters.shield, true);
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);
});

test("the start screen's line suits the device, unless the brand has its own", async (t) => {
  for (const [phone, line] of [
    [true, /^Swipe to steer/],
    [false, /^Steer with the arrow keys/],
  ]) {
    const host = await openPage(t, pageWith(''), { phone });
    const shown = () => host.page.$eval('#game >>> [part~=how-to]', (part) => part.textContent.trim());
    await host.ready();
    assert.match(await shown(), line);
    await host.page.evaluate('game.textHowTo = "Go!"');
    assert.equal(await shown(), 'Go!');
    await host.page.evaluate('game.textHowToDesktop = "Keys!"');
    assert.equal(await shown(), phone ? 'Go!' : 'Keys!');
  }
});
