import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertPageWorks, gameTags, openLongPage, TAGS, VIEWPORT } from './fixtures/long-page.js';

const SCROLL_KEYS = ['ArrowDown', 'ArrowRight', 'Space'];
const prevented = ({ page }) => page.evaluate('heard.prevented.splice(0)');

test('on a long page, a game’s keys scroll it at all times but during play', async (t) => {
  const host = await openLongPage(t);
  const { page } = host;
  for (const tag of TAGS) {
    await host.begin(tag);
    for (const key of SCROLL_KEYS) await page.keyboard.press(key);
    assert.deepEqual(await prevented(host), SCROLL_KEYS, tag);
    await host.settle();
    assert.equal(await page.evaluate('scrollY'), 0, tag);
    for (const method of ['pause', 'stop']) {
      await host.game(tag, (game, method) => game[method](), method);
      assert.equal(await page.evaluate('document.activeElement.id'), tag);
      await page.keyboard.press('ArrowUp');
      assert.deepEqual(await prevented(host), [], `${tag} after ${method}()`);
    }
  }
  // In a box this small, the start screen may have some scrolling of its own to do first.
  for (let presses = 0; !(await page.evaluate('scrollY')); presses++) {
    assert.ok(presses < 40, 'the page scrolls');
    await page.keyboard.press('ArrowDown');
    await host.settle();
  }
  await assertPageWorks(host);
});

test('a player who starts or resumes a game that is partly off screen gets all of it, but start() moves nothing', async (t) => {
  const column = '<style>.game { display: block; width: 320px; height: 340px; margin: 500px 0 }</style>';
  const host = await openLongPage(t, column + gameTags(), {
    phone: true,
    viewport: VIEWPORT,
  });
  const { page } = host;
  const hiddenPixels = (tag) =>
    host.game(tag, (game) => {
      const { top, bottom } = game.getBoundingClientRect();
      return Math.round(Math.max(0, -top, bottom - innerHeight));
    });
  async function hide(tag, edge) {
    await host.game(
      tag,
      (game, edge) =>
        scrollBy(0, game.getBoundingClientRect()[edge] - (edge === 'top' ? -20 : innerHeight + 20)),
      edge,
    );
    await host.settle();
  }
  for (const tag of TAGS) {
    await hide(tag, 'bottom');
    await host.begin(tag);
    assert.equal(await hiddenPixels(tag), 20, `${tag} after start()`);
    await host.game(tag, (game) => game.stop());
    await host.settle();

    // Not `page.tap`, which would do the scrolling itself.
    const { x, y, width } = await (await page.$(`#${tag} >>> [part~=main-button]`)).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + 5);
    await host.until((tag) => document.getElementById(tag).state === 'playing', tag);
    assert.equal(await hiddenPixels(tag), 0, `${tag} after Play`);

    await hide(tag, 'top');
    await page.keyboard.press('KeyP');
    assert.deepEqual([await host.state(tag), await hiddenPixels(tag)], ['paused', 20], tag);
    await page.keyboard.press('KeyP');
    assert.deepEqual([await host.state(tag), await hiddenPixels(tag)], ['playing', 0], tag);
  }
  await assertPageWorks(host);
});

test('a last frantic key does not scroll the result away', async (t) => {
  const host = await openLongPage(t);
  const [tag] = TAGS;
  await host.game(tag, (game) => (game.maxSeconds = 5));
  await host.begin(tag);
  while ((await host.game(tag, (game) => game.state)) === 'playing') await host.frame(250);
  await host.page.keyboard.press('Space');
  assert.deepEqual(await prevented(host), ['Space']);
  await host.advance(1500, 4);
  await host.page.keyboard.press('ArrowDown');
  assert.deepEqual(await prevented(host), []);
  await assertPageWorks(host);
});

test('on a long page, touches on a game scroll and zoom it at all times but during play', async (t) => {
  const host = await openLongPage(t, gameTags(), { phone: true, viewport: VIEWPORT });
  const { page } = host;
  const cdp = await page.createCDPSession();
  const view = () => page.evaluate('[scrollY, visualViewport.scale]');
  /** Cancelled at the end, since a lift would fling the page on. */
  async function gesture(tag, fingersAt) {
    const { x, y, width, height } = await host.board(tag);
    for (const step of [0, 1, 2, 3]) {
      const touchPoints = fingersAt(step * 20).map((down, id) => ({
        id,
        x: x + width / 8,
        y: y + height / 2 + down,
      }));
      await cdp.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await host.settle();
  }
  const swipe = (tag) => gesture(tag, (far) => [-far]);
  const pinch = (tag) => gesture(tag, (far) => [-15 - far, 15 + far]);

  for (const tag of TAGS) {
    await host.begin(tag);
    await host.settle();
    await swipe(tag);
    await pinch(tag);
    assert.deepEqual(await view(), [0, 1], tag);
    await host.game(tag, (game) => game.pause());
    await host.settle();
    await swipe(tag);
    await host.until(() => scrollY > 0);
    await page.evaluate('scrollTo(0, 0)');
  }
  await host.settle();
  await pinch(TAGS[2]);
  await host.until(() => visualViewport.scale > 1);
  await cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  await assertPageWorks(host);
});

test('keys go only to the focused game and never from a field, and Tab always leaves', async (t) => {
  const slotted = (tag) => `<input slot="paused" id="in-${tag}" aria-label="Name">`;
  const host = await openLongPage(t, gameTags('', slotted));
  const { page } = host;
  for (const tag of TAGS) {
    await host.begin(tag);
    const untouched = await host.inputs(tag);
    await page.focus('#field');
    await host.pressGameKeys();
    await page.keyboard.type('wasdp');
    await host.frame(100);
    assert.deepEqual([await host.state(tag), await host.inputs(tag)], ['playing', untouched], tag);

    await host.game(tag, (game) => game.focus());
    await host.pressGameKeys();
    assert.notEqual(await host.inputs(tag), untouched, tag);
    for (let tabs = 0; (await page.evaluate('document.activeElement.id')) === tag; tabs++) {
      assert.ok(tabs < 8, `Tab leaves ${tag}`);
      await page.keyboard.press('Tab');
    }

    await host.game(tag, (game) => game.pause());
    await page.type(`#in-${tag}`, 'p w');
    assert.equal(await page.$eval(`#in-${tag}`, ({ value }) => value), 'p w');
    assert.equal(await host.state(tag), 'paused');
    await page.focus('#own');
  }
  await assertPageWorks(host);
});

for (const [browser, before] of Object.entries({
  'with commandfor': undefined,
  'without commandfor': () => {
    delete HTMLButtonElement.prototype.commandForElement;
    delete HTMLButtonElement.prototype.command;
    delete window.CommandEvent;
    addEventListener('command', (event) => event.stopImmediatePropagation(), true);
  },
})) {
  test(`in a browser ${browser}, a page’s button starts one game, gives it the keys and pauses the other`, async (t) => {
    const buttons = TAGS.map(
      (tag) => `<button type="button" commandfor="${tag}" command="--restart">Play</button>`,
    );
    const host = await openLongPage(t, `${buttons.join('')}<br>${gameTags()}`, { before });
    for (const [index, tag] of TAGS.entries()) {
      await host.page.click(`[commandfor=${tag}]`);
      await host.advance(1250, 4);
      assert.deepEqual(
        await Promise.all(TAGS.map(host.state)),
        TAGS.map((_, other) => (other < index ? 'paused' : other > index ? 'ready' : 'playing')),
      );
      const earlier = await Promise.all(TAGS.map(host.inputs));
      await host.pressGameKeys();
      const later = await Promise.all(TAGS.map(host.inputs));
      assert.deepEqual(
        TAGS.filter((_, each) => later[each] !== earlier[each]),
        [tag],
      );
    }
    assert.deepEqual(
      (await host.events('GameStarted')).map(({ id }) => id),
      TAGS,
    );
    await assertPageWorks(host);
  });
}

test('WASD means those places on any layout, and a key with Ctrl, Alt or Meta is the browser’s', async (t) => {
  const host = await openLongPage(t);
  const cdp = await host.page.createCDPSession();
  async function press(code, key, modifiers = 0) {
    for (const type of ['rawKeyDown', 'keyUp'])
      await cdp.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
    await host.frame(250);
  }
  const [ALT, CTRL, META] = [1, 2, 4];

  // On AZERTY, in Russian, and with Caps Lock.
  for (const [tag, arrow, code, letters] of [
    ['snake-game', 'ArrowUp', 'KeyW', 'zцW'],
    ['food-catch', 'ArrowLeft', 'KeyA', 'qфA'],
  ]) {
    const inputsAfter = async (...key) => {
      await host.begin(tag);
      await press(...key);
      return host.inputs(tag);
    };
    const expected = await inputsAfter(arrow, arrow);
    for (const letter of letters) assert.equal(await inputsAfter(code, letter), expected, `${tag} ${letter}`);
    assert.notEqual(await inputsAfter('KeyZ', code.at(-1).toLowerCase()), expected);
  }

  for (const tag of TAGS) {
    await host.begin(tag);
    await prevented(host);
    const untouched = await host.inputs(tag);
    for (const modifier of [ALT, CTRL, META])
      for (const [code, key] of [
        ['ArrowLeft', 'ArrowLeft'],
        ['Space', ' '],
        ['KeyP', 'p'],
      ])
        await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, modifiers: modifier });
    await host.frame(100);
    assert.deepEqual(
      [await host.state(tag), await host.inputs(tag), await prevented(host)],
      ['playing', untouched, []],
      tag,
    );
    await press('KeyP', 'з');
    assert.equal(await host.state(tag), 'paused', tag);
    await press('KeyP', 'P');
    assert.equal(await host.state(tag), 'playing', tag);
  }
  await assertPageWorks(host);
});

test('nothing stays pressed when the page takes focus or the pointer away', async (t) => {
  const host = await openLongPage(
    t,
    `${gameTags('controls="always"')}<iframe id="other" title="Other" height="9"></iframe>`,
  );
  const { page } = host;
  // Slow enough not to be stopped by a wall.
  await host.game('food-catch', (game) => (game.playerSpeed = 0));
  /** Whether the game goes on acting: it takes more inputs, or its player moves. */
  async function isPressed(tag) {
    const read = () =>
      host.game(tag, (game) => JSON.stringify([game.replay().inputs, game.snapshot().player]));
    await host.frame(200);
    const earlier = await read();
    await host.frame(100);
    return (await read()) !== earlier;
  }

  for (const tag of ['falling-candy', 'food-catch']) {
    for (const theft of ['', 'field.focus()', 'other.contentWindow.focus()']) {
      await page.focus('#own');
      await host.begin(tag);
      await page.keyboard.down(tag === 'food-catch' ? 'ArrowLeft' : 'ArrowDown');
      assert.ok(await isPressed(tag), `${tag} is held`);
      await page.evaluate(theft);
      assert.equal(await isPressed(tag), !theft, `${tag} after ${theft || 'no theft'}`);
      for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.up(key);
    }
  }

  // The page takes the pointer after the game has. The press bubbles no further than the shadow root.
  await host.game('food-catch', ({ shadowRoot }) =>
    shadowRoot.addEventListener(
      'pointerdown',
      ({ pointerId }) => document.body.setPointerCapture(pointerId),
      { once: true },
    ),
  );
  await host.begin('food-catch');
  const board = await host.board('food-catch');
  await page.mouse.move(board.x + 10, board.y + board.height / 2);
  await page.mouse.down();
  assert.ok(await isPressed('food-catch'));
  await page.mouse.up();
  assert.ok(!(await isPressed('food-catch')), 'a pointer that the page captured is lifted');

  await host.begin('falling-candy');
  await page.hover('#falling-candy >>> [part~=pad-button][value=soft-drop]');
  await page.mouse.down();
  assert.ok(await isPressed('falling-candy'));
  await page.mouse.move(5, 5);
  await page.mouse.up();
  assert.ok(!(await isPressed('falling-candy')), 'a button that is released elsewhere is lifted');
  await assertPageWorks(host);
});
