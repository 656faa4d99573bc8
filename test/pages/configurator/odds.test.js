import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openConfigurator } from './support.js';

test('the odds are still there after another step and another game, and know when they are stale', async (t) => {
  const editor = await openConfigurator(t, '?game=snake-game', { phone: true });
  const waitForOddsText = (text) =>
    editor.until((text) => document.querySelector('odds-panel').shadowRoot.textContent.includes(text), text);
  async function setLongestRun(seconds) {
    await editor.press('Play');
    await editor.fill('#max-seconds', seconds);
    await editor.press('Prizes');
  }
  await setLongestRun('5');
  await editor.page.$eval('odds-panel >>> button', (button) => button.click());
  await editor.press('Campaign');
  await editor.pick('candy-pop');
  await editor.press('Prizes');
  assert.equal(await editor.page.$('odds-panel >>> progress'), null);
  await editor.pick('snake-game');
  await waitForOddsText('200 of 200 runs');
  await setLongestRun('6');
  await waitForOddsText('out of date');
  await setLongestRun('5');
  await waitForOddsText('Finished');
  assert.deepEqual(editor.errors, []);
});
