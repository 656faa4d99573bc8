import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { serveFolder } from '../../scripts/serve.js';
import { catalogue } from '../../src/games/catalogue.js';
import { serve, visit } from '../support/pages.js';
import { siteFolder } from '../support/site.js';

const scratch = mkdtempSync(join(tmpdir(), 'configurator-'));
const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0z" fill="${fill}"/></svg>`;

after(() => rmSync(scratch, { recursive: true }));

/** The configurator under a sub-path, and helpers that operate it as a user would. */
async function openConfigurator(t, address = '', options = {}) {
  const posts = [];
  const files = serveFolder(dirname(await siteFolder()));
  const origin = await serve(t, (request, response) => {
    if (request.method !== 'GET') posts.push(request.url);
    files(request, response);
  });
  const host = await visit(t, `${origin}/site/configurator/${address}`, options);
  const { page, until } = host;
  await until(() => document.querySelector('.step'));
  const press = (label) =>
    page.$$eval(
      'button',
      (buttons, label) => buttons.find((button) => button.textContent.trim().startsWith(label)).click(),
      label,
    );
  const valueOf = (selector) => page.$eval(selector, (input) => input.value);
  return {
    ...host,
    posts,
    press,
    valueOf,
    pick: (tag) => page.$eval(`.games [value=${tag}]`, (button) => button.click()),
    fill: (selector, value) =>
      page.$eval(
        selector,
        (input, value) => {
          input.value = value;
          for (const name of ['input', 'change']) input.dispatchEvent(new Event(name, { bubbles: true }));
        },
        value,
      ),
    drop: (selector, contents) =>
      page.$eval(
        selector,
        (target, contents) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(contents)) dataTransfer.items.add(new File([text], name));
          target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        contents,
      ),
    waitForText: (text) => until((text) => document.body.innerText.includes(text), text),
    waitForThumbnails: (count) =>
      until(
        (count) =>
          [...document.querySelectorAll('.thumb img')].filter((image) => image.naturalWidth).length === count,
        count,
      ),
    waitForPreview: (selector) =>
      until((selector) => document.querySelector('iframe').contentDocument.querySelector(selector), selector),
    inPreview: (read, ...args) => page.frames()[1].evaluate(read, ...args),
    async snippet() {
      await press('Publish');
      return valueOf('#snippet');
    },
    async reload() {
      await until(() => document.querySelector('#saved').textContent.includes('Saved in'));
      await page.reload();
      await until(() => document.querySelector('.step'));
    },
  };
}

/** Catches the file that the page offers, and unzips it into a folder. */
async function download({ page, press }, folder) {
  await press('Publish');
  await page.evaluate(() => {
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = Object.assign(new FileReader(), {
          onload: () => resolve([this.download, reader.result]),
        });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
  });
  await press('Download the folder');
  const [name, data] = await page.evaluate(() => window.offered);
  const entries = Object.entries(unzipSync(Buffer.from(data.split(',')[1], 'base64')));
  for (const [path, bytes] of entries) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return { name, root: dirname(join(folder, entries.find(([path]) => path.endsWith('index.html'))[0])) };
}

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
    await hosted.play({ selector: tag, until: 'ScoreChanged' });
    assert.ok((await hosted.page.$eval(tag, (game) => game.score)) > 0);
    assert.deepEqual([hosted.errors, await hosted.events('GameWarning')], [[], []]);
  });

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
  await editor.press('Paste a snippet');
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
  await editor.waitForThumbnails(2);
  assert.equal(await editor.snippet(), snippet);

  await editor.page.goto(link);
  await editor.waitForText('What you had is kept.');
  assert.match(await editor.snippet(), /text-title="First"/);
  await editor.until(() => !location.hash);
  await editor.reload();
  await editor.press('Restore');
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
    readFileSync(new URL('../support/configurator.v1.json', import.meta.url), 'utf8'),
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

test("the game's warning shows until it is put right", async (t) => {
  const editor = await openConfigurator(t, '', { phone: true });
  await editor.press('Prizes');
  await editor.fill('#prize-one-min-score', '50');
  await editor.waitForText('The gold prize is set up but never appears: “How often” is 0.');
  await editor.fill('#prize-one-visible-probability', '5');
  await editor.waitForText('about every 12 s');
  await editor.until(() => !document.querySelector('#warnings').innerText.trim());
});

test('the odds are still there after another step and another game, and know when they are stale', async (t) => {
  const editor = await openConfigurator(t, '?game=snake-game', { phone: true });
  const waitForOddsText = (text) =>
    editor.until((text) => document.querySelector('odds-panel').shadowRoot.textContent.includes(text), text);
  async function setLongestRun(seconds) {
    await editor.press('Play');
    await editor.fill('#max-seconds', seconds);
    await editor.press('Prizes');
  }
  await setLongestRun('5');
  await editor.page.$eval('odds-panel >>> button', (button) => button.click());
  await editor.press('Campaign');
  await editor.pick('candy-pop');
  await editor.press('Prizes');
  assert.equal(await editor.page.$('odds-panel >>> progress'), null);
  await editor.pick('snake-game');
  await waitForOddsText('200 of 200 runs');
  await setLongestRun('6');
  await waitForOddsText('out of date');
  await setLongestRun('5');
  await waitForOddsText('Finished');
  assert.deepEqual(editor.errors, []);
});

test('the previewed campaign keeps text as text, and posts and stores nothing', async (t) => {
  const text = `"'></game-reward><img src=x onerror=top.ran=1> & co`;
  const editor = await openConfigurator(t);
  await editor.fill('#text-title', text);
  await editor.press('Campaign');
  await editor.page.click('#has-campaign');
  await editor.press('Add a field');
  await editor.press('Add a reward');
  await editor.fill('#form-action', '/leads');
  await editor.fill('#campaign-endpoint', '/campaigns/crunch');
  await editor.fill('#field-0-label', text);
  await editor.fill('#reward-0-label', text);
  await editor.fill('#reward-0-code', 'CRUNCH');
  await editor.press('Show a win');
  await editor.waitForPreview('game-reward[code=CRUNCH]');
  const preview = editor.page.frames()[1];
  await preview.waitForFunction(() => document.querySelector('input').offsetWidth);
  await preview.type('input', 'player@example.com\n');
  await preview.waitForFunction(() => document.querySelector('game-reward').offsetWidth);

  const seen = await editor.inPreview(() => ({
    texts: [
      document.querySelector('snake-game').textTitle,
      ...['label', 'game-reward'].map((tag) => document.querySelector(tag).textContent.trim()),
    ],
    traces: document.images.length + localStorage.length + (top.ran ?? 0),
  }));
  assert.deepEqual(seen, { texts: [text, text, text], traces: 0 });
  assert.deepEqual([editor.posts, editor.errors], [[], []]);
});

for (const phone of [true, false])
  test(`axe finds nothing in any step, and nothing overflows, on a ${phone ? 'phone' : 'desktop'}`, async (t) => {
    const editor = await openConfigurator(t, '', { phone });
    await editor.drop('#logo-image', { 'logo.svg': square('red') });
    await editor.waitForThumbnails(1);
    await editor.press('Campaign');
    await editor.page.$eval('#has-campaign', (box) => box.click());
    await editor.press('Add a field');
    await editor.press('Add a reward');
    await editor.page.evaluate(axe.source);
    for (const step of ['Look', 'Play', 'Prizes', 'Campaign', 'Publish', 'Paste a snippet']) {
      await editor.press(step);
      const found = await editor.page.evaluate(async () => {
        for (const details of document.querySelectorAll('details')) details.open = true;
        const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
        const { scrollWidth, clientWidth } = document.documentElement;
        return [violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), scrollWidth - clientWidth];
      });
      assert.deepEqual(found, [[], 0], step);
    }
  });
