import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, test } from 'node:test';
import axe from 'axe-core';
import { build } from 'vite';
import { fromRoot } from '../../scripts/paths.js';
import { playRounds, setupOf } from '../../src/odds/play.js';
import { sumUp } from '../../src/odds/sum.js';
import { percent } from '../../src/odds/wording.js';
import { openPage } from '../support/pages.js';

const PAGE = `<link rel="stylesheet" href="site.css"><script type="module" src="panel.js"></script>
  <main><h1>Configurator</h1><odds-panel></odds-panel></main>`;
const LONG = { game: 'candy-blast', settings: { prizeOneVisibleProbability: 10 }, rewards: [] };
const SHORT = {
  game: 'snake-game',
  settings: {
    maxSeconds: 5,
    prizeOneVisibleProbability: 10,
    prizeOneRunPercent: 10,
    prizeTwoVisibleProbability: 1,
  },
  rewards: [{ name: '<img src=x>', for: 'prize-one' }],
};

const files = { '/site.css': readFileSync(fromRoot('src/configurator/styles/site.css')) };

before(async () => {
  const input = fromRoot('src/configurator/odds/odds-panel.ts');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, output: { entryFileNames: 'panel.js' } } },
  });
  for (const { fileName, code, source } of output) files[`/${fileName}`] = code ?? source;
});

async function openPanel(t, input, options) {
  const host = await openPage(t, PAGE, { files, ...options });
  const panel = await host.page.$('odds-panel');
  const setInput = (next) =>
    panel.evaluate((element, next) => ((element.input = next), element.updateComplete), next);
  const texts = (selector) =>
    panel.$$eval(`>>> ${selector}`, (all) => all.map((one) => one.textContent.replace(/\s+/g, ' ').trim()));
  await setInput(input);
  return {
    ...host,
    setInput,
    texts,
    press: async () => (await panel.$('>>> button')).click(),
    runs: () => panel.$eval('>>> progress', ({ value }) => value),
    reaches: (runs) =>
      host.until((element, runs) => element.shadowRoot.querySelector('progress')?.value >= runs, panel, runs),
    says: (words) =>
      host.until(
        (element, words) => element.shadowRoot.querySelector('[role=status]').textContent.includes(words),
        panel,
        words,
      ),
  };
}

test('results appear as runs finish while the page answers, and Cancel keeps them', async (t) => {
  const { page, errors, setInput, press, reaches, runs, says, texts } = await openPanel(t, LONG);
  const workerEnds = () => new Promise((resolve) => page.once('workerdestroyed', resolve));
  await press();
  await reaches(1);
  assert.equal(page.workers().length, 1);
  assert.match((await texts('.beginner .row'))[0], /^Appears [\d.]+% [\d.]+–[\d.]+%$/);

  // Frames are drawn and a click is answered while the bots are still playing.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  await (await page.$('>>> summary')).click();
  assert.ok(await page.$('>>> details[open]'));
  assert.deepEqual(await texts('button'), ['Cancel']);

  await Promise.all([workerEnds(), press()]);
  await says('Cancelled');
  const played = await runs();
  assert.ok(played < 200);
  assert.match((await texts('.title small'))[0], new RegExp(`^${played} runs?$`));

  await press();
  await reaches(played + 1);
  await Promise.all([workerEnds(), setInput(SHORT)]);
  await says('out of date');
  assert.deepEqual(errors, []);
});

test('on a phone it ends with the headless sums, passes axe, and goes stale only with the rules', async (t) => {
  const { page, errors, setInput, press, says, texts } = await openPanel(t, SHORT, { phone: true });
  await press();
  const setup = setupOf(SHORT);
  const { levels } = sumUp(setup, [], [...playRounds(setup, 0, 200)]);
  await says('Finished');
  const [{ appears, taken }] = levels.average.prizes;
  assert.deepEqual((await texts('.average .row b')).slice(0, 2), [
    percent(appears.share),
    percent(taken.share),
  ]);
  assert.deepEqual(
    await texts('.average td'),
    levels.average.histogram.map(({ count }) => `${count}`),
  );
  assert.match((await texts('.about'))[0], /simulated players, not measured people/);
  assert.match(
    (await texts('.long-shots li')).join(),
    /nobody wins the silver prize.*Change “How \w+” of the silver prize/,
  );
  assert.equal((await texts('.average .row dt')).at(-1), '<img src=x>');

  await page.evaluate(axe.source);
  const violations = () => page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  assert.deepEqual(await violations(), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  await setInput({
    ...SHORT,
    settings: { ...SHORT.settings, logo: 'logo.png' },
    rewards: [{ name: 'thanks' }],
  });
  await says('Finished');
  assert.equal((await texts('.average .row')).at(-1), 'thanks 1,000 981–1,000');
  await (await page.$$('>>> input'))[1].click({ count: 3 });
  await page.keyboard.type('100');
  assert.deepEqual(await texts('.average .lasts'), ['thanks lasts 10 days']);

  await setInput({ ...SHORT, settings: { maxSeconds: 6 } });
  await says('out of date');
  assert.deepEqual(await violations(), []);
  await press();
  await says('Finished');
  assert.deepEqual(await texts('.average h4'), [
    'Rewards from 1,000 plays',
    'Stock of 1,000 at 100 plays a day',
  ]);
  assert.deepEqual(errors, []);
});

test('a worker that cannot load is reported', async (t) => {
  const { press, says, texts } = await openPanel(t, SHORT, {
    headers: { 'content-security-policy': "worker-src 'none'" },
  });
  await press();
  await says('could not play');
  assert.deepEqual(await texts('button'), ['Try again']);
});
