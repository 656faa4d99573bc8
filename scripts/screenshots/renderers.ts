/** The pictures of docs/renderers.md: one moment in each renderer, a clear frame by frame, and a brand's models. */
import type { Browser, Page } from 'puppeteer-core';
import { range } from '../../src/core/math.js';
import { advance, openScene, play, takeScreenshot, type Screenshot } from './capture.js';
import { writeSheet } from './sheet.js';

const VIEWPORT = { width: 360, height: 600, deviceScaleFactor: 1, isMobile: true, hasTouch: true };
const RUN = { seed: 'picture', renderer: '2d', coach: 'off' };
const CANS = { skin: 'fizzwick/skin.json' };

/** Small boards, on which a candy can be made out in a small picture. */
const BOARDS: Record<string, Record<string, string>> = {
  'candy-pop': { 'horizontal-grid-size': '6', 'vertical-grid-size': '7' },
  'candy-blast': { 'candy-size': '8', 'start-fill': '60' },
  'falling-candy': { 'vertical-grid-size': '9', 'candy-kinds': '5', ui: 'hud' },
};

type Capture = (page: Page, origin: string) => Promise<Screenshot[]>;

async function open(page: Page, origin: string, tag: string, attributes = {}): Promise<void> {
  await openScene(page, origin, {
    tag,
    viewport: VIEWPORT,
    attributes: { ...RUN, ...BOARDS[tag], ...attributes },
  });
  // Falling Candy's case is fullest before the start.
  if (tag !== 'falling-candy') await play(page, { seconds: 0.1 });
  await advance(page, 900);
}

/** No time passes in the game. */
async function drawIn(page: Page, renderer: string): Promise<void> {
  const frame = `window[Symbol.for('clock')].frame(0)`;
  await page.evaluate(`game.renderer = '${renderer}'`);
  await page.waitForFunction(`${frame}.then(() => game.activeRenderer === '${renderer}')`, { polling: 50 });
  await page.waitForNetworkIdle({ idleTime: 250 });
  await page.evaluate(frame);
}

const moment =
  (tag: string, renderers: string[], attributes = {}): Capture =>
  async (page, origin) => {
    await open(page, origin, tag, attributes);
    const screenshots = [];
    for (const renderer of renderers) {
      await drawIn(page, renderer);
      screenshots.push(await takeScreenshot(page, renderer, 5000));
    }
    return screenshots;
  };

const clear =
  (tag: string): Capture =>
  async (page, origin) => {
    await open(page, origin, tag);
    await drawIn(page, '3d');
    await play(page, { until: 'ScoreChanged' });
    const screenshots = [];
    for (const frame of range(4)) {
      await page.evaluate(`window[Symbol.for('clock')].advance(133, 30)`);
      screenshots.push(await takeScreenshot(page, `frame ${frame}`, 5000));
    }
    return screenshots;
  };

/** The captures of each picture, by the word that picks it. */
const PICTURES: Record<string, Capture[]> = {
  grids: [moment('candy-pop', ['2d', '3d']), moment('falling-candy', ['2d', '3d'])],
  jellies: [moment('candy-blast', ['2d', '3d', '3d-physical'])],
  clear: [clear('candy-pop')],
  models: [moment('candy-blast', ['3d'], CANS), moment('candy-pop', ['2d', '3d'], CANS)],
};

export async function writeRendererPictures(
  browser: Browser,
  origin: string,
  words: string[],
): Promise<void> {
  for (const [name, captures] of Object.entries(PICTURES)) {
    if (!words.every((word) => ['renderers', name].includes(word))) continue;
    const screenshots: Screenshot[] = [];
    for (const capture of captures) {
      const page = await browser.newPage();
      screenshots.push(...(await capture(page, origin)));
      await page.close();
    }
    const { length } = screenshots;
    await writeSheet(browser, `docs/images/renderers-${name}.webp`, screenshots, length, 330 * length);
  }
}
