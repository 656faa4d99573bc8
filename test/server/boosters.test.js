import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playRun, setupOf } from '../../src/odds/play.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
import { assertRefused, playWithBot, startCampaign } from './support.js';

const SETTINGS = { maxSeconds: 20, boosters: true };
const GAMES = catalogue.filter(({ rules }) => rules.settings.boosters).map(({ rules }) => rules.tag);

for (const game of GAMES) {
  test(`the server verifies a boosted run of ${game}, and refuses one played without boosters`, async (t) => {
    const api = await startCampaign(t, { game, settings: SETTINGS });
    const run = await api.play('ann', 'boosted');
    assert.equal(run.settings.boosters, true);
    const settings = { ...run.settings, boosters: false };
    assert.notEqual(verifyReplay({ ...run.replay, settings }).score, run.score, 'boosters count in this run');

    assertRefused(
      await api.result(run, playWithBot(game, { ...run, settings }).replay),
      422,
      'not-as-issued',
    );
    const { status, body } = await api.result(run, run.replay);
    assert.deepEqual([status, body.score], [200, run.score]);
  });

  test(`the odds of ${game} come from boosted runs`, () => {
    const scoreWith = (settings) => playRun(setupOf({ game, settings }), 'expert', 0).score;
    assert.equal(scoreWith(SETTINGS), playWithBot(game, { seed: 'odds-0', settings: SETTINGS }).score);
    assert.notEqual(scoreWith(SETTINGS), scoreWith({ ...SETTINGS, boosters: false }));
  });
}
