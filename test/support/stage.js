/** Small pages of candy games under the hand-moved clock, with their WebGL watched. */
import assert from 'node:assert/strict';
import { watchWebGl } from './in-page/webgl.js';
import { openPage } from './pages.js';

export const FAST_GPU = 'Adreno (TM) 740';

export const gameTag = (attributes, { id = 'game', tag = 'candy-blast' } = {}) =>
  `<${tag} id="${id}" seed="stage" style="display: inline-block; width: 200px; height: 340px" ${attributes}></${tag}>`;

/** `CDN` in `markup` is the scripts' origin. `device` goes to `watchWebGl`, and other options to `openPage`. */
export async function openStage(t, markup, { tag = 'candy-blast', device = {}, games = 1, ...options } = {}) {
  const requests = [];
  const html = (cdn) => `<script src="${cdn}/${tag}.js"></script>${markup.replaceAll('CDN', cdn)}`;
  const host = await openPage(t, html, {
    clock: true,
    ...options,
    prepare(page) {
      page.on('request', (request) => requests.push(request.url()));
      return page.evaluateOnNewDocument(watchWebGl, device);
    },
  });
  await host.ready(games);
  const { page } = host;
  return {
    ...host,
    requests,
    fetches3d: () => requests.filter((url) => url.endsWith('/arcade-3d.js')),
    /** Runs `read(game, ...args)` in the page. */
    game: (read, ...args) => page.$eval('#game', read, ...args),
    /** Puts a new element in the game's place and forgets the events so far, which is quicker than a new page. */
    async replaceGame(markup) {
      await page.$eval(
        '#game',
        (game, markup) => {
          window[Symbol.for('events')].length = 0;
          game.outerHTML = markup;
        },
        markup,
      );
      await host.ready();
    },
    renderer: () => page.$eval('#game', (game) => game.activeRenderer),
    /** Gives frames of no length until this painter is drawing. */
    drawsIn: (renderer, id = 'game') =>
      host.until(
        async (renderer, id) => {
          await window[Symbol.for('clock')].frame(0);
          return document.getElementById(id).activeRenderer === renderer;
        },
        renderer,
        id,
      ),
    webgl: () =>
      page.evaluate(() => {
        const { live, ...counts } = window[Symbol.for('webgl')];
        const ratios = live().map(({ canvas }) => canvas.width / canvas.getBoundingClientRect().width);
        return { ...counts, live: ratios.length, pixelRatio: Math.round(ratios[0] * 10) / 10 };
      }),
    gameWarnings: async () => (await host.events('GameWarning')).map(({ detail }) => detail.message),
  };
}

export const assertQuiet = (host) =>
  assert.deepEqual([host.errors, host.warnings, host.consoleErrors], [[], [], []]);

/** One game on a page that could scroll, drawing in `renderer` and started from its button. */
export async function startCandyGame(
  t,
  tag,
  attributes,
  { renderer = '2d', phone = true, height = 600 } = {},
) {
  const markup = `
    <${tag} id="game" style="height: ${height}px" renderer="${renderer}" ${attributes}></${tag}>
    <div style="height: 200vh"></div>`;
  const host = await openStage(t, markup, { tag, phone, viewport: { deviceScaleFactor: 1 } });
  const { page } = host;
  await host.drawsIn(renderer);
  await page.focus('#game >>> [part~=main-button]');
  await page.keyboard.press('Enter');
  await host.fired('GameStarted');

  const boxOf = async (selector) => (await page.$(`#game >>> ${selector}`)).boundingBox();
  const board = await boxOf('[part~=board]');
  return {
    ...host,
    boxOf,
    /** The place on the page at these shares of the board's width and height. */
    onBoard: (across, down) => [board.x + across * board.width, board.y + down * board.height],
    /** Checks that the painter has held, and goes on in 2D, which is far quicker in software. */
    async leaveRenderer() {
      assert.equal(await host.renderer(), renderer);
      await page.evaluate('game.renderer = "2d"');
    },
    /** Lets `ms` pass, checks that the page is unharmed, and returns the detail of `GameOver`. */
    async runOut(ms) {
      await host.advance(ms, 10);
      const [{ detail }] = await host.events('GameOver');
      assert.equal(await page.evaluate('scrollY'), 0);
      assertQuiet(host);
      return detail;
    },
  };
}
