import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serveFolder } from '../../../scripts/serve.js';
import { catalogue } from '../../../src/games/catalogue.js';
import { serve, visit } from '../../support/pages.js';
import { download, openConfigurator, scratch, square } from './support.js';

for (const { tag } of catalogue.map(({ rules }) => rules))
  test(`${tag} is branded, downloaded, hosted and played`, async (t) => {
    const editor = await openConfigurator(t, `?game=${tag}`, { phone: true });
    await editor.fill('#text-title', 'Crunch time');
    await editor.fill('#game-accent', '#0055aa');
    await editor.drop('#logo-image', { 'Our logo.svg': square('red') });
    await editor.waitForThumbnails(1);
    await editor.press('Play');
    await editor.fill('#max-seconds', '12');
    const { name, root } = await download(editor, join(scratch, tag));
    assert.equal(name, `${tag}.zip`);
    assert.deepEqual(editor.errors, []);
    await editor.page.close();

    const hosted = await visit(t, await serve(t, serveFolder(root)), {
      clock: true,
      viewport: { width: 320, height: 480 },
    });
    await hosted.ready();
    const game = await hosted.page.$eval(tag, (game) => [
      game.textTitle,
      game.theme.accent,
      game.maxSeconds,
      game.logoImage,
    ]);
    assert.deepEqual(game.slice(0, 3), ['Crunch time', 'rgb(0, 85, 170)', 12]);
    assert.equal(readFileSync(join(root, game[3]), 'utf8'), square('red'));
    await hosted.until(
      (tag) => document.querySelector(tag).shadowRoot.querySelector('img[src*=our-logo]')?.naturalWidth,
      tag,
    );
    // With some seeds a run this short has no points.
    await hosted.page.$eval(tag, (game) => (game.seed = 'hosted'));
    await hosted.play({ selector: tag, until: 'ScoreChanged' });
    assert.ok((await hosted.page.$eval(tag, (game) => game.score)) > 0);
    assert.deepEqual([hosted.errors, await hosted.events('GameWarning')], [[], []]);
  });

test('a kiosk is the main download of its placement, with a white logo on a dark icon', async (t) => {
  const editor = await openConfigurator(t, '?game=food-catch');
  await editor.fill('#game-ink', '#102030');
  await editor.drop('#logo-image', { 'white.svg': square('white') });
  await editor.waitForThumbnails(1);
  await editor.press('Publish');
  await editor.fill('#placement-kind', 'kiosk');
  await editor.until(() => document.querySelector('.export-main .primary').textContent.includes('kiosk'));
  const press = (label) => editor.press(label.replace('folder', 'kiosk'));
  const { name, root } = await download({ ...editor, press }, join(scratch, 'kiosk'));
  assert.equal(name, 'food-catch-kiosk.zip');

  const icon = await editor.page.evaluate(
    async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(512, 512).getContext('2d');
      context.drawImage(image, 0, 0);
      return [image.width, ...[8, 256].map((at) => context.getImageData(at, at, 1, 1).data.join())];
    },
    readFileSync(join(root, 'icon-512.png'), 'base64'),
  );
  assert.deepEqual(icon, [512, '16,32,48,255', '255,255,255,255']);
});

test('the check stands before every export of a campaign that cannot work', async (t) => {
  const editor = await openConfigurator(t);
  const { page } = editor;
  await editor.press('Campaign');
  await page.$eval('#has-campaign', (toggle) => (toggle.querySelector('input') ?? toggle).click());
  await page.waitForSelector('#add-field');
  await page.$eval('#add-field', (button) => button.click());
  await editor.press('Publish');
  const buttons = ['the folder', 'the plugin', 'the section', 'the server’s file'].map(
    (what) => `Download ${what}`,
  );
  for (const label of [...buttons, 'Copy the snippet']) {
    await editor.press(label);
    await page.waitForSelector('publish-check dialog[open] #go-on');
    await page.keyboard.press('Escape');
    await editor.until(() => !document.querySelector('publish-check').question);
  }
  assert.doesNotMatch(await page.$eval('#notice', (notice) => notice.textContent), /is ready|is copied/);
  await editor.press('Download the plugin');
  await page.evaluate(() => (HTMLAnchorElement.prototype.click = () => {}));
  await page.locator('#go-on').click();
  await editor.until(() => /arcade-[\w-]+\.zip is ready/.test(document.querySelector('#notice').textContent));
  assert.deepEqual(editor.errors, []);
});
