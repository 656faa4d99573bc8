/** `npx tsx scripts/generate-cans.ts` writes the models and pictures of demo/fizzwick. Chromium paints the labels. */
import { writeFileSync } from 'node:fs';
import { launchBrowser } from './browser.js';
import { FLAVOURS, LABEL, labelOf, pictureOf } from './cans/labels.js';
import { writeCan } from './cans/model.js';
import { fromRoot } from './paths.js';

const browser = await launchBrowser();
const page = await browser.newPage();
await page.setViewport(LABEL);
for (const flavour of FLAVOURS) {
  await page.setContent(`<body style="margin: 0; display: flex">${labelOf(flavour)}`);
  const path = fromRoot('demo/fizzwick', flavour.name);
  writeFileSync(`${path}.glb`, await writeCan(await page.screenshot()));
  writeFileSync(`${path}.svg`, pictureOf(flavour));
}
await browser.close();
