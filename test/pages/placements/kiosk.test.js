/** A kiosk with no campaign server: its screens, its QR codes and its staff. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { eventually } from '../../server/support.js';
import { CODE, START } from '../campaign/support.js';
import { DIALOG, DIALOG_BUTTON, DONE, form, INVITE, NOTICE, openKiosk, STAFF } from './kiosk-support.js';

const CONTENT = `${form(
  'action="/newsletter" method="post"',
  '<input type="hidden" name="lead-id"><a href="https://brand.example/terms">Terms</a>',
)}<game-reward code="A&B 20" href="https://brand.example/shop?coupon={code}">20% off</game-reward>
<game-leaderboard></game-leaderboard>`;

/** Reads the QR code in a screenshot of the whole screen. */
async function scan(page) {
  const { width, height, pixels } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { width, height, pixels: context.getImageData(0, 0, width, height).data.join() };
    },
    await page.screenshot({ encoding: 'base64' }),
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
}

/** Sent to pages as text, so it stands alone. */
function watchPage() {
  const locks = (window.locks = []);
  navigator.wakeLock.request = async () => locks[locks.push({}) - 1];
  window.heard = [];
  for (const name of ['GameStarting', 'GameStarted', 'ScoreChanged', 'GameOver', 'GameStopped', 'KioskReset'])
    addEventListener(name, (event) => window.heard.push(event.detail.reason ?? name), true);
}

test('a kiosk whose form has an action', async (t) => {
  const host = await openKiosk(t, 'analytics="datalayer" share-url="https://brand.example"', CONTENT, {
    prepare: (page) => page.evaluateOnNewDocument(watchPage),
  });
  const { page, newsletter } = host;
  const demo = (read) => page.$eval('game-kiosk >>> .board > *', read);
  const heard = () => page.evaluate(() => window.heard.splice(0));
  const setMotion = (value) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);

  async function sendForm(email) {
    await host.click(INVITE);
    await host.run();
    await host.type({ email });
    await page.keyboard.press('Enter');
    await host.see(CODE);
  }

  await t.test(
    'the game plays itself, unless motion is reduced, and the page hears nothing of it',
    async () => {
      await host.see(INVITE);
      await host.skip(1000);
      assert.equal(await demo((game) => game.state), 'ready');
      await host.assertAccessible();
      await setMotion('no-preference');
      // Its seeds are random, and a run of five seconds may end with no food. The kiosk's timer starts the next.
      await eventually(async () => {
        await host.skip(1000);
        await host.advance(1000, 20);
        return demo((game) => game.score > 0);
      });
      assert.equal(await demo((game) => game.muted), true);
      await setMotion('reduce');
      assert.deepEqual([await heard(), await page.evaluate('window.dataLayer')], [[], undefined]);
      assert.equal(await page.evaluate(() => localStorage['arcade-elements']), undefined);
    },
  );

  await t.test('the screen is kept awake, and again once the page is back in view', async () => {
    assert.equal(await page.evaluate('locks.length'), 1);
    await page.evaluate("locks[0].onrelease(); document.dispatchEvent(new Event('visibilitychange'))");
    assert.equal(await page.evaluate('locks.length'), 2);
  });

  await t.test('"Still there?" pauses the run, and an answer keeps the visitor', async () => {
    await page.focus(INVITE);
    await page.keyboard.press('Enter');
    await host.see(START);
    await host.assertAccessible();
    await page.keyboard.press('Enter');
    await host.playing();
    await host.skip(44_000);
    assert.deepEqual(await host.texts(DIALOG), []);
    await host.skip(1000);
    await host.see(DIALOG, /Next visitor in 10 s/);
    assert.equal(await host.state(), 'paused');
    await host.assertAccessible();
    await host.click(DIALOG_BUTTON, /still here/);
    await host.skip(44_000);
    await host.click('.game >>> [part~=mute]');
    await page.$eval('.game', (game) => (game.start(), game.act({ type: 'move-right' })));
    await host.finish();
    assert.equal(await page.$eval('.game', (game) => game.muted), true);
  });

  await t.test('a link becomes a QR code, and the page stays', async () => {
    await host.click('form a');
    await host.see(DIALOG);
    assert.equal(await scan(page), 'https://brand.example/terms');
    await host.assertAccessible();
    await host.click(DIALOG_BUTTON, /Back/);
    assert.equal(page.url(), `${host.origin}/`);
  });

  await t.test('a reward has a QR code, and no link, Share or ranking of one', async () => {
    await host.type({ name: 'Ann', email: 'ann@example.com' });
    await page.keyboard.press('Enter');
    await host.see(CODE);
    await host.assertAccessible();
    assert.equal(await scan(page), 'https://brand.example/shop?coupon=A%26B%2020');
    assert.deepEqual(await host.texts('game-campaign >>> button'), ['Play again']);
    for (const selector of ['game-reward >>> a, button', 'game-leaderboard'])
      assert.deepEqual(await host.texts(selector), []);
    assert.match(newsletter.posts.join(), /^name=Ann&email=ann%40example.com&lead-id=\w{28}$/);
  });

  await t.test('on a phone on its side, the QR code can be read without scrolling', async () => {
    const viewport = page.viewport();
    await page.setViewport({ ...viewport, width: 844, height: 390 });
    await eventually(() => scan(page));
    await page.setViewport(viewport);
  });

  await t.test('Done forgets the best score and the mute, and the score joins today’s ranking', async () => {
    const score = await page.$eval('.game', (game) => game.bestScore);
    assert.ok(score > 0);
    await host.click(DONE);
    await host.see(INVITE);
    assert.equal((await heard()).at(-1), 'done');
    assert.deepEqual(await page.$eval('.game', (game) => [game.bestScore, game.muted]), [0, false]);
    await host.skip(16_000);
    await host.see('game-kiosk >>> [part~=ranking] tr', new RegExp(`1:\\d\\d\\sPM\\s*${score}`));
    await host.assertAccessible();
    await host.skip(8000);
    assert.deepEqual(await host.texts('game-kiosk >>> [part~=ranking]'), []);
  });

  await t.test('the next visitor has the coach, and Undo is switched off', async () => {
    await host.click(INVITE);
    await host.click(START);
    // For someone who has played before, it would wait longer than this run lasts.
    while (!(await host.texts('.game >>> [part~=coach]')).length) {
      assert.equal(await host.state(), 'playing');
      await host.frame(100);
    }
    await host.finish();
    await host.type({ name: 'Bea' });
    await page.keyboard.press('Backspace');
    await page.keyboard.press('F9', { commands: ['Undo'] });
    const value = await page.$eval('[name=name]', (field) => field.value);
    await host.click(DONE);
    assert.equal(value, 'Be');
  });

  await t.test('a lead waits through a reload, and one that is then refused is kept for staff', async () => {
    newsletter.answer = (response) => response.writeHead(503).end();
    await sendForm('bea@example.com');
    await host.see(NOTICE, /details wait/);
    newsletter.answer = (response) => response.writeHead(422).end();
    await host.reload();
    await host.click(STAFF, /Leads refused: 1/);
    await host.see(DIALOG);
    await host.assertAccessible();
    assert.doesNotMatch(await host.everything(), /bea@|Download/);
    assert.equal(newsletter.posts[1], newsletter.posts[2]);

    await page.evaluate(() => {
      URL.createObjectURL = (blob) => ((window.file = blob), '#');
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await page.type('game-kiosk >>> input', '4711');
    await host.click(DIALOG_BUTTON, /Download/);
    assert.match(await page.evaluate('file.text()'), /"refused: .* answered 422.","","bea@example.com"/);
    await host.click(DIALOG_BUTTON, /Delete/);
    await host.click(DIALOG_BUTTON, /Back/);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /bea/);
  });

  await t.test('two tabs send a waiting form once between them', async () => {
    newsletter.answer = (response) => response.writeHead(503).end();
    await sendForm('cy@example.com');
    await host.click(DONE);
    const held = [];
    newsletter.answer = (response) => held.push(response);
    const other = await page.browserContext().newPage();
    await other.goto(host.origin);
    await eventually(() => held.length);
    await page.bringToFront();
    await host.skip(15_000);
    await page.evaluate(() => navigator.locks.query());
    held[0].end();
    await host.until(() => !document.querySelector('game-kiosk').waitingLeads);
    await other.close();
    assert.equal(held.length, 1);
  });

  await t.test('with storage="none" a lead waits in memory, and staff are told', async () => {
    await page.evaluate(() => localStorage.clear());
    await host.set('game-campaign', 'storage', 'none');
    newsletter.answer = (response) => response.writeHead(503).end();
    await sendForm('di@example.com');
    await host.click(DONE);
    await host.click(STAFF, /waiting: 1/);
    await host.see(DIALOG, /Sending failed: \d+:\d\d:\d\d[^]*Do not reload/);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    newsletter.answer = (response) => response.end();
    await host.click(DIALOG_BUTTON, /Send now/);
    await host.see(DIALOG, /waiting: 0/);
    assert.doesNotMatch((await host.texts(DIALOG)).join(), /failed/);
    host.assertWarned(/A lead was refused/, /a reload loses them/);
  });
});
