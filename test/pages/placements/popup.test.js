import assert from 'node:assert/strict';
import { test } from 'node:test';
import { campaignTag, CODE, FORM, NOW, openCampaign, REWARD } from '../campaign/support.js';
import { recordRequests, unreliableFile } from './requests.js';

const KEY = 'arcade-elements:popup:autumn';
const DAY = 86_400_000;
const DELAY = 8000;
/** How long a pop-up that found the visitor busy waits before it looks again. */
const BUSY_WAIT = 2000;
const part = (name) => `game-popup >>> [part=${name}]`;
const CAMPAIGN = campaignTag('lead-form="before-reward"', FORM + REWARD);

const popupTag = (attributes, content = CAMPAIGN) =>
  `<game-popup id="popup" name="autumn" ${attributes}><template>${content}</template></game-popup>`;

/** Sent to pages as text, so it stands alone. */
function recordInPage() {
  window.heard = [];
  window.shifts = [];
  addEventListener('PopupOpened', ({ detail }) => window.heard.push(detail.trigger));
  addEventListener('PopupClosed', () => window.heard.push('closed'));
  new PerformanceObserver((list) =>
    window.shifts.push(...list.getEntries().map(({ value }) => value)),
  ).observe({
    type: 'layout-shift',
  });
}

async function openShop(t, markup, options) {
  const requests = recordRequests();
  const host = await openCampaign(t, '', '', {
    markup,
    scripts: ['popup'],
    files: { '/page.css': 'body { margin: 0; min-height: 3000px }' },
    async prepare(page) {
      requests.prepare(page);
      await page.evaluateOnNewDocument(recordInPage);
    },
    ...options,
  });
  const { page, until } = host;
  const heard = () => page.evaluate('heard');
  return {
    ...host,
    paths: requests.paths,
    heard,
    opened: (trigger) => until((trigger) => window.heard.at(-1) === trigger, trigger),
    /** With the scripts there already, a pop-up that was going to open would have done so by now. */
    async assertShut() {
      await host.settle();
      assert.deepEqual(await heard(), []);
    },
    /** Reloads with this in storage, or with storage as it is, and with the scripts there already. */
    async revisit(saved) {
      if (saved)
        await page.evaluate((key, saved) => localStorage.setItem(key, JSON.stringify(saved)), KEY, saved);
      await page.evaluate(() => scrollTo(0, 0));
      await page.reload();
      for (const name of ['snake-game', 'campaign'])
        await page.addScriptTag({ url: `${host.cdn}/${name}.js` });
    },
    focused: () =>
      page.evaluate(() => {
        let element = document.activeElement;
        while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
        return element.getAttribute('part') ?? (element.id || element.localName);
      }),
  };
}

test('it costs one script until it opens, works by keyboard alone, and keeps the reward', async (t) => {
  const shop = await openShop(t, `${popupTag('label="Play and win" open-on="button delay"')}<p>After</p>`, {
    headers: (cdn) => ({
      'content-security-policy': `default-src 'self'; script-src ${cdn}; require-trusted-types-for 'script'; trusted-types lit-html`,
    }),
  });
  const { page, until } = shop;
  const press = (key) => page.keyboard.press(key);
  const isFocusInGame = () => until(() => document.activeElement.matches('.game'));
  await shop.see(part('launcher'), /Play and win/);
  await shop.settle();
  assert.deepEqual(shop.paths, ['popup.js']);
  assert.deepEqual(await page.evaluate('shifts'), []);
  assert.equal(await page.evaluate('localStorage.length'), 0);
  await shop.assertAccessible();

  await press('Tab');
  await press('Enter');
  await shop.ready();
  await isFocusInGame();
  assert.deepEqual(shop.paths.sort(), ['campaign.js', 'popup.js', 'snake-game.js']);
  await shop.assertAccessible();
  await press('Enter');
  await shop.playing();
  await press('ArrowDown');
  await press('Escape');
  assert.equal(await shop.state(), 'paused');
  assert.deepEqual(await shop.heard(), ['button']);
  await press('Escape');
  await shop.opened('closed');
  assert.equal(await shop.focused(), 'launcher');

  await press('Enter');
  await isFocusInGame();
  await press('Enter');
  await shop.finish();
  await shop.see('form input');
  await shop.assertAccessible();
  await press('Tab');
  await page.keyboard.type('ann@example.com\n');
  await shop.see(CODE, /CRUNCH20/);
  await shop.assertAccessible();
  for (let presses = 0; presses < 12 && (await shop.focused()) !== 'close'; presses++) await press('Tab');
  await press('Enter');
  await shop.opened('closed');
  await press('Enter');
  await shop.see(CODE, /CRUNCH20/);
  assert.equal(await page.evaluate('scrollY'), 0);
  assert.equal(shop.newsletter.posts.length, 1);
  assert.deepEqual(shop.consoleErrors, []);

  // After a lead it never opens by itself, and the button still brings the reward.
  await page.evaluate((key) => localStorage.removeItem(key), KEY);
  await page.reload();
  await shop.skip(DELAY);
  await shop.assertShut();
  assert.equal(shop.paths.at(-1), 'popup.js');
  await shop.click(part('launcher'));
  await shop.see(CODE, /CRUNCH20/);
  shop.assertWarned();
});

test('each trigger opens it, once in every-days', async (t) => {
  const shop = await openShop(t, popupTag('open-on="delay scroll exit" every-days="3"'));
  const { page } = shop;
  const scrollTo = (share) =>
    page.evaluate(
      (share) => scrollTo(0, (document.documentElement.scrollHeight - innerHeight) * share),
      share,
    );
  const leaveAt = (y) => page.mouse.move(100, 100).then(() => page.mouse.move(100, y));
  assert.deepEqual(await shop.texts(part('launcher')), []);
  await shop.skip(DELAY - 1);
  await shop.assertShut();
  assert.deepEqual(shop.paths, ['popup.js']);
  await shop.skip(1);
  await shop.opened('delay');
  assert.deepEqual(await shop.stored(KEY), { version: 1, openedAt: NOW + DELAY });

  await shop.revisit({ version: 1, openedAt: NOW - 3 * DAY + 60_000 });
  await shop.skip(DELAY);
  await scrollTo(1);
  await leaveAt(-5);
  await shop.assertShut();

  await shop.revisit({ version: 1, openedAt: NOW - 3 * DAY });
  await scrollTo(0.48);
  await shop.assertShut();
  await scrollTo(0.5);
  await shop.opened('scroll');

  await shop.revisit({});
  await leaveAt(700);
  await shop.assertShut();
  await leaveAt(-5);
  await shop.opened('exit');
  shop.assertWarned();
});

test('it waits while the visitor types or another modal is open, and only one pop-up opens', async (t) => {
  const shop = await openShop(
    t,
    `<input id="search" aria-label="Search"><div id="host"></div><div id="drawer" role="dialog" aria-modal="true" hidden>Cart</div>
     ${popupTag('open-on="button delay" storage="none"')}
     <game-popup name="other" open-on="button delay" delay-seconds="60"><template><p>Hello</p></template></game-popup>`,
  );
  const { page } = shop;
  await shop.revisit();
  const [first, second] = await page.$$eval(part('launcher'), (buttons) =>
    buttons.map((button) => button.getBoundingClientRect().toJSON()),
  );
  assert.ok(second.bottom <= first.top, 'the buttons stack');

  await page.focus('#search');
  await shop.skip(DELAY);
  await shop.assertShut();
  await page.$eval('#host', (host) => {
    const dialog = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('dialog'));
    document.activeElement.blur();
    dialog.showModal();
  });
  await shop.skip(BUSY_WAIT);
  await shop.assertShut();
  await page.$eval('#host', (host) => host.remove());
  await shop.set('#drawer', 'hidden', null);
  await shop.skip(BUSY_WAIT);
  await shop.assertShut();
  await shop.set('#drawer', 'hidden', '');
  await shop.skip(BUSY_WAIT);
  await shop.opened('delay');

  await shop.ready();
  await shop.run();
  await shop.submit();
  await shop.see(CODE);
  await shop.click(part('close'));
  await shop.skip(60_000);
  await shop.settle();
  assert.deepEqual(await shop.heard(), ['delay', 'closed']);
  assert.equal(await page.evaluate('localStorage.length'), 0, 'storage="none" covers what is inside');
  shop.assertWarned();
});

test('a failed fetch never opens it by itself, and offers a visitor another try in their language', async (t) => {
  const file = unreliableFile();
  const shop = await openShop(
    t,
    `<div lang="pl">${popupTag('open-on="button delay" style="--game-paper: #fff; --game-accent: #ffe14d"')}</div>`,
    { assets: { '/snake-game.js': file.route } },
  );
  const warned = new Promise((resolve) =>
    shop.page.on('console', (line) => line.type() === 'warn' && resolve()),
  );
  await shop.skip(DELAY);
  await warned;
  await shop.assertShut();
  // White on this accent could not be read.
  await shop.assertAccessible();

  let release;
  file.gate = new Promise((resolve) => (release = resolve));
  await shop.click(part('launcher'), /Graj/);
  await shop.see(part('status'), /Wczytywanie/);
  release();
  await shop.see(part('retry'), /Spróbuj ponownie/);
  assert.equal(await shop.focused(), 'retry');
  await shop.assertAccessible();
  file.isDown = false;
  await shop.page.keyboard.press('Enter');
  await shop.ready();
  await shop.see('.game >>> [part~=main-button]', /Graj/);
  assert.deepEqual(await shop.texts(part('status')), []);
  shop.assertWarned(/snake-game\.js did not load/);
});

test('the page stays still, Close is clear of the game on any screen, and closing pauses', async (t) => {
  const shop = await openShop(
    t,
    `<button id="own" commandfor="popup" command="--open">Win</button>
     <game-popup id="popup" open-on="none">${CAMPAIGN}</game-popup>`,
  );
  const { page } = shop;
  const overflow = () => page.evaluate('getComputedStyle(document.body).overflow');
  await shop.settle();
  assert.deepEqual(shop.paths, ['popup.js'], 'plain children wait too');
  await shop.click('#own');
  await shop.ready();

  for (const [width, height, isFullScreen] of [
    [320, 568, true],
    [667, 320, true],
    [1280, 800, false],
  ]) {
    await page.setViewport({ width, height });
    await shop.settle();
    const [dialog, close, game] = await Promise.all(
      [part('dialog'), part('close'), '.game'].map((selector) =>
        page.$eval(selector, (element) => element.getBoundingClientRect().toJSON()),
      ),
    );
    assert.equal(dialog.width === width && dialog.height === height, isFullScreen);
    assert.ok(close.top >= 0 && close.right <= width && Math.min(close.width, close.height) >= 44);
    assert.ok(close.bottom <= game.top || close.left >= game.right);
    assert.deepEqual([game.left, game.bottom], [dialog.left, dialog.bottom]);
  }

  await page.$eval('.game', (game) => game.start());
  await shop.playing();
  await page.mouse.click(20, 400);
  await page.mouse.wheel({ deltaY: 300 });
  await shop.settle();
  assert.equal(await overflow(), 'hidden');
  assert.equal(await page.evaluate('scrollY'), 0);
  assert.deepEqual(await shop.heard(), ['command'], 'a stray click in play does not close it');
  const states = await page.$eval('#popup', (popup) => {
    const game = popup.querySelector('.game');
    popup.close();
    const afterClose = game.state;
    game.restart();
    return [afterClose, game.state];
  });
  assert.deepEqual(states, ['paused', 'paused']);
  assert.equal(await shop.focused(), 'own');

  await page.$eval('#popup', (popup) => popup.open());
  await page.mouse.click(20, 400);
  await page.$eval('#popup', (popup) => (popup.open(), (location.hash = 'new')));
  await shop.opened('closed');
  await page.$eval('#popup', (popup) => (popup.open(), popup.remove()));
  assert.deepEqual(await shop.heard(), [
    'command',
    'closed',
    'script',
    'closed',
    'script',
    'closed',
    'script',
  ]);
  assert.equal(await overflow(), 'visible');
  shop.assertWarned();
});
