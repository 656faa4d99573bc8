import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerText } from '../../../src/configurator/odds/answer-text.js';
import { MIXES } from '../../../src/odds/mix.js';
import { playRounds, setupOf } from '../../../src/odds/play.js';
import { scoreForTarget } from '../../../src/odds/target.js';
import { openConfigurator } from './support.js';

test('the odds outlast another step and game, know when they are stale, and give a reward its score', async (t) => {
  const editor = await openConfigurator(t, '?game=snake-game', { phone: true });
  const waitForOddsText = (text) =>
    editor.until((text) => document.querySelector('odds-panel').shadowRoot.textContent.includes(text), text);
  async function setLongestRun(seconds) {
    await editor.press('Play');
    await editor.fill('#max-seconds', seconds);
    await editor.press('Prizes');
  }
  await setLongestRun('5');
  await editor.press('Find the score');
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

  const rounds = [
    ...playRounds(setupOf({ game: 'snake-game', settings: { boosters: true, maxSeconds: 5 } }), 0, 200),
  ];
  const [{ score }] = answerText(scoreForTarget(rounds, { share: 0.2, mix: MIXES.casual })).choices;
  await editor.press(`Add a reward for ${score} points`);
  await waitForOddsText('Your coupon lasts');
  await editor.fill('#target-plays', '5000');
  await editor.waitForText('down to 1 in 200');
  await editor.press('Campaign');
  assert.equal(await editor.valueOf('#reward-0-min-score'), String(score));
  assert.deepEqual(editor.errors, []);
});
