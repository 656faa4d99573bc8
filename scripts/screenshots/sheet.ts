import type { Browser } from 'puppeteer-core';
import { fromRoot } from '../paths.js';
import type { Screenshot } from './capture.js';

/** Lays pictures out in a grid, and saves it in the format that `path` ends in. */
export async function writeSheet(
  browser: Browser,
  path: string,
  screenshots: Screenshot[],
  columns: number,
  width: number,
  imageStyle = 'border-radius: 16px',
): Promise<void> {
  const page = await browser.newPage();
  await page.setViewport({ width, height: 100 });
  await page.setContent(`<style>
      body { margin: 0; display: grid; grid-template-columns: repeat(${columns}, 1fr); gap: 10px }
      img { width: 100%; ${imageStyle} }
    </style>${screenshots.map(({ url }) => `<img src="${url}">`).join('')}`);
  await page.screenshot({ path: fromRoot(path) as `${string}.png`, fullPage: true, omitBackground: true });
  await page.close();
  console.log(path);
}
