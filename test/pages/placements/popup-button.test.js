import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openCampaign, START } from '../campaign/support.js';

test('the floating button is away while a game on the page is played', async (t) => {
  const host = await openCampaign(t, '', '', {
    scripts: ['popup', 'snake-game'],
    markup: `<snake-game class="game"></snake-game>
      <game-popup><template><snake-game></snake-game></template></game-popup>`,
  });
  const visibility = () =>
    host.page.$eval('game-popup >>> [part=launcher]', (button) => getComputedStyle(button).visibility);
  await host.click(START);
  await host.playing();
  assert.equal(await visibility(), 'hidden');
  await host.page.$eval('.game', (game) => (game.pause(), game.updateComplete));
  assert.equal(await visibility(), 'visible');
});
