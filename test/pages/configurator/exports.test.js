import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, strToU8 } from 'fflate';
import { folderFilesOf } from '../../../src/configurator/exports/folder.js';
import { shopifyFilesOf } from '../../../src/configurator/exports/shopify.js';
import { skinFilesOf } from '../../../src/configurator/exports/skin.js';
import { campaignOf, drawIcon, dropSquare, hostFiles, load, projectOf } from '../../support/exports.js';
import { serve, visit } from '../../support/pages.js';

const SMALL = { width: 360, height: 560 };
const WINTER = 'arcade/skins/winter/skin.json';
const logoImage = dropSquare('logo.svg', 'red');

const problemsOf = async (host) => [
  ...host.errors,
  ...host.warnings,
  ...host.consoleErrors,
  ...(await host.events('GameWarning')),
];

test('the exported skin gives a bare game the project’s look, pixel for pixel', async (t) => {
  const look = {
    skin: WINTER,
    logoImage,
    headImage: dropSquare('head.svg', 'lime'),
    itemScale: 9,
    textTitle: 'Crunch',
  };
  const project = projectOf({
    game: 'snake-game',
    settings: { ...look, seed: 'same' },
    theme: { '--game-accent': '#0055aa', '--game-board': '#ffeecc' },
  });
  const folder = await folderFilesOf(project, load, drawIcon);
  const page = strFromU8(folder['index.html']);
  const bare = (attributes) =>
    strToU8(
      page
        .replace(/^ *--game-.*\n/gm, '')
        .replace(/<snake-game\s[^>]*>/, `<snake-game seed="same" ${attributes}>`),
    );
  const skin = Object.entries(await skinFilesOf(project, load)).map(([path, bytes]) => [
    `brand/${path}`,
    bytes,
  ]);
  const origin = await serve(
    t,
    hostFiles({
      ...folder,
      ...Object.fromEntries(skin),
      'skinned.html': bare('skin="brand/skin.json"'),
      'winter.html': bare(`skin="${WINTER}"`),
    }),
  );

  async function lookOf(path) {
    const prepare = (page) =>
      page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const host = await visit(t, `${origin}/${path}`, { clock: true, viewport: SMALL, prepare });
    await host.ready();
    await host.page.waitForNetworkIdle({ idleTime: 0 });
    await host.advance(500);
    assert.deepEqual(await problemsOf(host), []);
    return host.page.$eval('snake-game', (game) => ({
      theme: { ...game.theme, backgroundImage: game.theme.backgroundImage.split('/').pop() },
      words: game.shadowRoot.querySelector('[part~=title]').textContent,
      logo: game.shadowRoot.querySelector('img').src.split('/').pop(),
      board: game.shadowRoot.querySelector('canvas').toDataURL(),
    }));
  }
  const expected = await lookOf('index.html');
  assert.deepEqual(await lookOf('skinned.html'), expected);
  assert.notEqual((await lookOf('winter.html')).board, expected.board);
});

test('a Shopify section finds its modules, skin and language in a flat folder on another origin', async (t) => {
  const settings = {
    skin: WINTER,
    textsSrc: 'arcade/locales/pl.json',
    logoImage,
    renderer: '3d',
    textTitle: '{{ a }}',
  };
  const project = projectOf({
    game: 'candy-pop',
    settings,
    campaign: campaignOf('gift'),
    placement: { kind: 'popup' },
  });
  const files = await shopifyFilesOf(project, load);
  const asked = [];
  const cdn = await serve(t, (request, response) => {
    asked.push(request.url.split('/').pop());
    hostFiles(files, '/cdn/shop/t/1/')(request, response.setHeader('access-control-allow-origin', '*'));
  });
  // This does what Shopify's docs say of the two filters. It is not Shopify's Liquid.
  const html = strFromU8(files['sections/arcade-gift-popup.liquid'])
    .replace(/\{% schema %\}[^]*|\{%.*?%\}/g, '')
    .replace(/\{\{ '(.+?)' \| asset_url( \| stylesheet_tag)? \}\}/g, (_, name, isStyle) => {
      const url = `${cdn.slice('http:'.length)}/cdn/shop/t/1/assets/${name}?v=123`;
      return isStyle ? `<link rel="stylesheet" href="${url}">` : url;
    });
  const shop = await serve(t, hostFiles({ 'index.html': `<!doctype html><html lang="en">${html}` }));
  const host = await visit(t, shop, { clock: true, viewport: SMALL });
  await host.page.$eval('game-popup', (popup) => void popup.open());
  await host.ready();
  await host.until(async () => {
    await window[Symbol.for('clock')].frame(16);
    const { activeRenderer, theme, fileTexts } = document.querySelector('candy-pop');
    // A game is ready without its skin and language after two seconds.
    return activeRenderer === '3d' && theme.backgroundImage && fileTexts.lang;
  });
  const game = await host.page.$eval('candy-pop', (game) => [
    game.textTitle,
    game.theme.accent,
    game.shadowRoot.textContent,
  ]);
  assert.deepEqual(game.slice(0, 2), ['{{ a }}', 'rgb(217, 35, 63)']);
  assert.match(game[2], /Graj/);
  assert.ok(asked.includes('arcade-winter-backdrop.svg'));
  assert.deepEqual(
    asked.filter((name) => !files[`assets/${name.split('?')[0]}`]),
    [],
  );
  assert.deepEqual(await problemsOf(host), []);
});

test('a kiosk starts with no network, takes a new folder only when it is whole, and keeps no answer of the server', async (t) => {
  const kioskOf = (settings) =>
    folderFilesOf(
      projectOf({ game: 'food-catch', settings, campaign: campaignOf('fair'), placement: { kind: 'kiosk' } }),
      load,
      drawIcon,
    );
  const files = await kioskOf({ textTitle: 'Monday', logoImage, skin: WINTER });
  let isOnline = true;
  let answers = 0;
  const origin = await serve(t, (request, response) => {
    if (!isOnline) return request.destroy();
    if (request.url === '/fair/campaigns/fair') return response.end(String(++answers));
    hostFiles(files, '/fair/')(request, response.setHeader('cache-control', 'no-store'));
  });
  const host = await visit(t, `${origin}/fair/`, { clock: true, viewport: SMALL });
  const { page, until } = host;
  const askServer = () =>
    page.evaluate(() =>
      fetch('campaigns/fair').then(
        (response) => response.text(),
        () => 'offline',
      ),
    );
  const startOffline = async () => {
    isOnline = false;
    await page.goto(`${origin}/fair/?from=home-screen`);
    await until(async () => {
      await window[Symbol.for('clock')].frame(0);
      return (
        document.querySelector('food-catch').theme?.accent && document.querySelector('game-kiosk').shadowRoot
      );
    });
    await host.ready();
    return page.$eval('food-catch', async (game) => [
      game.textTitle,
      await (await fetch(game.logoImage)).text(),
    ]);
  };
  const comeOnline = () => {
    isOnline = true;
    // The second request waits for the check that the event began.
    return page.evaluate(async () => {
      dispatchEvent(new Event('online'));
      await navigator.locks.request((await caches.keys())[0], () => {});
    });
  };

  await until(() => document.querySelector('#offline-status').textContent.includes('Saved on this device'));
  await until(() => navigator.serviceWorker.controller);
  assert.deepEqual([await askServer(), await askServer()], ['1', '2']);
  assert.match((await startOffline()).join(), /Monday.+red/);
  assert.equal(await askServer(), 'offline');
  await page.mouse.click(SMALL.width / 2, SMALL.height / 2);
  await host.play({ selector: 'food-catch', until: 'ScoreChanged' });
  assert.ok((await page.$eval('food-catch', (game) => game.score)) > 0);
  assert.deepEqual(await host.events('GameWarning'), []);

  const newLogo = dropSquare('logo.svg', 'blue');
  const { [newLogo]: lastToArrive, ...halfUploaded } = await kioskOf({
    textTitle: 'Tuesday',
    logoImage: newLogo,
  });
  Object.assign(files, halfUploaded);
  await comeOnline();
  assert.match((await startOffline()).join(), /Monday.+red/);

  files[newLogo] = lastToArrive;
  isOnline = true;
  await page.evaluate(() => void dispatchEvent(new Event('online')));
  await until(() => document.title === 'Tuesday' && document.readyState === 'complete');
  assert.match((await startOffline()).join(), /Tuesday.+blue/);
  assert.deepEqual(host.errors, []);
});
