/** Drives the manager's page by what it says, as a person would. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import axe from 'axe-core';
import { parse } from 'csv-parse/sync';
import { eventually } from '../../server/support.js';
import { serve, visit } from '../../support/pages.js';

export const PASSWORD = 'a long password';

const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 340, height: 700 };

/** `api` is a started campaign. While `line.isDown` is set, a proxy's error page answers in its place. */
export async function openManager(t, api) {
  const line = { isDown: false };
  const listener = getRequestListener(
    (request) => (line.isDown ? new Response('Bad gateway', { status: 502 }) : api.server.fetch(request)),
    { overrideGlobalObjects: false },
  );
  const host = await visit(t, `${await serve(t, listener)}/admin`, { viewport: WIDE, clock: true });
  const { page, until } = host;
  const downloadPath = join(api.sandbox.folder, 'downloads');
  await page.browserContext().setDownloadBehavior({ policy: 'allow', downloadPath });

  const isSettled = () => !document.querySelector('[aria-busy=true], .working');
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.trim().replace(/\s+/g, ' ')));

  async function sees(text) {
    await until((text) => document.body.innerText.includes(text), text).catch(async () =>
      assert.fail(`"${text}" is not in: ${await texts('body')}`),
    );
    await until(isSettled);
  }

  /** Clicks the first control with this label. */
  async function press(label, within = 'body') {
    const control = await until(
      (label, within) =>
        [...document.querySelectorAll(`${within} :is(a, button, summary)`)].find(
          ({ innerText }) => innerText.trim() === label,
        ),
      label,
      within,
    );
    // The message about the last action covers the foot of the window.
    await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await control.click();
  }

  async function fill(values) {
    for (const [name, value] of Object.entries(values)) {
      const input = await page.waitForSelector(`[name=${name}]`);
      await input.evaluate((element, value) => (element.value = value), value);
    }
  }

  return {
    ...host,
    ...{ line, texts, sees, press, fill },
    confirm: (label) => press(label, 'dialog[open]'),
    async logIn(password = PASSWORD) {
      await fill({ password });
      await press('Log in');
    },
    dropFile: (text) =>
      page.$eval(
        '.drop-zone',
        (zone, text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], 'codes.csv'));
          zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        },
        text,
      ),
    async downloadCsv(label, name) {
      await press(label);
      const file = join(downloadPath, name);
      await eventually(() => existsSync(file) && readFileSync(file).length);
      await until(isSettled);
      return parse(readFileSync(file), { bom: true, columns: true });
    },
    /** axe finds nothing, a small phone need not scroll sideways, and no player's markup became an element. */
    async assertSound() {
      await until(isSettled);
      if (!(await page.evaluate('window.axe && true'))) await page.evaluate(axe.source);
      const violations = await page.evaluate(async () =>
        (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations.flatMap(
          ({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
      );
      assert.deepEqual(violations, []);
      assert.equal(await page.$('img, u'), null);
      await page.setViewport(NARROW);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.setViewport(WIDE);
    },
  };
}
