import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { unzipSync } from 'fflate';
import { serveFolder } from '../../../scripts/serve.js';
import { serve, visit } from '../../support/pages.js';
import { siteFolder } from '../../support/site.js';

export const scratch = mkdtempSync(join(tmpdir(), 'configurator-'));
export const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0z" fill="${fill}"/></svg>`;

after(() => rmSync(scratch, { recursive: true }));

/** The configurator under a sub-path, and helpers that operate it as a user would. */
export async function openConfigurator(t, address = '', options = {}) {
  const posts = [];
  const files = serveFolder(dirname(await siteFolder()));
  const origin = await serve(t, (request, response) => {
    if (request.method !== 'GET') posts.push(request.url);
    files(request, response);
  });
  const host = await visit(t, `${origin}/site/configurator/${address}`, options);
  const { page, until } = host;
  await until(() => document.querySelector('.step, brand-start .card'));
  const press = (label) =>
    page.$$eval(
      'button',
      (buttons, label) => buttons.find((button) => button.textContent.trim().startsWith(label)).click(),
      label,
    );
  const valueOf = (selector) => page.$eval(selector, (input) => input.value);
  return {
    ...host,
    origin,
    posts,
    press,
    valueOf,
    pick: (tag) => page.$eval(`.games [value=${tag}]`, (button) => button.click()),
    fill: (selector, value) =>
      page.$eval(
        selector,
        (input, value) => {
          input.value = value;
          for (const name of ['input', 'change']) input.dispatchEvent(new Event(name, { bubbles: true }));
        },
        value,
      ),
    drop: (selector, contents) =>
      page.$eval(
        selector,
        (target, contents) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(contents)) dataTransfer.items.add(new File([text], name));
          target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        contents,
      ),
    waitForText: (text) => until((text) => document.body.innerText.includes(text), text),
    waitForThumbnails: (count) =>
      until(
        (count) =>
          [...document.querySelectorAll('.thumb img')].filter((image) => image.naturalWidth).length === count,
        count,
      ),
    waitForPreview: (selector) =>
      until((selector) => document.querySelector('iframe').contentDocument.querySelector(selector), selector),
    inPreview: (read, ...args) => page.frames()[1].evaluate(read, ...args),
    async snippet() {
      await press('Publish');
      return valueOf('#snippet');
    },
    async reload() {
      await until(() => document.querySelector('#saved').textContent.includes('Saved in'));
      await page.reload();
      await until(() => document.querySelector('.step'));
    },
  };
}

/** Catches the file that the page offers after `act`. */
export async function catchFile(page, act) {
  await page.evaluate(() => {
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        const reader = Object.assign(new FileReader(), {
          onload: () => resolve([this.download, reader.result]),
        });
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };
    });
  });
  await act();
  const [name, data] = await page.evaluate(() => window.offered);
  return { name, bytes: Buffer.from(data.split(',')[1], 'base64') };
}

/** Returns the folder that holds the zip's index.html. */
export function unzip(zip, folder) {
  const entries = Object.entries(unzipSync(zip));
  for (const [path, bytes] of entries) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return dirname(join(folder, entries.find(([path]) => path.endsWith('index.html'))[0]));
}

/** Downloads the folder, and unzips it. */
export async function download({ page, press }, folder) {
  await press('Publish');
  const { name, bytes } = await catchFile(page, () => press('Download the folder'));
  return { name, root: unzip(bytes, folder) };
}
