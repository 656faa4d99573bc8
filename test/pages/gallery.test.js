import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { skinsOf } from '../../demo/gallery/skins.js';
import { readFromRoot, ROOT } from '../../scripts/paths.js';
import { catalogue } from '../../src/games/catalogue.js';
import { visit } from '../support/pages.js';
import { serveSite, siteFolder } from '../support/site.js';

const TAGS = catalogue.map(({ rules }) => rules.tag);

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const logOf = (page, tag) => page.$$eval(`#${tag} event-log b`, (names) => names.map((b) => b.textContent));

async function show(host, selector) {
  await host.page.$eval(selector, (element) =>
    element.scrollIntoView({ behavior: 'instant', block: 'center' }),
  );
  await host.settle();
  await host.frame(0);
}

/** The ids of a page, all that it refers to, and the images that did not decode. Runs in the browser. */
async function survey(url, isLive) {
  const root = isLive
    ? document
    : new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
  const all = (selector) => [...root.querySelectorAll(selector)];
  const addressOf = (element) =>
    new URL(element.getAttribute('href') ?? element.getAttribute('src'), url).href;
  return {
    ids: all('[id]').map(({ id }) => id),
    links: all('[href], [src]').map(addressOf),
    blank: isLive
      ? all('img')
          .filter((image) => image.complete && !image.naturalWidth)
          .map(addressOf)
      : [],
  };
}

/** Runs in the browser. */
async function isReadyAgain(tag, count) {
  await window[Symbol.for('clock')].frame(0);
  const events = window[Symbol.for('events')];
  return events.filter(({ name, detail }) => name === 'GameReady' && detail.game === tag).length > count;
}

/** The top left pixel of a game's canvas. Runs in the browser. */
function groundOf(game) {
  const copy = new OffscreenCanvas(1, 1).getContext('2d');
  copy.drawImage(game.shadowRoot.querySelector('canvas'), 0, 0);
  return copy.getImageData(0, 0, 1, 1).data.join();
}

/** Has a game wait for its skin beyond the usual two seconds, which a busy machine may need. Runs in the browser. */
function waitForSkins() {
  const { setTimeout } = window;
  window.setTimeout = (run, ms, ...rest) => (ms === 2000 ? 0 : setTimeout(run, ms, ...rest));
}

async function axeFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

test('under a sub-path, no page has a broken link, a failed request or an error', async (t) => {
  const site = await serveSite(t);
  const files = readdirSync(siteFolder(), { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  const pages = files.filter((file) => file.endsWith('.html'));
  for (const page of ['configurator/index.html', 'docs/index.html', 'campaigns/fernhill.html'])
    assert.ok(pages.includes(page), page);
  assert.ok(!pages.includes('campaigns/league.html'));

  const { page, errors, settle } = await visit(t, `${site}docs/styling.html`, { clock: true });
  const faults = [];
  page.on('response', (response) => response.status() >= 400 && faults.push(`failed: ${response.url()}`));
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(site))
      faults.push(`outside: ${request.url()}`);
  });
  const ids = new Map();
  const links = new Set();
  for (const path of pages) {
    // The docs run no script, so their markup names all that they request, and reading it is much quicker.
    const isLive = !path.startsWith('docs/');
    if (isLive) await page.goto(site + path).then(settle);
    const found = await page.evaluate(survey, site + path, isLive);
    faults.push(...found.blank.map((src) => `blank image: ${src}`));
    ids.set(path, found.ids);
    for (const link of found.links) if (link.startsWith(new URL(site).origin)) links.add(link);
  }
  for (const tag of TAGS) assert.ok(links.has(`${site}configurator/?game=${tag}`), tag);
  for (const link of links) {
    const { origin, pathname, hash } = new URL(link);
    const path = (origin + pathname).replace(/\/$/, '/index.html').replace(site, '');
    const arrives =
      files.includes(path) && (!hash || ids.get(path)?.includes(decodeURIComponent(hash.slice(1))));
    if (!arrives) faults.push(`broken link: ${link}`);
  }
  assert.deepEqual([...faults, ...errors], []);
});

test('each game plays, logs its events, and changes its skin and its snippet', async (t) => {
  const site = await serveSite(t);
  const host = await visit(t, site, {
    clock: true,
    prepare: (page) => page.evaluateOnNewDocument(waitForSkins),
  });
  const { page } = host;
  const failed = [];
  page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.browserContext().overridePermissions(site, ['clipboard-read', 'clipboard-sanitized-write']);
  const attributesOf = (tag) =>
    page.$eval(tag, (game) =>
      Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
    );
  const groundIn = (tag) => page.$eval(tag, groundOf);

  for (const tag of TAGS) {
    const firstSnippet = `<script src="/arcade/${tag}.js" async></script>\n<${tag}\n  boosters\n></${tag}>`;
    await show(host, tag);
    assert.equal(await textOf(page, `#${tag} code`), firstSnippet);
    // Long frames, since drawing in software is what takes the time.
    await page.$eval(tag, (game) => game.start());
    await host.advance(1500, 10);
    assert.ok((await page.$eval(tag, (game) => game.snapshot().tick)) > 0, tag);
    assert.equal(await page.$eval(tag, (game) => game.replay().settings.boosters), true, tag);
    await page.$eval(tag, (game) => game.pause());
    const fired = (await host.events()).filter(({ detail }) => detail.game === tag).map(({ name }) => name);
    assert.ok(fired.includes('GameStarted'), tag);
    assert.deepEqual(await logOf(page, tag), fired.reverse());

    const labels = await page.$$eval(`#${tag} .skins label`, (all) =>
      all.map((label) => label.innerText.trim()),
    );
    assert.deepEqual(labels.slice(0, 5), ['Playful', 'Plain', 'Winter', 'Halloween', 'Oltano']);
    const grounds = new Set([await groundIn(tag)]);
    for (const [index, { name: label, attributes }] of [...skinsOf(tag).entries()].slice(1)) {
      const readyCount = (await host.events('GameReady')).filter(({ detail }) => detail.game === tag).length;
      await page.click(`#${tag} .skins label:nth-child(${index + 1})`);
      await show(host, tag);
      await host.until(isReadyAgain, tag, readyCount);
      grounds.add(await groundIn(tag));
      const worn = await attributesOf(tag);
      await page.click(`#${tag} game-snippet button`);
      await host.until(
        (tag) => document.querySelector(`#${tag} game-snippet button`).innerText === 'Copied',
        tag,
      );
      const copied = await page.evaluate(() => navigator.clipboard.readText());
      for (const [name, value] of Object.entries(attributes)) {
        assert.equal(worn[name], value);
        assert.ok(copied.includes(`${name}="${value.startsWith('arcade/') ? '/' : ''}${value}"`), label);
      }
      assert.equal(copied.match(/="/g).length, Object.keys(attributes).length + 1, 'Nothing is left over.');
      assert.ok(!(await logOf(page, tag)).includes('GameStarted'), 'A new skin begins a new log.');
    }
    assert.equal(grounds.size, labels.length, `Each choice gives ${tag} another ground.`);
    await page.click(`#${tag} .skins label:first-child`);
    assert.equal(await textOf(page, `#${tag} code`), firstSnippet);
    assert.equal((await attributesOf(tag))['text-title'], undefined);
  }
  assert.deepEqual([...failed, ...host.errors, ...host.warnings], []);
});

test('the Fizzwick page fetches its five cans, and plays both games with them in 3D', async (t) => {
  const models = new Set();
  const prepare = (page) =>
    page.on(
      'response',
      (response) => response.ok() && response.url().endsWith('.glb') && models.add(response.url()),
    );
  const viewport = { width: 700, height: 330 };
  const host = await visit(t, `${await serveSite(t)}fizzwick/`, { clock: true, prepare, viewport });
  await host.page.$eval('.games', (games) => games.scrollIntoView());
  await host.until(async () => {
    await window[Symbol.for('clock')].frame(0);
    const isLoaded =
      performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.glb')).length >= 5;
    return (
      isLoaded && [...document.querySelectorAll('.games > *')].every((game) => game.activeRenderer === '3d')
    );
  });
  assert.deepEqual([models.size, host.errors, host.warnings], [5, [], []]);
});

test('the Long Lunch page shows its coupon when the golden packet is fetched', async (t) => {
  const host = await visit(t, `${await serveSite(t)}long-lunch/`, { clock: true });
  const showsCoupon = () => host.page.$eval('#reward', (reward) => reward.checkVisibility());
  await host.ready();
  await host.page.$eval('#game', (game) => Object.assign(game, { seed: 'picnic', snakeBaseSpeed: 7 }));
  assert.equal(await showsCoupon(), false);
  await host.play({ until: 'PrizeOneCollected' });
  assert.equal(await showsCoupon(), true);
});

test('the Oltano page brands five games and a whole campaign with a skin file alone', async (t) => {
  const source = ['html', 'css'].map((type) => readFromRoot(`demo/campaigns/oltano.${type}`)).join();
  assert.doesNotMatch(source, /::part|--game-|-image=|<script(?! src="..\/arcade\/)/);

  const host = await visit(t, `${await serveSite(t)}campaigns/oltano.html`, {
    clock: true,
    viewport: { width: 360, height: 640 },
  });
  const { page } = host;
  await host.ready(TAGS.length);
  for (const tag of TAGS) {
    // A game is ready without its skin after two seconds.
    await host.until((tag) => document.querySelector(tag).theme.look === 'plain', tag);
    const { look, paper, accent, radius } = await page.$eval(tag, (game) => game.theme);
    assert.deepEqual([look, paper, accent, radius], ['plain', '#f4ede1', '#b0502d', '0px'], tag);
  }
  await show(host, 'food-catch');
  await page.$eval('food-catch', (game) => (game.seed = 'harvest'));
  await host.play({ selector: 'food-catch' });
  await host.advance(2000, 4);
  await host.until(() => document.querySelector('form').checkVisibility());
  await page.type('[name=email]', 'a@example.com\n');
  await host.until(() => document.querySelector('[code=DAWN250]').shadowRoot.textContent.includes('DAWN250'));
  assert.ok(await page.$eval('game-leaderboard', (ranking) => ranking.checkVisibility()));
  assert.deepEqual([...host.errors, ...host.warnings, ...host.consoleErrors], []);
});

test('the example forms say that nothing is sent, and send nothing', async (t) => {
  const site = await serveSite(t);
  const host = await visit(t, `${site}campaigns/pip-and-peel.html`, { clock: true });
  const { page } = host;
  assert.match(await textOf(page, 'form'), /nothing is sent/);
  assert.equal(await page.$('form[action]'), null);

  await page.goto(`${site}campaigns/fernhill.html`);
  await host.ready();
  await page.$eval('food-catch', (game) => game.start());
  await host.until(() => document.querySelector('form small').checkVisibility());
  for (const part of ['form', 'footer']) assert.match(await textOf(page, part), /nothing is sent/);
  const sent = [];
  // By its address, since the browser does not count the page's icon as an image.
  page.on('request', (request) => !request.url().endsWith('.svg') && sent.push(request.url()));
  await page.type('[name=first-name]', 'A');
  await page.type('[name=email]', 'a@example.com\n');
  await host.until(() => !document.querySelector('form').checkVisibility());
  assert.deepEqual([...sent, ...host.errors, ...host.warnings], []);
});

for (const phone of [true, false]) {
  test(`on a ${phone ? 'phone' : 'desktop'}, axe finds nothing and nothing sticks out sideways`, async (t) => {
    const site = await serveSite(t);
    const { page } = await visit(t, 'about:blank', { phone, clock: true });
    for (const path of ['', 'long-lunch/', 'campaigns/oltano.html', 'docs/styling.html']) {
      await page.goto(site + path);
      assert.deepEqual(await axeFaults(page), [], path);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewport().width,
        path,
      );
    }
  });
}

test('build:demo will not empty a folder that it did not make', async () => {
  const folder = `${siteFolder()}/docs`;
  const before = readdirSync(folder);
  const command = ['--import', 'tsx', 'scripts/build-demo.ts', '--out', folder];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /holds other files/);
  assert.deepEqual(readdirSync(folder), before);
});
