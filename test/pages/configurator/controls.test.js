import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { openConfigurator, square } from './support.js';

test("the game's warning shows until it is put right", async (t) => {
  const editor = await openConfigurator(t, '', { phone: true });
  await editor.press('Prizes');
  await editor.fill('#prize-one-min-score', '50');
  await editor.waitForText('The gold prize is set up but never appears: “How soon” is 0.');
  await editor.fill('#prize-one-visible-probability', '5');
  await editor.waitForText('once, about 12 s after its score is reached');
  await editor.until(() => !document.querySelector('#warnings').innerText.trim());
});

test('the previewed campaign keeps text as text, and posts and stores nothing', async (t) => {
  const text = `"'></game-reward><img src=x onerror=top.ran=1> & co`;
  const editor = await openConfigurator(t);
  await editor.fill('#text-title', text);
  await editor.press('Campaign');
  await editor.page.click('#has-campaign');
  await editor.press('Add a field');
  await editor.press('Add a reward');
  await editor.fill('#form-action', '/leads');
  await editor.fill('#campaign-endpoint', '/campaigns/crunch');
  await editor.fill('#field-0-label', text);
  await editor.fill('#reward-0-label', text);
  await editor.fill('#reward-0-code', 'CRUNCH');
  // The button does nothing until the preview's page has loaded.
  await editor.waitForPreview('snake-game');
  await editor.press('Show a win');
  await editor.waitForPreview('game-reward[code=CRUNCH]');
  const preview = editor.page.frames()[1];
  await preview.waitForFunction(() => document.querySelector('input').offsetWidth);
  await preview.type('input', 'player@example.com\n');
  await preview.waitForFunction(() => document.querySelector('game-reward').offsetWidth);

  const seen = await editor.inPreview(() => ({
    texts: [
      document.querySelector('snake-game').textTitle,
      ...['label', 'game-reward'].map((tag) => document.querySelector(tag).textContent.trim()),
    ],
    traces: document.images.length + localStorage.length + (top.ran ?? 0),
  }));
  assert.deepEqual(seen, { texts: [text, text, text], traces: 0 });
  assert.deepEqual([editor.posts, editor.errors], [[], []]);
});

for (const phone of [true, false])
  test(`axe finds nothing in any step, and nothing overflows, on a ${phone ? 'phone' : 'desktop'}`, async (t) => {
    const editor = await openConfigurator(t, '', { phone });
    await editor.drop('#logo-image', { 'logo.svg': square('red') });
    await editor.waitForThumbnails(1);
    await editor.press('Campaign');
    await editor.page.$eval('#has-campaign', (box) => box.click());
    await editor.press('Add a field');
    await editor.press('Add a reward');
    await editor.press('Add a webhook');
    await editor.press('Publish');
    await editor.page.select('#placement-kind', 'popup');
    await editor.page.evaluate(axe.source);
    for (const step of ['Look', 'Play', 'Prizes', 'Campaign', 'Publish', 'Open, save']) {
      await editor.press(step);
      const found = await editor.page.evaluate(async () => {
        for (const details of document.querySelectorAll('details')) details.open = true;
        const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
        const { scrollWidth, clientWidth } = document.documentElement;
        return [violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), scrollWidth - clientWidth];
      });
      assert.deepEqual(found, [[], 0], step);
    }
  });
