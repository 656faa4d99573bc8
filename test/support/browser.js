/** The browser of a node:test file. scripts/test.ts keeps one open for many files; a file run alone starts its own. */
import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { launchBrowser } from '../../scripts/browser.js';

const { TEST_BROWSER_URL } = process.env;
let opened;

export const sharedBrowser = () =>
  (opened ??= TEST_BROWSER_URL
    ? puppeteer.connect({ browserWSEndpoint: TEST_BROWSER_URL })
    : launchBrowser());

after(async () => {
  const browser = await opened;
  await (TEST_BROWSER_URL ? browser?.disconnect() : browser?.close());
});
