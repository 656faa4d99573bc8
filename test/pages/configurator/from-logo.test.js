import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { serveFolder } from '../../../scripts/serve.js';
import { LOGOS, PHOTOS, writePictures } from '../../support/brand-files.js';
import { serve, visit } from '../../support/pages.js';
import { serveSite } from '../../support/site.js';
import { catchFile, openConfigurator, scratch, unzip } from './support.js';

const MOST_ACTIONS = 8;

/** Runs in the page: whether the picture's canvases show the red of the can. */
function showsCan(picture) {
  const canvases = picture.shadowRoot.querySelector('div').shadowRoot.querySelectorAll('canvas');
  return [...canvases].some((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => at % 4 === 0 && red > 170 && data[at + 1] < 70 && data[at + 2] < 70);
  });
}

test('a logo and three photos become a campaign in eight actions, and its coupon is won', async (t) => {
  const { page, until, errors } = await visit(t, await serveSite(t));
  const files = await writePictures(page, join(scratch, 'shop'), {
    'IMG_0041.jpg': PHOTOS.can,
    'Orbado.png': LOGOS.green,
    'IMG_0042.jpg': PHOTOS.bottle,
    'IMG_0043.jpg': PHOTOS.jar,
  });
  let actions = 0;
  async function act(selector, action) {
    actions++;
    await until((selector) => document.querySelector(selector), selector.split('::')[0]);
    await action(await page.waitForSelector(selector));
  }
  const click = (selector) => act(selector, (element) => element.click());

  await Promise.all([page.waitForNavigation(), click('a[href="configurator/?start=brand"]')]);
  await act('#brand-files', (input) => input.uploadFile(...files));
  const picture = '#proposal-plain-light [value=food-catch] game-picture';
  await until(() => document.querySelector('#proposal-plain-light'));
  await click('#goal-coupon');
  await act('#goal-code', (input) => input.type('ORBADO10'));
  await page.$eval(picture, (element) => element.scrollIntoView({ block: 'center' }));
  await page.waitForSelector(`${picture}[status=done]`, { timeout: 60_000 });
  assert.equal(await page.$eval(picture, showsCan), true);
  await click('#proposal-plain-light [value=food-catch]');
  await click('.tabs button::-p-text(Publish)');
  const { bytes } = await catchFile(page, () => click('button::-p-text(Download the folder)'));
  assert.ok(actions <= MOST_ACTIONS, `${actions} actions`);
  assert.deepEqual(errors, []);
  await page.close();

  const root = unzip(bytes, join(scratch, 'campaign'));
  const dropped = readdirSync(join(root, 'dropped'));
  assert.equal(dropped.length, 4);
  for (const name of dropped) assert.ok(statSync(join(root, 'dropped', name)).size < 40_000, name);
  const hosted = await visit(t, await serve(t, serveFolder(root)), {
    clock: true,
    viewport: { width: 320, height: 480 },
  });
  await hosted.ready();
  const game = await hosted.page.$eval('food-catch', (game) => [
    game.look,
    game.theme.accent,
    game.logoImage,
    game.foodImage,
  ]);
  assert.deepEqual(game.slice(0, 2), ['plain', '#0a7d4f']);
  assert.match(game[2], /^dropped\/orbado-/);
  assert.equal(game[3].match(/dropped\/img-004\d/g).length, 3);
  const isCouponShown = () => document.querySelector('game-reward').checkVisibility();
  assert.equal(await hosted.page.evaluate(isCouponShown), false);
  await hosted.page.$eval('food-catch', (game) => (game.seed = 'coupon'));
  await hosted.play({ selector: 'food-catch', skill: 'average', seconds: 61 });
  await hosted.advance(4000);
  await hosted.until(isCouponShown);
  assert.match(await hosted.page.$eval('game-reward', (reward) => reward.shadowRoot.innerHTML), /ORBADO10/);
  assert.deepEqual([hosted.errors, await hosted.events('GameWarning')], [[], []]);
});

test('on a phone, a black logo goes on a plate for a skin, the brand follows to another game, and axe finds nothing', async (t) => {
  const editor = await openConfigurator(t, '?start=brand', {
    phone: true,
    viewport: { deviceScaleFactor: 1 },
  });
  const { page } = editor;
  async function assertAccessible() {
    const found = await page.evaluate(async () => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
      const { scrollWidth, clientWidth } = document.documentElement;
      return [violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), scrollWidth - clientWidth];
    });
    assert.deepEqual(found, [[], 0]);
  }
  await page.evaluate(axe.source);
  await assertAccessible();
  const files = await writePictures(
    page,
    join(scratch, 'alike'),
    {
      'mark.svg': LOGOS.black,
      'cola.jpg': PHOTOS.can,
      'cherry.jpg': PHOTOS.otherCan,
    },
    500,
  );
  await (await page.$('#brand-files')).uploadFile(...files);
  await editor.waitForText('“cola” and “cherry” are hard to tell apart');
  await page.$eval('#proposal-playful', (row) => row.scrollIntoView());
  await editor.until(() => document.querySelector('#proposal-playful [status=done]'));
  await assertAccessible();

  await page.$eval('#proposal-winter [value=food-catch]', (button) => button.click());
  await editor.waitForText('Make it yours');
  assert.match(
    await editor.snippet(),
    /skin="arcade\/skins\/winter\/skin.json"[^]*logo-image="dropped\/mark-on-plate-/,
  );
  assert.equal(await page.$('#notice .done'), null);
  await editor.pick('candy-pop');
  assert.match(await editor.snippet(), /candy-one-image="dropped\/cola-[^]*piece-tiles="on"/);
  await editor.press('Look');
  assert.equal(await page.$eval('#text-how-to', (input) => input.checkVisibility()), true);
  await page.$eval('#piece-tiles', (box) => box.click());
  await editor.waitForText('are hard to tell apart in play');
  await editor.fill('#background-color', '#0a7d4f');
  await editor.waitForText('cover the season’s');
  await editor.press('Use the season’s');
  await editor.waitForText('It has the season’s colours');
  const snippet = await editor.snippet();
  assert.match(snippet, /skins\/winter[^]*candy-one-image/);
  assert.doesNotMatch(snippet, /background-color/);
  assert.deepEqual(editor.errors, []);
});
