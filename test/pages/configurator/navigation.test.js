import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveFolder } from '../../../scripts/serve.js';
import { serve } from '../../support/pages.js';
import { siteFolder } from '../../support/site.js';
import { dirname } from 'node:path';
import { openConfigurator } from './support.js';

const waitForChosen = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) =>
      document.querySelector(`${selector} [aria-pressed=true]`)?.textContent.trim() === text,
    { polling: 20 },
    selector,
    text,
  );

test('each tab keeps its game and sees the other’s edits, and another port says where the work is', async (t) => {
  const editor = await openConfigurator(t, '?game=food-catch');
  await editor.fill('#text-title', 'First tab');
  await editor.waitForText('Saved in this browser');
  const second = await editor.page.browserContext().newPage();
  await second.goto(`${editor.origin}/site/configurator?game=snake-game`);
  await waitForChosen(second, '.games', 'Snake');
  await second.$eval('#text-title', (input) => input.select());
  await second.keyboard.type('Second');
  await second.waitForFunction(() => document.querySelector('#saved').textContent.includes('Saved in'));

  await editor.page.bringToFront();
  await editor.reload();
  await waitForChosen(editor.page, '.games', 'Food Catch');
  await editor.pick('snake-game');
  await editor.until(() => document.querySelector('#text-title').value === 'Second');
  await editor.fill('#text-title', 'From the first');
  await editor.pick('food-catch');
  await editor.waitForText('Saved in this browser');
  await second.waitForFunction(() => document.querySelector('#text-title').value === 'From the first', {
    polling: 20,
  });
  await waitForChosen(second, '.games', 'Snake');

  await editor.page.goto(`${await serve(t, serveFolder(dirname(siteFolder())))}/site/configurator/`);
  await editor.waitForText(`This browser keeps it for port ${new URL(editor.origin).port}`);
});

test('on a phone, leaving the preview stops the game, and Back closes it or goes back a step', async (t) => {
  const editor = await openConfigurator(t, '?game=snake-game', {
    phone: true,
    viewport: { deviceScaleFactor: 1 },
  });
  const waitForState = (state) =>
    editor.until(
      (state) =>
        document.querySelector('game-preview iframe').contentDocument.querySelector('snake-game')?.state ===
        state,
      state,
    );
  const back = () => editor.page.evaluate(() => history.back());
  await editor.press('Play');
  for (const leave of [back, () => editor.press('Back to the settings')]) {
    await editor.press('▶ See your game');
    await waitForState('ready');
    await editor.inPreview(() => document.querySelector('snake-game').start());
    await leave();
    await editor.waitForText('See your game');
    await waitForState('ready');
    await waitForChosen(editor.page, '.sticky', 'Play');
  }
  await back();
  await waitForChosen(editor.page, '.sticky', 'Look');
  assert.deepEqual(editor.errors, []);
});

test('a folder’s address with no slash leads to the one with it', async (t) => {
  const origin = await serve(t, serveFolder(siteFolder()));
  for (const [path, expected] of [
    ['/docs', '/docs/'],
    ['/oltano/skin.json', '/oltano/skin.json'],
    ['/configurator?game=food-catch', '/configurator/?game=food-catch'],
  ])
    assert.equal((await fetch(origin + path)).url, origin + expected);
});
