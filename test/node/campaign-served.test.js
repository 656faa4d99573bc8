/** The flow of a campaign with a server that answers, refuses, or does not answer. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { disconnectFlow } from '../../src/campaign/flow/flow.js';
import {
  answer,
  ENDPOINT,
  LEAD,
  openServed,
  refuse,
  settle,
  silent,
  unreachable,
} from './campaign-support.js';

const codes = (page) => page.rewardViews().map(({ code, notice }) => notice ?? code);

test('a run gets a ticket, sends its replay, and claims its code only after the form', async () => {
  const page = openServed({ form: true, endpoint: `${ENDPOINT}/` });
  await settle();
  assert.deepEqual(page.server.requests, []);
  await page.play();
  assert.equal(page.game.options.seed, 'seed');
  assert.deepEqual(
    [page.view().title, page.stored().errands.map(({ runId, expected }) => [runId, expected])],
    ['beforeReward', [['run-1', ['thanks']]]],
  );
  await page.submit();
  await settle();
  assert.deepEqual(
    page.server.requests.map(({ url, body, credentials }) => [url.replace(ENDPOINT, ''), body, credentials]),
    [
      ['/status?player=player-1', undefined, 'omit'],
      ['/runs', { player: 'player-1' }, 'omit'],
      ['/runs/run-1/result', { token: 'secret', replay: { ended: true } }, 'omit'],
      ['/leads', { player: 'player-1', lead: LEAD }, 'omit'],
      ['/runs/run-1/claim', { token: 'secret', language: 'en' }, 'omit'],
    ],
  );
  assert.deepEqual([codes(page), page.posts, page.stored().errands], [['CODE-1'], [], []]);
  assert.deepEqual([page.warnings(), page.clock.timers.size], [[], 0]);
});

test('only the server gives rewards, and one with no element warns', async () => {
  const page = openServed();
  page.server.routes.result = answer({ rewards: [] });
  await page.play();
  assert.deepEqual(
    [page.view().step, page.server.asked(), page.stored().errands],
    ['game', ['status', 'runs', 'result'], []],
  );
  page.server.routes.result = answer({ rewards: ['mug'] });
  await page.play();
  assert.match(page.warnings().join(), /"mug" has no <game-reward>/);
});

test('a missing code is explained, and a later refusal never takes a code away', async () => {
  const page = openServed();
  const noCode = (reason) => answer({ rewards: [{ name: 'thanks', code: null, reason }] });
  for (const [claim, expected] of [
    [unreachable, 'waiting'],
    [noCode('sold-out'), 'soldOut'],
    [noCode('already-claimed'), 'alreadyClaimed'],
    [page.server.routes.claim, 'CODE-1'],
    [noCode('already-claimed'), 'CODE-1'],
  ]) {
    page.server.routes.claim = claim;
    await page.play();
    assert.deepEqual([codes(page), page.rewardViews()[0].isSettled], [[expected], expected !== 'waiting']);
  }
});

test("a code that goes by mail is explained in the server's words, and is asked about only until it is confirmed", async () => {
  const page = openServed();
  const message = 'Check your email.';
  page.server.routes.claim = answer({ rewards: [{ name: 'thanks', reason: 'unconfirmed', message }] });
  await page.play();
  const [view] = page.rewardViews();
  assert.deepEqual([view.code, view.message, view.isSettled], ['', message, true]);
  assert.deepEqual(
    [page.stored().rewards.thanks.message, page.stored().errands, page.clock.timers.size],
    [message, [], 0],
  );

  const emailed = { name: 'thanks', reason: 'emailed', message: 'It is on its way.' };
  page.server.routes.claim = answer({ rewards: [emailed] });
  const askedBefore = page.server.asked().length;
  const later = page.reload();
  await settle();
  assert.equal(later.rewardViews()[0].message, emailed.message);
  later.reload();
  await settle();
  assert.deepEqual(page.server.asked().slice(askedBefore), ['claim']);
});

test('without a ticket in four seconds the run is practice, and sends nothing', async () => {
  for (const runs of [unreachable, silent, refuse(429, 'too-many-requests')]) {
    const page = openServed({ leaderboard: true });
    page.server.routes.runs = runs;
    page.game.start();
    await page.clock.advance(4000);
    assert.deepEqual([page.game.state, page.view().isPractice], ['playing', true]);
    page.game.end();
    await page.clock.advance(2000);
    assert.deepEqual(
      [page.view().notice, codes(page), page.server.asked()],
      ['practice', [], ['status', 'runs']],
    );
    assert.match(page.warnings().join(), /Runs are practice/);
  }
});

test('a server that is closed or not yet open stops the start, and is asked again at the next', async () => {
  for (const [error, title, canTryAgain] of [
    ['not-open', 'notOpen', true],
    ['closed', 'closed', false],
  ]) {
    const page = openServed();
    const { runs } = page.server.routes;
    page.server.routes.runs = refuse(403, error);
    await page.game.start();
    assert.deepEqual(
      [page.game.state, page.view().title, page.view().canTryAgain],
      ['ready', title, canTryAgain],
    );
    page.server.routes.runs = runs;
    await page.game.start();
    assert.deepEqual([page.game.state, page.warnings()], ['playing', []]);
  }
});

test('a ticket that comes after its start was cancelled is not used', async () => {
  const page = openServed();
  const starting = page.game.start();
  page.game.stop();
  await starting;
  page.game.end();
  await settle();
  assert.deepEqual([page.game.options, page.server.asked()], [undefined, ['status', 'runs']]);
});

test('an unsent run is tried at doubling waits of up to five minutes, and not once disconnected', async () => {
  const page = openServed();
  const times = [];
  page.server.routes.result = () => unreachable(times.push(page.clock.now()));
  await page.play();
  assert.equal(page.view().notice, 'unsent');
  await page.clock.advance(1_200_000);
  assert.deepEqual(
    times.slice(1).map((time, index) => (time - times[index]) / 1000),
    [4, 8, 16, 32, 64, 128, 256, 300, 300],
  );
  disconnectFlow(page.flow);
  assert.equal(page.clock.timers.size, 0);
});

test('a run survives a failure that may pass, and a reload; a final refusal drops it', async () => {
  for (const [failure, notice] of [
    [unreachable, 'unsent'],
    [silent, 'unsent'],
    [refuse(425, 'too-soon'), 'unsent'],
    [refuse(503, 'busy'), 'unsent'],
    [refuse(403, undefined), 'unsent'],
    [answer({}), 'unsent'],
    [refuse(410, 'ticket-expired'), 'refused'],
  ]) {
    const page = openServed();
    const { result } = page.server.routes;
    page.server.routes.result = failure;
    await page.play();
    await page.clock.advance(8000);
    assert.equal(page.view().notice, notice);
    page.server.routes.result = result;
    const next = page.reload();
    await settle();
    assert.deepEqual([codes(next), next.stored().errands], [notice === 'unsent' ? ['CODE-1'] : [], []]);
  }
});

test('a refusal is not repeated after the next run', async () => {
  const page = openServed();
  page.server.routes.result = refuse(422, 'bad-replay');
  await page.play();
  await page.game.start();
  assert.equal(page.flow.delivery.status(), 'idle');
});

test('leaving the page keeps a run that has a prize, which is not sent while it is being played', async () => {
  const page = openServed();
  await page.game.start();
  page.flow.runs.pageHidden();
  assert.deepEqual(page.stored().errands, []);
  page.game.collect('prize-one');
  page.flow.runs.pageHidden();
  page.flow.delivery.send();
  await settle();
  assert.deepEqual(page.server.asked(), ['status', 'runs']);
  const next = page.reload();
  await settle();
  assert.deepEqual([page.server.requests[2].body.replay, codes(next)], [{ ended: false }, ['CODE-1']]);
});

test('coming back online sends at once, and two sends together deliver once', async () => {
  const page = openServed();
  const { result } = page.server.routes;
  page.server.routes.result = unreachable;
  await page.play();
  page.server.routes.result = result;
  page.flow.delivery.send();
  page.flow.delivery.send();
  await settle();
  assert.deepEqual(
    [page.server.asked(), codes(page)],
    [['status', 'runs', 'result', 'result', 'claim'], ['CODE-1']],
  );
});

test('a form that the server misses offers practice, and is sent again when that run ends', async () => {
  const page = openServed({ form: true, leadForm: 'before-game' });
  const { leads } = page.server.routes;
  page.server.routes.leads = unreachable;
  await page.game.start();
  await page.submit();
  assert.deepEqual([page.view().notice, page.view().canPractise], ['leadFailed', true]);
  assert.doesNotMatch(JSON.stringify(page.stored()), /example/);
  page.flow.steps.practise();
  await settle();
  assert.deepEqual([page.game.state, page.view().isPractice], ['playing', true]);
  page.server.routes.leads = leads;
  page.game.end();
  await settle();
  assert.deepEqual([page.server.asked(), page.stored().lead], [['status', 'leads', 'leads'], 'sent']);
});

test('a page with its own words for a refusal shows them before Play is pressed', async () => {
  const page = openServed({ refusalSlot: true });
  const nextPlayAt = '2027-03-04T00:00:00.000Z';
  for (const [status, expected] of [
    [answer({ state: 'open', rewards: [], signIn: true }), ['closed', 'signIn']],
    [answer({ state: 'open', rewards: [], playsLeft: 0, nextPlayAt }), ['closed', 'noPlays']],
    [answer({ state: 'open', rewards: [], playsLeft: 1 }), ['game', undefined]],
    [unreachable, ['game', undefined]],
  ]) {
    page.server.routes.status = status;
    const later = page.reload();
    await settle();
    assert.deepEqual([later.view().step, later.view().title], expected);
    assert.deepEqual([later.warnings(), page.server.asked().includes('runs')], [[], false]);
  }
});

test('a late answer from before Play does not take the result of the last play away', async () => {
  const page = openServed({ refusalSlot: true });
  const open = page.server.routes.status;
  let release;
  page.server.routes.status = () => new Promise((resolve) => (release = resolve));
  const later = page.reload();
  await settle();
  page.server.routes.status = open;
  await later.play();
  release(answer({ state: 'open', rewards: [], playsLeft: 0 })());
  await settle();
  assert.equal(later.view().step, 'result');
});
