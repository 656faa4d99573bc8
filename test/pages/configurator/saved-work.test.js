import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openConfigurator, square } from './support.js';

test('a bad file, number, snippet or link gets a message and changes nothing', async (t) => {
  const editor = await openConfigurator(t);
  await editor.drop('#logo-image', { 'logo.svg': square('red') });
  await editor.waitForThumbnails(1);
  const snippet = await editor.snippet();
  const link = await editor.valueOf('#link');
  await editor.waitForText('Dropped files cannot travel in a link');

  await editor.press('Look');
  for (const [name, content] of [
    ['notes.png', 'Just words'],
    ['cut.svg', square('red').slice(0, -9)],
  ]) {
    await editor.drop('#logo-image', { [name]: content });
    await editor.waitForText(`“${name}” is not a PNG, JPEG, WebP or SVG image`);
  }
  await editor.press('Play');
  await editor.fill('#max-seconds', 'soon');
  await editor.waitForText('“soon” is not a');
  await editor.press('Open, save');
  await editor.fill('#pasted', '<p>No game</p><img src=x onerror="window.ran = true">');
  await editor.press('Open it');
  await editor.waitForText('Your work is as it was.');
  await editor.press('Cancel');
  await editor.page.goto(link.slice(0, -3));
  await editor.page.waitForSelector('#notice .error');

  assert.equal(await editor.snippet(), snippet);
  assert.deepEqual([await editor.page.evaluate(() => window.ran), editor.errors], [undefined, []]);
});

test('a reload, another game, a link and a pasted snippet lose nothing', async (t) => {
  const editor = await openConfigurator(t, '?game=food-catch');
  await editor.fill('#text-title', 'First');
  await editor.press('Publish');
  const link = await editor.valueOf('#link');
  await editor.press('Look');
  await editor.page.type('#text-title', ' and second');
  await editor.drop('#food-image', { 'a.svg': square('red'), 'b.svg': square('blue') });
  await editor.waitForThumbnails(2);
  const snippet = await editor.snippet();
  assert.match(snippet, / and second/);
  assert.match(snippet, /food-image="dropped\/a-\w+\.svg\|dropped\/b-\w+\.svg"/);

  await editor.pick('snake-game');
  assert.doesNotMatch(await editor.snippet(), /food-image/);
  await editor.reload();
  await editor.waitForPreview('snake-game');
  await editor.pick('food-catch');
  await editor.press('Look');
  await editor.waitForThumbnails(2);
  assert.equal(await editor.snippet(), snippet);

  await editor.page.goto(link);
  await editor.waitForText('What you had is kept.');
  assert.match(await editor.snippet(), /text-title="First"/);
  await editor.until(() => !location.hash);
  await editor.reload();
  await editor.press('Restore');
  await editor.press('Look');
  await editor.waitForThumbnails(2);
  assert.equal(await editor.snippet(), snippet);

  await editor.fill('#pasted', '<snake-game snake-base-speed="10"></snake-game>');
  await editor.press('Open it');
  await editor.press('Play');
  await editor.waitForText('one move every 120 ms');
  await editor.press('Undo');
  assert.equal(await editor.snippet(), snippet);
});

test('a workspace that the first release saved opens with its drafts, backups and image', async (t) => {
  const sample = JSON.parse(
    readFileSync(new URL('../../support/configurator.v1.json', import.meta.url), 'utf8'),
  );
  const editor = await openConfigurator(t);
  await editor.page.evaluate(async ({ database, store, records, files }) => {
    const request = indexedDB.open(database);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(store, 'readwrite');
    const put = (key, value) => transaction.objectStore(store).put(value, key);
    for (const [key, record] of Object.entries(records)) put(key, record);
    for (const [path, text] of Object.entries(files)) put(path, new TextEncoder().encode(text));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, sample);
  await editor.reload();
  assert.equal(await editor.valueOf('#text-title'), 'Crème <b>');
  await editor.waitForThumbnails(1);
  assert.match(await editor.snippet(), /<game-reward name="box" for="prize-one" code="BOX">/);
  await editor.press('Restore');
  assert.match(await editor.snippet(), /text-title="First try"/);
  await editor.pick('snake-game');
  assert.match(await editor.snippet(), /snake-base-speed="7"/);
  assert.deepEqual(editor.errors, []);
});
