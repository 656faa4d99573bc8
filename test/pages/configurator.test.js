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

/** The configurator under a sub-path, and a user's ways to work it. */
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
    says: (text) => until((text) => document.body.innerText.includes(text), text),
    thumbnails: (count) =>
      until(
        (count) =>
          [...document.querySelectorAll('.thumb img')].filter((image) => image.naturalWidth).length === count,
        count,
      ),
    previews: (selector) =>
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
    const studio = await openConfigurator(t, `?game=${tag}`, { phone: true });
    await studio.fill('#text-title', 'Crunch time');
    await studio.fill('#game-accent', '#0055aa');
    await studio.drop('#logo-image', { 'Our logo.svg': square('red') });
    await studio.thumbnails(1);
    await studio.press('Play');
    await studio.fill('#max-seconds', '12');
    const { name, root } = await download(studio, join(scratch, tag));
    assert.equal(name, `${tag}.zip`);
    assert.deepEqual(studio.errors, []);
    await studio.page.close();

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
  const studio = await openConfigurator(t);
  await studio.drop('#logo-image', { 'logo.svg': square('red') });
  await studio.thumbnails(1);
  const snippet = await studio.snippet();
  const link = await studio.valueOf('#link');
  await studio.says('Dropped files cannot travel in a link');

  await studio.press('Look');
  for (const [name, content] of [
    ['notes.png', 'Just words'],
    ['cut.svg', square('red').slice(0, -9)],
  ]) {
    await studio.drop('#logo-image', { [name]: content });
    await studio.says(`“${name}” is not a PNG, JPEG, WebP or SVG image`);
  }
  await studio.press('Play');
  await studio.fill('#max-seconds', 'soon');
  await studio.says('“soon” is not a');
  await studio.press('Paste a snippet');
  await studio.fill('#pasted', '<p>No game</p><img src=x onerror="window.ran = true">');
  await studio.press('Open it');
  await studio.says('Your work is as it was.');
  await studio.press('Cancel');
  await studio.page.goto(link.slice(0, -3));
  await studio.page.waitForSelector('#notice .error');

  assert.equal(await studio.snippet(), snippet);
  assert.deepEqual([await studio.page.evaluate(() => window.ran), studio.errors], [undefined, []]);
});

test('a reload, another game, a link and a pasted snippet lose nothing', async (t) => {
  const studio = await openConfigurator(t, '?game=food-catch');
  await studio.fill('#text-title', 'First');
  await studio.press('Publish');
  const link = await studio.valueOf('#link');
  await studio.press('Look');
  await studio.page.type('#text-title', ' and second');
  await studio.drop('#food-image', { 'a.svg': square('red'), 'b.svg': square('blue') });
  await studio.thumbnails(2);
  const snippet = await studio.snippet();
  assert.match(snippet, / and second/);
  assert.match(snippet, /food-image="dropped\/a-\w+\.svg\|dropped\/b-\w+\.svg"/);

  await studio.pick('snake-game');
  assert.doesNotMatch(await studio.snippet(), /food-image/);
  await studio.reload();
  await studio.previews('snake-game');
  await studio.pick('food-catch');
  await studio.thumbnails(2);
  assert.equal(await studio.snippet(), snippet);

  await studio.page.goto(link);
  await studio.says('What you had is kept.');
  assert.match(await studio.snippet(), /text-title="First"/);
  await studio.until(() => !location.hash);
  await studio.reload();
  await studio.press('Restore');
  await studio.thumbnails(2);
  assert.equal(await studio.snippet(), snippet);

  await studio.fill('#pasted', '<snake-game snake-base-speed="10"></snake-game>');
  await studio.press('Open it');
  await studio.press('Play');
  await studio.says('one move every 120 ms');
  await studio.press('Undo');
  assert.equal(await studio.snippet(), snippet);
});

test("the game's warning shows until it is put right", async (t) => {
  const studio = await openConfigurator(t, '', { phone: true });
  await studio.press('Prizes');
  await studio.fill('#prize-one-min-score', '50');
  await studio.says('The gold prize is set up but never appears: “How often” is 0.');
  await studio.fill('#prize-one-visible-probability', '5');
  await studio.says('about every 12 s');
  await studio.until(() => !document.querySelector('#warnings').innerText.trim());
});

test('the odds are still there after another step and another game, and know when they are stale', async (t) => {
  const studio = await openConfigurator(t, '?game=snake-game', { phone: true });
  const oddsSay = (text) =>
    studio.until((text) => document.querySelector('odds-panel').shadowRoot.textContent.includes(text), text);
  async function setLongestRun(seconds) {
    await studio.press('Play');
    await studio.fill('#max-seconds', seconds);
    await studio.press('Prizes');
  }
  await setLongestRun('5');
  await studio.page.$eval('odds-panel >>> button', (button) => button.click());
  await studio.press('Campaign');
  await studio.pick('candy-pop');
  await studio.press('Prizes');
  assert.equal(await studio.page.$('odds-panel >>> progress'), null);
  await studio.pick('snake-game');
  await oddsSay('200 of 200 runs');
  await setLongestRun('6');
  await oddsSay('out of date');
  await setLongestRun('5');
  await oddsSay('Finished');
  assert.deepEqual(studio.errors, []);
});

test('the previewed campaign keeps text as text, and posts and stores nothing', async (t) => {
  const text = `"'></game-reward><img src=x onerror=top.ran=1> & co`;
  const studio = await openConfigurator(t);
  await studio.fill('#text-title', text);
  await studio.press('Campaign');
  await studio.page.click('#has-campaign');
  await studio.press('Add a field');
  await studio.press('Add a reward');
  await studio.fill('#form-action', '/leads');
  await studio.fill('#campaign-endpoint', '/campaigns/crunch');
  await studio.fill('#field-0-label', text);
  await studio.fill('#reward-0-label', text);
  await studio.fill('#reward-0-code', 'CRUNCH');
  await studio.press('Show a win');
  await studio.previews('game-reward[code=CRUNCH]');
  const preview = studio.page.frames()[1];
  await preview.waitForFunction(() => document.querySelector('input').offsetWidth);
  await preview.type('input', 'player@example.com\n');
  await preview.waitForFunction(() => document.querySelector('game-reward').offsetWidth);

  const seen = await studio.inPreview(() => ({
    texts: [
      document.querySelector('snake-game').textTitle,
      ...['label', 'game-reward'].map((tag) => document.querySelector(tag).textContent.trim()),
    ],
    traces: document.images.length + localStorage.length + (top.ran ?? 0),
  }));
  assert.deepEqual(seen, { texts: [text, text, text], traces: 0 });
  assert.deepEqual([studio.posts, studio.errors], [[], []]);
});

for (const phone of [true, false])
  test(`axe finds nothing in any step, and nothing overflows, on a ${phone ? 'phone' : 'desktop'}`, async (t) => {
    const studio = await openConfigurator(t, '', { phone });
    await studio.drop('#logo-image', { 'logo.svg': square('red') });
    await studio.thumbnails(1);
    await studio.press('Campaign');
    await studio.page.$eval('#has-campaign', (box) => box.click());
    await studio.press('Add a field');
    await studio.press('Add a reward');
    await studio.page.evaluate(axe.source);
    for (const step of ['Look', 'Play', 'Prizes', 'Campaign', 'Publish', 'Paste a snippet']) {
      await studio.press(step);
      const found = await studio.page.evaluate(async () => {
        for (const fold of document.querySelectorAll('details')) fold.open = true;
        const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
        const { scrollWidth, clientWidth } = document.documentElement;
        return [violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), scrollWidth - clientWidth];
      });
      assert.deepEqual(found, [[], 0], step);
    }
  });
