/** The flow of a campaign without a server. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disconnectFlow, settingsChanged } from '../../src/campaign/flow/flow.js';
import { markSeen } from '../../src/campaign/flow/rewards.js';
import { LEAD, openFlow, reward, silent } from './campaign-support.js';

const keys = (page) => page.rewardViews().map(({ key }) => key);

test('with nothing to add the game keeps its own screen, and nothing is stored before play', async () => {
  const page = openFlow();
  assert.deepEqual(page.browserStorage.items, {});
  await page.play(5);
  assert.deepEqual(page.view(), { step: 'game', isPractice: false });
  assert.deepEqual(page.stored().runs, [{ score: 5, at: page.clock.now() - 2000 }]);
  assert.deepEqual(page.server.requests, []);
});

test('a reward, a leaderboard or sharing each bring the result, after the celebration', async () => {
  for (const extra of [{ rewards: [reward()] }, { leaderboard: true }, { shareUrl: '/play' }]) {
    const page = openFlow(extra);
    await page.game.start();
    page.game.end(7);
    await page.clock.advance(1999);
    assert.deepEqual([page.view().step, keys(page)], ['game', []]);
    await page.clock.advance(1);
    const { step, result, canShare } = page.view();
    assert.deepEqual([step, result, canShare], ['result', { score: 7, newBest: false }, 'shareUrl' in extra]);
  }
});

test('a reward needs its prize and its score, and one by score alone needs the end of the run', async () => {
  const rewards = [
    reward(),
    reward({ minScore: 100 }),
    reward({ prize: 'prize-one' }),
    reward({ prize: 'prize-one', minScore: 100 }),
    reward({ name: 'unreadable', isScoreInvalid: true }),
  ];
  for (const [prize, ending, score, expected] of [
    [undefined, 'end', 99, ['any-run']],
    [undefined, 'end', 100, ['any-run', 'score-100']],
    ['prize-two', 'end', 0, ['any-run']],
    ['prize-one', 'end', 100, ['any-run', 'score-100', 'prize-one', 'prize-one-score-100']],
    ['prize-one', 'stop', 99, ['prize-one']],
    ['prize-one', 'stop', 100, ['prize-one', 'prize-one-score-100']],
    [undefined, 'stop', 100, []],
  ]) {
    const page = openFlow({ rewards });
    await page.game.start();
    if (prize) page.game.collect(prize);
    page.game[ending](score);
    await page.clock.advance(2000);
    assert.deepEqual(keys(page), expected, `${prize}, ${ending} at ${score}`);
  }
});

test('a prize is saved as it is taken, and shows first after a reload', async () => {
  const page = openFlow({ rewards: [reward({ prize: 'prize-one' })], shareUrl: '/play' });
  await page.game.start();
  page.game.collect('prize-one');
  const next = page.reload();
  const { step, title, result, canShare } = next.view();
  assert.deepEqual([step, title, result, canShare], ['result', 'yourRewards', undefined, false]);
  assert.deepEqual(next.rewardViews(), [{ key: 'prize-one', code: 'PAGE-CODE', isSettled: true }]);
});

test('a quick Play again shows a new reward first, and analytics count that reward once', async () => {
  const page = openFlow({ rewards: [reward()] });
  await page.game.start();
  page.game.end();
  await page.game.start();
  assert.deepEqual([page.game.state, page.view().step], ['over', 'result']);
  markSeen(page.flow, 'any-run');
  markSeen(page.flow, 'any-run');
  assert.deepEqual(page.tracked, ['game_start', 'game_over', 'game_reward']);

  await page.game.start();
  page.game.end();
  await page.game.start();
  assert.deepEqual([page.game.state, page.view().step], ['playing', 'game']);
});

test('each lead-form asks at its own moment, and hides the reward until it is sent', async () => {
  for (const [leadForm, score, title] of [
    ['after-game', 0, 'afterGame'],
    ['after-game', 10, 'beforeReward'],
    ['before-reward', 0, undefined],
    ['before-reward', 10, 'beforeReward'],
  ]) {
    const page = openFlow({ form: true, leadForm, rewards: [reward({ minScore: 10 })] });
    await page.play(score);
    assert.deepEqual([page.view().step, page.view().title, keys(page)], [title ? 'lead' : 'game', title, []]);
    await page.submit();
    assert.deepEqual(keys(page), score ? ['score-10'] : []);
    assert.doesNotMatch(JSON.stringify(page.stored()), /example/);
  }
});

test('a form before the game starts it when sent, skipped or accepted, and is not asked again', async () => {
  for (const [pass, stored, tracked] of [
    [(page) => page.submit(), 'sent', ['game_lead', 'game_start']],
    [(page) => page.flow.lead.accept(), 'sent', ['game_lead', 'game_start']],
    [(page) => page.flow.lead.skip(), 'skipped', ['game_start']],
  ]) {
    const page = openFlow({ form: true, leadForm: 'before-game', leadOptional: true });
    await page.game.start();
    assert.deepEqual(
      [page.game.state, page.view().title, page.view().canSkip],
      ['ready', 'beforeGame', true],
    );
    await pass(page);
    assert.deepEqual([page.game.state, page.stored().lead, page.tracked], ['playing', stored, tracked]);
    const next = page.reload();
    await next.game.start();
    assert.equal(next.game.state, 'playing');
  }
});

test('a form that fails or is late says so and can be sent again; a double press sends once', async () => {
  const page = openFlow({ form: true, rewards: [reward()] });
  await page.play();
  await page.submit({ notifyPage: () => Promise.reject(new Error('The CRM is down.')) });
  assert.deepEqual([page.view().notice, page.view().canPractise, page.posts], ['leadFailed', false, []]);

  let signal;
  page.submit({ postToAction: (given) => silent((signal = given)) });
  await page.submit();
  await page.clock.advance(9999);
  assert.deepEqual([page.view().notice, page.posts], ['sending', []]);
  await page.clock.advance(1);
  assert.deepEqual([page.view().notice, signal.aborted], ['stillSending', false]);
  await page.submit();
  await page.clock.advance(49_999);
  assert.deepEqual([page.view().notice, page.posts], ['stillSending', []]);
  await page.clock.advance(1);
  assert.deepEqual([page.view().notice, signal.aborted], ['leadFailed', true]);

  await page.submit();
  await page.submit();
  assert.deepEqual([page.view().step, page.posts, page.clock.timers.size], ['result', [LEAD], 0]);
  assert.deepEqual(page.warnings(), [
    'The form could not be sent. The CRM is down.',
    'The form could not be sent. It timed out.',
  ]);
});

test('it opens and closes by itself, and a run begun in time keeps its reward', async () => {
  const page = openFlow({ startsAt: '2027-05-01T00:00Z', endsAt: '2027-05-01T00:01Z', rewards: [reward()] });
  await page.game.start();
  assert.deepEqual(
    [page.game.state, page.view().title, page.view().canTryAgain],
    ['ready', 'notOpen', false],
  );
  const wait = Date.parse('2027-05-01T00:00Z') - page.clock.now();
  assert.ok(wait > 2 ** 31 && [...page.clock.timers][0].at - page.clock.now() < 2 ** 31);
  await page.clock.advance(wait);
  assert.equal(page.view().step, 'game');
  await page.game.start();
  await page.clock.advance(60_000);
  assert.equal(page.view().step, 'game');
  page.game.end();
  await page.clock.advance(2000);
  assert.deepEqual([page.view().title, page.view().showsRanking, keys(page)], ['closed', true, ['any-run']]);
});

test('a changed date takes effect, dates in the wrong order warn, and no timer outlives the page', async () => {
  const page = openFlow();
  page.settings.endsAt = '2027-03-03T12:01Z';
  settingsChanged(page.flow);
  assert.equal(page.view().step, 'game');
  await page.clock.advance(60_000);
  assert.equal(page.view().title, 'closed');
  page.settings.startsAt = '2027-04-01';
  settingsChanged(page.flow);
  assert.match(page.warnings().join(), /never opens/);
  disconnectFlow(page.flow);
  assert.equal(page.clock.timers.size, 0);
});

test('what was won without consent is saved when consent comes', async () => {
  const page = openFlow({ storage: 'none', rewards: [reward()] });
  await page.play();
  assert.deepEqual([page.browserStorage.items, keys(page)], [{}, ['any-run']]);
  page.settings.storage = 'local';
  settingsChanged(page.flow);
  assert.deepEqual(page.stored().rewards, { 'any-run': {} });
});
