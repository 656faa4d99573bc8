/** Every game and every golden replay, in three engines. Set SCREENSHOTS to a folder to keep what they drew. */
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'vite';
import { fromRoot } from '../../scripts/paths.js';
import { serveFolder } from '../../scripts/serve.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
import { installClock } from '../support/in-page/clock.js';
import { serve } from '../support/pages.js';
import * as inPage from './in-page.js';
import { PLAYERS } from './players.js';
import { openChromium, openFirefox } from './puppeteer.js';
import { openWebKit } from './webkit.js';

const ENGINES = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };
const RUNS = [...catalogue.map(({ rules }) => [rules.tag, '2d']), ['candy-pop', '3d']];
const SECONDS = 8;
const { SCREENSHOTS } = process.env;

const lib = { entry: fromRoot('src/rules.ts'), formats: ['iife'], name: 'rules' };
const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
const rulesScript = output[0].code;

/** Opens `html(cdn)`, where `cdn` is a second origin that serves dist/, and the rules as /rules.js. */
async function visit(t, tab, html) {
  const dist = serveFolder(fromRoot('dist'));
  const cdn = await serve(t, (request, response) =>
    request.url === '/rules.js'
      ? response.writeHead(200, { 'content-type': 'text/javascript' }).end(rulesScript)
      : dist(request, response.setHeader('access-control-allow-origin', '*')),
  );
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host page</title>${html(cdn)}`;
  await tab.goto(
    await serve(t, (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page)),
  );
}

const pageOf = (tag, renderer) => (cdn) => `
  <script>(${inPage.recordProblems})(); (${installClock})();</script>
  <script src="${cdn}/${tag}.js"></script>
  <div id="mark" style="position: fixed; inset: 0 auto auto 0; width: 6px; height: 6px"></div>
  <${tag} id="game" style="width: 320px; height: 520px" seed="engines" max-seconds="${SECONDS}"
    ${tag.includes('candy') ? `renderer="${renderer}"` : ''} ${PLAYERS[tag].attributes}></${tag}>`;

/** A screenshot of the page as it is now. WebKit's screen can be frames behind, so this waits for a new mark to show. */
async function screenshotOf(tab) {
  const mark = await tab.evaluate(inPage.changeMark);
  for (;;) {
    const screenshot = await tab.screenshot();
    if ((await tab.evaluate(inPage.markIn, screenshot)) === mark) return screenshot;
  }
}

/** What `show` adds to the board on screen. A canvas may hold pixels that the browser does not display. */
async function seenOf(tab, show) {
  const screenshots = [];
  for (const isShown of [false, true]) {
    await tab.evaluate(show, isShown);
    screenshots.unshift(await screenshotOf(tab));
  }
  return tab.evaluate(inPage.compare, screenshots, await tab.evaluate(inPage.boxOf, 'board'));
}

async function play(t, tab, engine, tag, renderer) {
  assert.ok(PLAYERS[tag], `Add ${tag} to test/engines/players.js.`);
  const read = (name) => tab.evaluate((name) => window.game[name], name);
  const wait = (ms, hz = 10) => tab.evaluate(inPage.advance, ms, hz);
  async function click(part, across, down) {
    const { x, y, width, height } = await tab.evaluate(inPage.boxOf, part);
    await tab.click({ x: x + across * width, y: y + down * height });
  }
  async function press(key, heldMs) {
    await tab.keyDown(key);
    if (heldMs) await wait(heldMs);
    await tab.keyUp(key);
  }
  async function keep(moment) {
    if (!SCREENSHOTS) return;
    await tab.evaluate(inPage.settle);
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(
      join(SCREENSHOTS, `${tag}-${renderer}-${moment}-${engine}.png`),
      await screenshotOf(tab),
      'base64',
    );
  }

  await visit(t, tab, pageOf(tag, renderer));
  assert.deepEqual(await tab.evaluate(inPage.untilDrawnBy, renderer), []);
  await keep('start');
  await click('main-button', 0.5, 0.5);
  assert.equal(await read('state'), 'playing');

  let board = await wait(1000, 5);
  while (!board.score && !board.over) {
    await PLAYERS[tag].turn(board, { press, wait, click: (...at) => click('board', ...at) });
    board = await wait(0);
  }
  assert.ok(board.score > 0, 'It should have scored.');
  await keep('play');

  await tab.evaluate(inPage.settle);
  const pieces = await seenOf(tab, inPage.showPieces);
  assert.ok(pieces.share > 0.01 && pieces.colors > 100, `No pieces are seen: ${JSON.stringify(pieces)}`);
  const backdrop = await seenOf(tab, inPage.showBackdrop);
  assert.ok(backdrop.share > 0.1, `No backdrop is seen: ${JSON.stringify(backdrop)}`);
  assert.equal(await read('activeRenderer'), renderer);

  // Software 3D is slow, and has been seen.
  if (renderer !== '2d') await tab.evaluate(() => void (window.game.renderer = '2d'));
  while (!board.over) board = await wait(1000, 4);
  await wait(2000, 4);
  await keep('over');
  assert.equal(await read('state'), 'over');

  const replay = await tab.evaluate(() => window.game.replay());
  const { valid, score, ticks } = verifyReplay(replay);
  assert.deepEqual({ valid, score, ticks }, { valid: true, score: await read('score'), ticks: board.tick });
  assert.ok(replay.inputs.length > 0, 'The input should have reached the rules.');
  assert.deepEqual(await tab.evaluate(() => window.problems), []);
}

async function checkGoldens(t, tab) {
  await visit(t, tab, (cdn) => `<script src="${cdn}/rules.js"></script>`);
  const folder = fromRoot('test/golden');
  const goldens = readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
  assert.equal(new Set(goldens.map(({ replay }) => replay.game)).size, catalogue.length);
  for (const { name, replay, expected } of goldens) {
    const verdict = await tab.evaluate(
      (text) => window.rules.verifyReplay(JSON.parse(text)),
      JSON.stringify(replay),
    );
    assert.deepEqual(verdict, expected, `${replay.game}: ${name}`);
  }
}

for (const [engine, open] of Object.entries(ENGINES)) {
  test(engine, { timeout: 300_000 }, async (t) => {
    const tab = await open(t);
    t.diagnostic(tab.version);
    try {
      for (const [tag, renderer] of RUNS)
        await t.test(
          `${tag} is played in ${renderer}, and its replay verifies in Node`,
          { timeout: 60_000 },
          (t) => play(t, tab, engine, tag, renderer),
        );
      await t.test('every golden replay gives its recorded result', (t) => checkGoldens(t, tab));
    } finally {
      await tab.close();
    }
  });
}
