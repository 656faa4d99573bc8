import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { AGAIN, CODE, FORM, KEY, NICKNAME, openCampaign, RANKING, REWARD } from './support.js';

const VERSION_ONE = readFileSync(new URL('saved.v1.json', import.meta.url), 'utf8');

test('a saved sample of version 1 opens, and is ranked by period', async (t) => {
  const second = '<game-reward min-score="300" code="CRUNCH10">10% off</game-reward>';
  // Food is worth enough for the short run to reach the second reward.
  const options = { saved: VERSION_ONE, game: 'score-increment="100"' };
  const host = await openCampaign(t, '', FORM + REWARD + second + RANKING, options);
  await host.see(CODE);
  assert.deepEqual(await host.texts(CODE), ['CRUNCH20', 'CRUNCH10']);
  assert.deepEqual(await host.rows(), ['1 Ann 900', '2 Ann 500', '3 Ann 300 own']);
  await host.set('game-leaderboard', 'period', 'week');
  assert.deepEqual(await host.rows(), ['1 Ann 500', '2 Ann 300 own']);
  await host.set('game-leaderboard', 'period', 'day');
  assert.deepEqual(await host.rows(), ['1 Ann 300 own']);
  await host.set('game-leaderboard', 'period', 'all');
  await host.set('game-leaderboard', 'limit', '1');
  await host.run();
  assert.deepEqual(await host.rows(), ['1 Ann 900', '4 Ann 0 own']);
  assert.deepEqual(await host.texts(NICKNAME), []);
  host.assertWarned();
});

test('nothing is stored before play, and a nickname is asked for once', async (t) => {
  const host = await openCampaign(t, '', RANKING);
  assert.equal(await host.page.evaluate('localStorage.length'), 0);
  await host.run();
  await host.giveNickname('   ');
  await host.see('game-leaderboard >>> [part~=status]', /another nickname/);
  await host.giveNickname(' Ann  B ');
  await host.reload();
  await host.run();
  await host.see(AGAIN);
  assert.deepEqual(await host.rows(), ['1 Ann B 0', '2 Ann B 0 own']);
  assert.deepEqual(await host.texts(NICKNAME), []);
  assert.equal((await host.stored()).version, 1);
});

test('storage="none" touches no storage, for the game either, until consent', async (t) => {
  function watchStorage() {
    const storage = localStorage;
    window.touches = 0;
    Object.defineProperty(window, 'localStorage', { get: () => (window.touches++, storage) });
  }
  const host = await openCampaign(t, 'storage="none"', FORM + REWARD + RANKING, {
    game: 'snake-base-speed="8"',
    prepare: (page) => page.evaluateOnNewDocument(watchStorage),
  });
  await host.play({ selector: '.game', until: 'ScoreChanged' });
  await host.finish();
  assert.ok((await host.events('GameOver'))[0].detail.newBest);
  await host.submit();
  await host.giveNickname('Ann');
  await host.see(CODE);
  assert.equal(await host.page.evaluate('touches'), 0);
  await host.set('game-campaign', 'storage', null);
  const { lead, nickname, rewards } = await host.stored();
  assert.deepEqual([lead, nickname, Object.keys(rewards)], ['sent', 'Ann', ['any-run']]);
});

test('damaged data is passed over, and what a newer release wrote is left alone', async (t) => {
  const host = await openCampaign(t, '', REWARD + RANKING);
  const newer = '{"version":2,"rewards":[]}';
  for (const saved of [
    '{',
    '{"version":1,"rewards":{"any-run":7},"runs":[null,{}],"errands":3,"nickname":{}}',
    newer,
  ]) {
    await host.page.evaluate((key, saved) => localStorage.setItem(key, saved), KEY, saved);
    await host.reload();
    await host.run();
    await host.see(CODE);
    assert.deepEqual(await host.rows(), ['1 Player 0 own']);
  }
  assert.equal(JSON.stringify(await host.stored()), newer);
  host.assertWarned();
});
