/**
 * `npm run screenshots` writes a contact sheet to screenshots/ for each game, size, skin and renderer, and the
 * pictures of the docs. Words narrow it down: `npm run screenshots -- snake-game phone default`, or `-- styling` or
 * `-- renderers` for the pictures of that page alone.
 */
import { mkdirSync } from 'node:fs';
import type { Viewport } from 'puppeteer-core';
import { catalogue } from '../src/games/catalogue.js';
import type { Game } from '../src/games/game.js';
import { launchBrowser } from './browser.js';
import { fromRoot } from './paths.js';
import { captureScene, type Screenshot, type Scene } from './screenshots/capture.js';
import { MOMENTS } from './screenshots/moments.js';
import { writeRendererPictures } from './screenshots/renderers.js';
import { writeSheet } from './screenshots/sheet.js';
import { branded, RUN } from './screenshots/skins.js';
import { writeStylingPictures } from './screenshots/styling.js';
import { listen, serveDemo } from './serve.js';

const VIEWPORTS: Record<string, Viewport> = {
  phone: { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  desktop: { width: 1280, height: 800 },
};
const BLANK = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <style>body { margin: 0 } #game { height: 100vh; border-radius: 0 }</style><body>`;
const SHEET_WIDTH = 2000;

async function scenesOf(tag: string): Promise<[name: string, scene: Scene][]> {
  const { game } = (await import(`../src/games/${tag}/game.js`)) as { game: Game };
  const renderers = 'renderer' in game.look ? ['2d', '3d', '3d-physical'] : ['2d'];
  const { attributes, ...moment } = MOMENTS[tag] ?? {};
  return Object.entries(VIEWPORTS).flatMap(([size, viewport]) =>
    Object.entries({ default: { ...RUN, boosters: '', ...attributes }, branded: branded(tag) }).flatMap(
      ([skin, settings]) =>
        renderers.map((renderer): [string, Scene] => [
          [tag, size, skin, renderer].join('.'),
          {
            tag,
            viewport,
            ...moment,
            attributes: renderers.length > 1 ? { ...settings, renderer } : settings,
          },
        ]),
    ),
  );
}

const words = process.argv.slice(2);
const demo = serveDemo();
const site = await listen((request, response) =>
  request.url === '/blank'
    ? response.setHeader('content-type', 'text/html').end(BLANK)
    : demo(request, response),
);
const browser = await launchBrowser();
const covers: Screenshot[][] = [];
mkdirSync(fromRoot('screenshots'), { recursive: true });

for (const { rules } of catalogue) {
  for (const [name, scene] of await scenesOf(rules.tag)) {
    if (!words.every((word) => name.split('.').includes(word))) continue;
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(name, error));
    const screenshots = await captureScene(page, site.origin, scene);
    await page.close();
    await writeSheet(
      browser,
      `screenshots/${name}.png`,
      screenshots,
      name.includes('phone') ? 5 : 3,
      SHEET_WIDTH,
    );
    if (!name.endsWith('phone.default.2d')) continue;
    const cover = screenshots.filter((screenshot) => ['ready', 'burst', 'over'].includes(screenshot.name));
    await writeSheet(browser, `docs/images/${rules.tag}.webp`, cover, 3, 900);
    covers.push(cover);
  }
}
if (covers.length === catalogue.length) {
  const row = covers.map((cover) => cover[1]!);
  await writeSheet(browser, 'docs/images/games.webp', row, row.length, 280 * row.length);
}
await writeStylingPictures(browser, site.origin, words);
await writeRendererPictures(browser, site.origin, words);
await browser.close();
site.close();
