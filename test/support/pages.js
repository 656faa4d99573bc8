/**
 * Opens a host page in Chromium, with the built scripts on a second origin.
 *
 *   test('plays', async (t) => {
 *     const host = await openPage(t, (cdn) => `<script src="${cdn}/snake-game.js"></script><snake-game id="game"></snake-game>`, { clock: true });
 *     await host.ready();
 *     await host.play({ until: 'FoodCollected' });
 *     assert.deepEqual(host.errors, []);
 *   });
 */
import { extname } from 'node:path';
import { fromRoot } from '../../scripts/paths.js';
import { listen, serveFolder } from '../../scripts/serve.js';
import { playInPage } from './bot.js';
import { sharedBrowser } from './browser.js';
import { installClock } from './in-page/clock.js';
import { recordEvents } from './in-page/events.js';

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Chromium's own remark on its software compositor, which reads back each WebGL frame. */
const COMPOSITOR_NOTE = /GL Driver Message .* GPU stall due to ReadPixels/;

const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Answers from `routes`, where a path has either a body or a Node request handler. */
const serveRoutes = (routes, otherwise) => (request, response) => {
  const [path] = request.url.split('?');
  const route = routes[path];
  if (route === undefined) return otherwise(request, response);
  if (typeof route === 'function') return route(request, response);
  response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(route);
};

const notFound = (request, response) => response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();

/** Serves `handler` until the test `t` ends, and returns the origin. */
export async function serve(t, handler) {
  const { origin, close } = await listen(handler);
  t.after(close);
  return origin;
}

/**
 * Serves and opens a page, until the test `t` ends. `html` and `headers` may be functions of the second origin.
 * `files` are further routes on the page's origin. `assets` are routes beside dist/ on the second origin, and
 * unlike the scripts they have no CORS headers. The other options are those of `visit`.
 */
export async function openPage(t, html, { headers = {}, files = {}, assets = {}, ...options } = {}) {
  const dist = serveFolder(fromRoot('dist'));
  const scripts = (request, response) =>
    dist(request, response.setHeader('access-control-allow-origin', '*'));
  const cdn = await serve(t, serveRoutes(assets, scripts));
  const given = (value) => (typeof value === 'function' ? value(cdn) : value);
  const markup = given(html);
  const body = /^\s*<!doctype/i.test(markup)
    ? markup
    : `<!doctype html><html lang="en"><title>Host page</title><meta name="viewport" content="width=device-width">${markup}`;
  const home = (_, response) =>
    response.writeHead(200, { 'content-type': TYPES['.html'], ...given(headers) }).end(body);
  const origin = await serve(t, serveRoutes({ '/': home, ...files }, notFound));
  return { origin, cdn, ...(await visit(t, origin, options)) };
}

/**
 * Opens `url` with empty storage, until the test `t` ends. `clock` installs the hand-moved clock, and
 * `prepare(page)` runs before the page loads. A page with a stalled image needs `waitUntil: 'domcontentloaded'`.
 */
export async function visit(t, url, { phone, viewport, clock, prepare, waitUntil = 'load' } = {}) {
  const context = await (await sharedBrowser()).createBrowserContext();
  t.after(() => context.browser().connected && context.close());
  const page = await context.newPage();
  const errors = [];
  const warnings = [];
  const consoleErrors = [];
  page.on('pageerror', (error) => errors.push(error?.stack || String(error)));
  page.on('console', (message) => {
    if (COMPOSITOR_NOTE.test(message.text())) return;
    ({ warn: warnings, error: consoleErrors })[message.type()]?.push(message.text());
  });
  await page.setViewport({ ...(phone ? PHONE : DESKTOP), ...viewport });
  await page.evaluateOnNewDocument(recordEvents);
  if (clock) await page.evaluateOnNewDocument(installClock);
  await prepare?.(page);
  await page.goto(url, { waitUntil });

  // Puppeteer's own polling would wait on the replaced requestAnimationFrame.
  const until = (check, ...args) => page.waitForFunction(check, { polling: 20, timeout: 20_000 }, ...args);
  const callClock = (method, ...args) =>
    page.evaluate((method, args) => window[Symbol.for('clock')][method](...args), method, args);

  return {
    page,
    /** Uncaught errors and unhandled rejections. */
    errors,
    warnings,
    /** Failed requests and CSP violations show here. */
    consoleErrors,
    /** Waits until `check(...args)` holds in the page. */
    until,
    /** The games' events so far as `{ name, id, detail }`: all, or those with these names. */
    events: async (...names) =>
      (await page.evaluate(() => window[Symbol.for('events')])).filter(
        ({ name }) => !names.length || names.includes(name),
      ),
    /** Waits for `count` events of this name, moving no clock. */
    fired: (name, count = 1) => until(hasFired, name, count),
    /** Waits until `count` games are ready, giving frames of no length under the hand-moved clock. */
    ready: (count = 1) => until(hasFired, 'GameReady', count, true),
    settle: () => callClock('settle'),
    advance: (ms, hz = 60) => callClock('advance', ms, hz),
    frame: (ms = 1000 / 60) => callClock('frame', ms),
    pendingFrames: () => callClock('pending'),
    /** Lets the game's bot play; see in-page/bot.js for the options. Needs `clock`. */
    play: ({ selector = '#game', ...options } = {}) => playInPage(page, selector, options),
  };
}

async function hasFired(name, count, givesFrames) {
  if (givesFrames) await window[Symbol.for('clock')]?.frame(0);
  return window[Symbol.for('events')].filter((event) => event.name === name).length >= count;
}
