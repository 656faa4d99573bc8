import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languageFiles } from '../../../scripts/build/locales.js';
import { AGAIN, FORM, openCampaign, RANKING, REWARD, START } from './support.js';

const files = Object.fromEntries(Object.entries(languageFiles()).map(([name, text]) => [`/${name}`, text]));

/** Runs in the page. The texts that are wider than their box, or than the screen. */
const overflowing = () =>
  [...document.querySelectorAll('.game, game-campaign, game-reward, game-leaderboard')]
    .flatMap((element) => [...element.shadowRoot.querySelectorAll('h2, h3, button, a, .how-to, .notice')])
    .filter((each) => each.textContent.trim() && each.clientWidth)
    .filter((each) => {
      const range = new Range();
      range.selectNodeContents(each);
      const [text, box] = [range, each].map((part) => part.getBoundingClientRect());
      return text.left < Math.max(0, box.left - 1) || text.right > Math.min(320, box.right + 1);
    })
    .map((each) => each.textContent);

test('a language file reaches the game and its campaign, and each fits a narrow phone', async (t) => {
  const host = await openCampaign(t, 'lead-optional share-url="/"', FORM + REWARD + RANKING, {
    game: 'texts-src="/he.json" max-seconds="5"',
    files,
  });
  const { page, until } = host;
  const describe = (selector) =>
    page.$eval(selector, (each) => [each.closest('[lang]').lang, getComputedStyle(each).direction]);
  async function assertAllFit() {
    for (const url of Object.keys(files)) {
      await host.set('.game', 'texts-src', url);
      await until((url) => `/${document.querySelector('.game').fileTexts.lang}.json` === url, url);
      assert.deepEqual(await page.evaluate(overflowing), [], url);
    }
    await host.set('.game', 'texts-src', '/he.json');
  }

  await host.see(START, /שחקו/);
  assert.deepEqual(await describe(START), ['he', 'rtl']);
  await assertAllFit();
  await host.run();
  await host.see('form button');
  await assertAllFit();
  await host.submit();
  await host.see(AGAIN, /שחקו שוב/);
  await host.see('game-reward >>> button', /העתקה/);
  assert.deepEqual(await describe('game-leaderboard >>> h3'), ['he', 'rtl']);
  await assertAllFit();
  assert.deepEqual([host.errors, host.warnings], [[], []]);
});

test('a language with no texts gets one warning, and a replaced text its own lang', async (t) => {
  const host = await openCampaign(t, 'lang="pl" texts-src="/pl.json"', '', {
    game: 'text-title="Wąż"',
    files,
  });
  const languages = () =>
    host.page.$$eval('.game >>> :is(h2, .main span)', (all) =>
      all.map((each) => each.closest('[lang]').lang),
    );
  await host.fired('GameWarning');
  assert.deepEqual(await languages(), ['pl', 'en']);
  await host.set('.game', 'text-start', 'Graj');
  assert.deepEqual(await languages(), ['pl', 'pl']);
  assert.deepEqual(host.warnings.sort(), [
    '<game-campaign> texts-src belongs on the game, and is ignored here.',
    '<snake-game> lang="pl" has no texts; using English. Set texts-src to a file of dist/locales.',
  ]);
});
