import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>';

const SKIN = {
  version: 1,
  variables: { '--game-paper': '#f4ede1', '--game-accent': '#b5532f', '--game-radius': '0px' },
  settings: { look: 'plain', 'logo-image': 'logo.svg', 'text-title': '<b>Beans</b>', 'text-closed': 'Gone' },
  games: { 'food-catch': { variables: { '--game-paper': '#102030' } } },
};

/** A route that answers once `release()` is called. */
function held(body, type = 'application/json') {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  const route = async (_, response) => {
    route.requests++;
    await promise;
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  };
  return Object.assign(route, { requests: 0, release: resolve });
}

const open = (t, scripts, markup, files, headers) =>
  openPage(t, (cdn) => scripts.map((name) => `<script src="${cdn}/${name}.js"></script>`).join('') + markup, {
    files,
    headers,
    clock: true,
    viewport: { width: 320, height: 480 },
    waitUntil: 'domcontentloaded',
  });

const isShown = () => getComputedStyle(window.game.shadowRoot.querySelector('.frame')).opacity === '1';
const titleIs = (text) => window.game.shadowRoot.querySelector('h2').textContent === text;

test('games of separate scripts fetch a skin once, and show only with its art', async (t) => {
  const [skin, logo] = [held(JSON.stringify(SKIN)), held(LOGO, 'image/svg+xml')];
  const { page, ready, until, frame, events, errors, warnings } = await open(
    t,
    ['snake-game', 'food-catch', 'campaign'],
    // The two seconds are not what is tested here, and a busy machine may need longer.
    `<script>const later = setTimeout; setTimeout = (run, ms, ...rest) => ms === 2000 || later(run, ms, ...rest)</script>
    <game-campaign id="campaign" ends-at="2020-01-01"><snake-game id="game" skin="/brand/skin.json"></snake-game></game-campaign>
    <food-catch id="other" skin="brand/skin.json"></food-catch>`,
    { '/brand/skin.json': skin, '/brand/logo.svg': logo },
  );
  await frame();
  assert.equal(await page.evaluate(isShown), false);
  skin.release();
  await until(() => window.game.look === 'plain');
  await frame();
  assert.deepEqual([await page.evaluate(isShown), await events('GameReady')], [false, []]);
  logo.release();
  await ready(2);
  const seen = await page.evaluate(() => {
    const inCampaign = (selector) => window.campaign.shadowRoot.querySelector(selector);
    return [
      window.game.shadowRoot.querySelector('h2').textContent,
      window.game.theme.paper,
      window.other.theme.paper,
      inCampaign('h2').textContent,
      new URL(inCampaign('img').src).pathname,
      inCampaign('.cover').style.getPropertyValue('--_accent'),
    ];
  });
  assert.deepEqual(seen, ['<b>Beans</b>', '#f4ede1', '#102030', 'Gone', '/brand/logo.svg', '#b5532f']);
  assert.deepEqual([await page.evaluate(isShown), skin.requests, errors, warnings], [true, 1, [], []]);
  const corners = await page.evaluate(() => getComputedStyle(window.game).borderRadius);
  assert.equal(corners, '0px', "the skin's radius reaches the outer box");

  await page.evaluate(() => (window.game.skin = { settings: { 'text-closed': 'Over' } }));
  await until(() => window.campaign.shadowRoot.querySelector('h2').textContent === 'Over');
});

test('the page beats a skin, which can be changed and removed, and a late one never wins', async (t) => {
  const slow = held(JSON.stringify({ settings: { 'text-title': 'Slow' } }));
  const { page, ready, until, errors, warnings } = await open(
    t,
    ['snake-game'],
    `<main style="--game-accent: #003399"><snake-game id="game" text-title="Mine" skin="/slow.json"></snake-game></main>`,
    { '/slow.json': slow, '/skin.json': JSON.stringify(SKIN), '/logo.svg': LOGO },
  );
  await ready();
  assert.equal(await page.evaluate(isShown), true, 'it waits only so long');
  await page.evaluate(() => window.game.setAttribute('skin', '/skin.json'));
  await until(() => window.game.theme.paper === '#f4ede1');
  slow.release();
  await until(() => performance.getEntriesByName(`${location.origin}/slow.json`).length);
  assert.deepEqual(await page.evaluate(() => [window.game.textTitle, window.game.theme.accent]), [
    'Mine',
    '#003399',
  ]);

  await page.evaluate(() => {
    window.game.removeAttribute('text-title');
    window.game.parentElement.style.cssText = '';
  });
  await until(titleIs, '<b>Beans</b>');
  await until(() => window.game.theme.accent === '#b5532f');
  await page.evaluate(() => (window.game.look = 'playful'));
  assert.equal(await page.evaluate(() => window.game.theme.look), 'playful');
  // Read before the browser's next frame: the colours change with the words, and not a frame later.
  const withoutSkin = await page.evaluate(async () => {
    const { game } = window;
    game.removeAttribute('skin');
    while (!(await game.updateComplete));
    return [game.shadowRoot.querySelector('h2').textContent, game.theme.paper, game.logoImage];
  });
  assert.deepEqual(withoutSkin, ['Snake', '', '']);
  assert.deepEqual(errors, []);
  assert.deepEqual(warnings, []);
});

test('only a page with a skin or a language file fetches the extras, and it plays without them', async (t) => {
  let requests = 0;
  const host = await openPage(
    t,
    (cdn) =>
      `<script src="${cdn}/snake-game.js"></script><snake-game id="game" max-seconds="10"></snake-game>`,
    {
      clock: true,
      viewport: { width: 320, height: 480 },
      files: { '/skin.json': JSON.stringify(SKIN) },
      assets: { '/arcade-extras.js': (_, response) => (requests++, response.writeHead(404).end()) },
    },
  );
  await host.ready();
  await host.play({ until: 'FoodCollected' });
  assert.equal(requests, 0);
  await host.page.evaluate(() => (window.game.skin = '/skin.json'));
  await host.fired('GameWarning');
  await host.play({ until: 'GameOver' });
  assert.deepEqual(
    [host.warnings, host.errors],
    [['<snake-game> arcade-extras.js did not arrive, so skin is ignored.'], []],
  );
});

test('each bad file gives one warning, and the game plays, under a strict CSP', async (t) => {
  const variables = {
    '--game-hud': 'url(/spy.png)',
    '--game-panel': 'image-set("/spy.png" 1x)',
    '--game-scrim': '\\75rl(/spy.png)',
    '--game-ink': 'red; } * { display: none',
    '--_display': 'none',
    '--game-title': 'no-colour',
    '--game-paper': 'oklch(1 0 0)',
  };
  const cases = [
    ['/none.json', undefined, /\(404\)/],
    ['/page.json', '<!doctype html>Not found', /not JSON/],
    ['/huge.json', '{}'.padEnd(300_000), /over 256 kB/],
    ['/newer.json', '{ "version": 2 }', /version 1/],
    ['/deep.json', '['.repeat(100_000) + ']'.repeat(100_000), /not an object|not JSON/],
    [
      '/many.json',
      JSON.stringify(Object.fromEntries(Array(5000).fill().entries()), (_, value) => value ?? 0),
      /\(5000\), .*: 0, 1, 2, 3, 4\.$/,
    ],
    ['javascript:window.ran=1', undefined, /could not be loaded/],
    ['/hostile.json', JSON.stringify({ variables }), /\(6\), .*: --game-hud, |: variables\.$/],
  ];
  const files = Object.fromEntries(cases);
  const host = await open(
    t,
    ['snake-game'],
    '<snake-game id="game" skin="/none.json"></snake-game>',
    files,
    (cdn) => ({
      'content-security-policy': `default-src 'none'; script-src ${cdn}; connect-src 'self'`,
    }),
  );
  await host.ready();
  let count = 0;
  for (const attribute of ['skin', 'texts-src']) {
    for (const [url, , message] of cases) {
      await host.page.evaluate((...pair) => window.game.setAttribute(...pair), attribute, url);
      await host.fired('GameWarning', ++count);
      const { detail } = (await host.events('GameWarning')).at(-1);
      assert.match(detail.message, message);
      assert.equal(detail.attribute, attribute);
    }
  }
  await host.play({ until: 'FoodCollected' });
  assert.equal(await host.page.evaluate(() => window.game.theme.paper), '#ffffff');
  assert.deepEqual([host.warnings.length, host.errors], [count, []]);
});
