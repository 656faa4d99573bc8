/** The pictures of docs/styling.md: the looks and skins side by side, and one brand on every game and a campaign. */
import type { Browser, Page } from 'puppeteer-core';
import { OLTANO, skinsOf } from '../../demo/gallery/skins.js';
import { installClock } from '../../test/support/in-page/clock.js';
import { advance, openScene, play, takeBurst, takeScreenshot, type Screenshot } from './capture.js';
import { writeSheet } from './sheet.js';
import { RUN } from './skins.js';

const VIEWPORT = { width: 360, height: 620, deviceScaleFactor: 1, isMobile: true, hasTouch: true };
const PICTURE_WIDTH = 280;
const SQUARE = 'outline: 1px solid #8886; outline-offset: -1px';
const DARK = '--game-paper: #10202b; --game-ink: #eef2ea; --game-accent: #e3b341';
/** A prize's banner would cover the top of the board. */
const NO_PRIZES = { 'prize-one-visible-probability': '0', 'prize-two-visible-probability': '0' };

/** Small boards, on which a pack can be made out in a small picture. */
const BOARDS: Record<string, Record<string, string>> = {
  'food-catch': { 'spawn-interval': '0.45', 'trash-percent': '20' },
  'candy-pop': { 'horizontal-grid-size': '6', 'vertical-grid-size': '8' },
  'snake-game': {
    'horizontal-grid-size': '10',
    'vertical-grid-size': '12',
    'snake-base-speed': '8',
    'snake-start-size': '8',
  },
  'falling-candy': { 'vertical-grid-size': '10', 'candy-kinds': '5' },
  'candy-blast': { 'candy-size': '8', 'start-fill': '70', 'spawn-speed': '10' },
};

type Capture = (page: Page, origin: string) => Promise<Screenshot[]>;

const inPlay =
  (tag: string, attributes: Record<string, string>): Capture =>
  async (page, origin) => {
    await openScene(page, origin, {
      tag,
      viewport: VIEWPORT,
      attributes: { ...RUN, ...BOARDS[tag], ...attributes },
    });
    await play(page, { seconds: tag === 'falling-candy' ? 8 : 3 });
    return [await takeBurst(page)];
  };

/** The demo's own page, with the campaign filling the screen. */
const campaign: Capture = async (page, origin) => {
  const until = (check: string): Promise<unknown> => page.waitForFunction(check, { polling: 20 });
  await page.setViewport(VIEWPORT);
  await page.evaluateOnNewDocument(installClock);
  await page.goto(`${origin}/${OLTANO.page}`, { waitUntil: 'networkidle0' });
  await page.addStyleTag({
    content: 'game-campaign { position: fixed; inset: 0; z-index: 1 } #game { height: 100vh }',
  });
  await page.$eval('food-catch', (game) =>
    Object.assign(game, { id: 'game', seed: 'harvest', maxSeconds: 15 }),
  );
  await page.evaluate(`window[Symbol.for('clock')].settle()`);
  await advance(page, 300);
  const screenshots = [await takeScreenshot(page, 'ready', 600)];
  await play(page, {});
  await advance(page, 2500);
  screenshots.push(await takeScreenshot(page, 'over', 6000));
  await until(`document.querySelector('form').checkVisibility()`);
  screenshots.push(await takeScreenshot(page, 'form', 2000));
  await page.type('[name=email]', 'player@example.com\n');
  await page.locator('game-leaderboard >>> input').setWaitForStableBoundingBox(false).fill('Ristretto');
  await page.keyboard.press('Enter');
  await until(`document.querySelector('game-leaderboard').shadowRoot.querySelector('tbody tr')`);
  screenshots.push(await takeScreenshot(page, 'rewards', 2000));
  return screenshots;
};

const [playful, plain, winter, halloween] = skinsOf('food-catch').map(({ attributes }) => attributes);

const SHEETS: Record<string, Capture[]> = {
  looks: [playful!, plain!, { ...plain, style: DARK }, winter!, halloween!].map((look) =>
    inPlay('food-catch', look),
  ),
  games: Object.keys(BOARDS).map((tag) => inPlay(tag, { ...OLTANO.attributes, ...NO_PRIZES })),
  campaign: [campaign],
};

export async function writeStylingPictures(browser: Browser, origin: string, words: string[]): Promise<void> {
  for (const [name, captures] of Object.entries(SHEETS)) {
    if (!words.every((word) => ['styling', name].includes(word))) continue;
    const screenshots: Screenshot[] = [];
    for (const capture of captures) {
      const page = await browser.newPage();
      page.on('pageerror', (error) => console.error(name, error));
      screenshots.push(...(await capture(page, origin)));
      await page.close();
    }
    await writeSheet(
      browser,
      `docs/images/styling-${name}.webp`,
      screenshots,
      screenshots.length,
      PICTURE_WIDTH * screenshots.length,
      SQUARE,
    );
  }
}
