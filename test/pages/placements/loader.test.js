import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'rolldown';
import { fromRoot } from '../../../scripts/paths.js';
import { openPage } from '../../support/pages.js';
import { recordRequests, unreliableFile } from './requests.js';

const VIEWPORT = { width: 400, height: 500 };
const PAGE_CSS = 'body { margin: 0 } .gap { height: 1100px } snake-game { display: block; height: 400px }';
const GAP = '<div class="gap"></div>';

async function open(t, html, options) {
  const { paths, prepare } = recordRequests();
  const host = await openPage(t, (cdn) => `<link rel="stylesheet" href="/page.css">${html(cdn)}`, {
    clock: true,
    viewport: VIEWPORT,
    prepare,
    ...options,
    files: { '/page.css': PAGE_CSS, ...options?.files },
  });
  return {
    ...host,
    paths,
    scrollTo: (top) => host.page.evaluate((top) => scrollTo(0, top), top).then(host.settle),
    append: (markup) =>
      host.page.evaluate((markup) => document.body.insertAdjacentHTML('afterbegin', markup), markup),
    defined: (tag) => host.until((tag) => customElements.get(tag), tag),
  };
}

test('it fetches a script when a tag is within a screen, with the language, and nothing before', async (t) => {
  const host = await open(
    t,
    (cdn) => `<script src="${cdn}/loader.js" async></script><script src="${cdn}/loader.js"></script>
      <food-catch hidden></food-catch>${GAP}<div lang="pl-PL"><snake-game></snake-game></div>`,
  );
  const fetched = () => host.paths.filter((path) => path !== 'loader.js').sort();
  const startText = (text) =>
    host.until((text) => document.querySelector('snake-game').shadowRoot.textContent.includes(text), text);
  await host.scrollTo(50);
  await host.settle();
  assert.deepEqual(fetched(), []);

  await host.scrollTo(150);
  await host.ready();
  await startText('Graj');
  assert.deepEqual(fetched(), ['arcade-extras.js', 'locales/pl.json', 'snake-game.js']);
  await host.page.$eval('[lang=pl-PL]', (box) => (box.lang = 'de'));
  await startText('Spielen');

  await host.append(
    `<div lang="it"><game-campaign><snake-game texts-src=""></snake-game></game-campaign></div>`,
  );
  await host.defined('game-reward');
  assert.deepEqual(fetched(), ['arcade-extras.js', 'campaign.js', 'locales/pl.json', 'snake-game.js']);
  await host.append('<game-kiosk></game-kiosk>');
  await host.scrollTo(0);
  await host.defined('game-kiosk');
  await host.append('<game-popup hidden><candy-pop></candy-pop></game-popup>');
  await host.defined('game-popup');
  await host.settle();
  assert.deepEqual(host.paths.slice(-2), ['kiosk.js', 'popup.js']);
  assert.deepEqual(host.errors, []);
});

for (const type of ['text/javascript', 'module']) {
  test(`as ${type} under a nonce and Trusted Types, a failure warns once and is tried again`, async (t) => {
    const file = unreliableFile();
    const host = await open(
      t,
      (cdn) =>
        `<script type="${type}" nonce="abc" src="${cdn}/loader.js"></script>${GAP}<snake-game></snake-game>`,
      {
        assets: { '/snake-game.js': file.route },
        headers: {
          'content-security-policy':
            "default-src 'none'; img-src 'self'; style-src 'self'; script-src 'nonce-abc'; require-trusted-types-for 'script'; trusted-types lit-html",
        },
      },
    );
    async function approach() {
      await host.scrollTo(0);
      const answer = host.page.waitForResponse((response) => response.url().includes('snake-game.js'));
      await host.scrollTo(900);
      await answer;
      await host.page.waitForNetworkIdle({ idleTime: 0 });
      await host.settle();
    }
    await approach();
    await approach();
    file.isDown = false;
    await approach();
    await host.ready();
    assert.equal(host.paths.filter((path) => path === 'snake-game.js').length, 3);
    assert.equal(host.warnings.length, 1);
    assert.match(host.warnings[0], /snake-game\.js did not load/);
    assert.deepEqual([...host.errors, ...host.consoleErrors.filter((text) => !text.includes('503'))], []);
  });
}

test("it waits for the page's own script, and fetches only when that fails", async (t) => {
  for (const isDown of [false, true]) {
    const file = Object.assign(unreliableFile(), { isDown });
    let release;
    file.gate = new Promise((resolve) => (release = resolve));
    const host = await open(
      t,
      (cdn) => `<script src="${cdn}/loader.js"></script><snake-game></snake-game>
        <script src="${cdn}/arcade.js?ver=2" async></script>`,
      { assets: { '/arcade.js': file.route }, waitUntil: 'domcontentloaded' },
    );
    await host.settle();
    await host.settle();
    release();
    await host.ready();
    assert.equal(host.paths.includes('snake-game.js'), isDown);
    assert.deepEqual([...host.errors, ...host.warnings], []);
  }
});

test('popup.js works under another name, and does not fetch itself', async (t) => {
  const host = await open(
    t,
    (cdn) =>
      `<script src="${cdn}/popup.3f9a.js" defer></script><game-popup><snake-game></snake-game></game-popup>`,
    { assets: { '/popup.3f9a.js': readFileSync(fromRoot('dist/popup.js')) } },
  );
  await host.page.click('game-popup >>> [part=launcher]');
  await host.ready();
  assert.deepEqual(host.paths, ['popup.3f9a.js', 'snake-game.js']);
});

for (const entry of ['loader', 'popup']) {
  test(`through a bundler and the ${entry} entry, the game is a chunk that comes when the pop-up opens`, async (t) => {
    const { output } = await build({
      input: fromRoot('lib/placements', entry, 'index.js'),
      tsconfig: false,
      write: false,
      external: /^three/,
    });
    const served = [];
    const route = (chunk) => (_, response) => {
      served.push(...chunk.moduleIds);
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(chunk.code);
    };
    const host = await open(
      t,
      () => `<script type="module" src="/${output[0].fileName}"></script>
      <game-popup><template><snake-game></snake-game></template></game-popup>`,
      { files: Object.fromEntries(output.map((chunk) => [`/${chunk.fileName}`, route(chunk)])) },
    );
    const games = () => [...new Set(served.flatMap((id) => /games.([\w-]+).element/.exec(id)?.[1] ?? []))];
    await host.defined('game-popup');
    assert.deepEqual(games(), []);
    await host.page.click('game-popup >>> [part=launcher]');
    await host.ready();
    assert.deepEqual(games(), ['snake-game']);
    assert.deepEqual([...host.errors, ...host.warnings], []);
  });
}
