/** A player is never promised what cannot be given. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settingsChanged, storageChanged } from '../../src/campaign/flow/flow.js';
import { markSeen } from '../../src/campaign/flow/rewards.js';
import { PRIZE_NAMES } from '../../src/core/prizes.js';
import { READING_MS } from '../../src/campaign/flow/admission.js';
import { HOLD_MS } from '../../src/protocol/limits.js';
import {
  answer,
  createStorage,
  KEY,
  openFlow,
  openServed,
  refuse,
  reward,
  settle,
  unreachable,
} from './campaign-support.js';

const codes = (page) => page.rewardViews().map(({ code, notice }) => notice ?? code);
const result = (reason) =>
  answer({ rewards: ['thanks'], unavailable: reason ? [{ name: 'thanks', reason }] : [] });
const noCode = (reason) => answer({ rewards: [{ name: 'thanks', code: null, reason }] });
const status = (state, rewards = [], more) => answer({ state, rewards, ...more });
const ticket = (more) => answer({ runId: 'run-9', token: 'secret', seed: 'seed', settings: {}, ...more });
const storedByRelease = (saved) =>
  createStorage({
    [`${KEY}:served`]: JSON.stringify({ version: 1, player: 'player-1', runs: [], errands: [], ...saved }),
  });

test('a reward with no code left is told before any form, and asks for no email of its own', async () => {
  for (const [leadForm, reason, expected] of [
    ['before-reward', 'sold-out', ['result', 'afterGame', undefined, ['soldOut']]],
    ['before-reward', 'already-claimed', ['result', 'afterGame', undefined, ['alreadyClaimed']]],
    ['after-game', 'sold-out', ['lead', 'afterGame', ['thanks'], []]],
    ['before-reward', undefined, ['lead', 'beforeReward', undefined, []]],
  ]) {
    const page = openServed({ form: true, leadForm });
    page.server.routes.result = result(reason);
    await page.play();
    const { step, title, soldOut } = page.view();
    assert.deepEqual([step, title, soldOut, codes(page)], expected);
    assert.ok(!page.server.asked().includes('claim'));
  }
});

test('the promise weakens when the hold ends, and a return asks whether the code is still there', async () => {
  const page = openServed({ form: true, leadForm: 'before-reward' });
  page.server.routes.result = result();
  await page.play();
  await page.clock.advance(HOLD_MS - 2001);
  assert.equal(page.view().title, 'beforeReward');
  await page.clock.advance(1);
  assert.deepEqual(
    [page.view().title, page.server.asked()],
    ['whileStocksLast', ['status', 'runs', 'result']],
  );
  page.server.routes.result = result('sold-out');
  const next = page.reload();
  await settle();
  assert.deepEqual([next.view().step, codes(next)], ['result', ['soldOut']]);
});

test('after a restock the next visit brings the code, through the form, and analytics count it once', async () => {
  for (const form of [false, true]) {
    const page = openServed({ form, leadForm: 'before-reward' });
    const { routes } = page.server;
    const { claim } = routes;
    Object.assign(routes, { result: result('sold-out'), claim: noCode('sold-out') });
    await page.play();
    markSeen(page.flow, 'thanks');
    assert.deepEqual(
      [codes(page), page.tracked, page.stored().errands],
      [['soldOut'], ['game_start', 'game_over'], []],
    );

    routes.result = unreachable;
    const offline = page.reload();
    await settle();
    assert.deepEqual([codes(offline), offline.view().notice], [['soldOut'], undefined]);

    Object.assign(routes, { result: result(), claim });
    const next = offline.reload();
    await settle();
    assert.equal(next.view().step, form ? 'lead' : 'result');
    if (form) await next.submit().then(settle);
    markSeen(next.flow, 'thanks');
    markSeen(next.flow, 'thanks');
    assert.deepEqual(
      [codes(next), next.tracked.filter((event) => event === 'game_reward').length],
      [['CODE-1'], 1],
    );
  }
});

test('a closed server is said before the form, by either release of it, and is asked only at Play', async () => {
  for (const [routes, title] of [
    [{ status: status('closed') }, 'closed'],
    [{ status: status('not-open') }, 'notOpen'],
    [{ status: refuse(404, 'not-found'), runs: refuse(403, 'closed') }, 'closed'],
    [{ status: refuse(404, 'not-found') }, 'beforeGame'],
    [{ status: unreachable }, 'beforeGame'],
    [{ status: answer({}) }, 'beforeGame'],
  ]) {
    const page = openServed({ form: true, leadForm: 'before-game' });
    Object.assign(page.server.routes, routes);
    await settle();
    assert.deepEqual(page.server.asked(), []);
    await page.game.start();
    assert.deepEqual([page.game.state, page.view().title], ['ready', title]);
  }
});

test('a form that is open at the close gives way, by the server’s dates or the page’s', async () => {
  const served = openServed({ form: true, leadForm: 'before-game' });
  await served.game.start();
  served.server.routes.leads = refuse(403, 'closed');
  await served.submit();
  const page = openFlow({ form: true, leadForm: 'before-game', endsAt: '2027-03-03T12:01Z' });
  await page.game.start();
  await page.clock.advance(60_000);
  assert.deepEqual(
    [served.view().title, served.stored().lead, page.view().title],
    ['closed', undefined, 'closed'],
  );
});

test('a sold-out prize is said before the run, once, and stays off the start screen until a restock', async () => {
  for (const [route, labels] of [
    [status('open', [{ name: 'box', available: false }]), ['box']],
    [refuse(404, 'not-found'), []],
  ]) {
    const page = openServed({ prizes: ['prize-one'], rewards: [reward({ name: 'box' })] });
    Object.assign(page.server.routes, {
      status: route,
      runs: ticket({ settings: { prizeOneVisibleProbability: 0 } }),
    });
    page.game.start();
    await page.clock.advance(READING_MS - 1);
    assert.deepEqual(
      [page.game.state, page.view().soldOut, page.hiddenPrizes()],
      ['starting', labels, ['prize-one']],
    );
    await page.clock.advance(5000);
    assert.deepEqual([page.game.state, page.view().soldOut], ['playing', undefined]);
    page.game.stop();
    await page.game.start();
    assert.deepEqual([page.game.state, page.view().soldOut], ['playing', undefined]);

    const next = page.reload();
    assert.deepEqual(next.hiddenPrizes(), ['prize-one']);
    Object.assign(page.server.routes, { status: status('open'), runs: ticket() });
    await next.game.start();
    assert.deepEqual(next.hiddenPrizes(), []);
  }
});

test('the form before the game says what has sold out', async () => {
  const page = openServed({ form: true, leadForm: 'before-game' });
  page.server.routes.status = status('open', [{ name: 'thanks', available: false }]);
  await page.game.start();
  assert.deepEqual([page.view().title, page.view().soldOut], ['beforeGame', ['thanks']]);
});

test('a practice run has no prizes, and one that began without the campaign is not called won', async () => {
  const page = openServed({ form: true, leadForm: 'before-reward' });
  page.server.routes.runs = unreachable;
  await page.game.start();
  assert.deepEqual(page.game.options.settings, {
    prizeOneVisibleProbability: 0,
    prizeTwoVisibleProbability: 0,
    prizeThreeVisibleProbability: 0,
  });

  const late = openServed({ form: true, leadForm: 'before-reward' });
  late.game.state = 'playing';
  late.game.collect('prize-one');
  late.game.end();
  await late.clock.advance(2000);
  assert.deepEqual([late.view(), late.hiddenPrizes()], [{ step: 'game', isPractice: true }, PRIZE_NAMES]);
});

test('a run that is disqualified or erased before its claim gets the refusal alone', async () => {
  for (const claim of [refuse(403, 'disqualified'), refuse(404, 'unknown-run')]) {
    const page = openServed({ form: true });
    await page.play();
    page.server.routes.claim = claim;
    await page.submit().then(settle);
    assert.deepEqual([page.view().notice, page.view().title, codes(page)], ['refused', 'afterGame', []]);
    assert.equal(page.reload().view().step, 'game');
  }
  const page = openServed({ form: true, leadForm: 'before-reward' });
  await page.play();
  page.server.routes.result = result('disqualified');
  const next = page.reload();
  await settle();
  assert.deepEqual([next.view().step, next.view().notice, codes(next)], ['result', 'refused', []]);
});

test('what the first release left waiting is claimed, tried again, or no longer promised', async () => {
  const run = { runId: 'run-1', token: 'secret' };
  for (const [saved, expected] of [
    [{ rewards: { thanks: {} }, errands: [run] }, ['CODE-1']],
    [{ rewards: { thanks: { code: null, reason: 'sold-out', seen: true } }, ticket: run }, ['CODE-1']],
    [{ rewards: { thanks: { code: 'OLD', seen: true } }, ticket: run }, ['OLD']],
    [{ rewards: { thanks: {} }, ticket: run }, []],
  ]) {
    const page = openServed({ browserStorage: storedByRelease(saved) });
    await settle();
    assert.deepEqual(codes(page), expected);
  }
});

test('a result is called saved only where it outlasts a reload', async () => {
  const full = { getItem: () => null, setItem: () => assert.fail('It is full.') };
  for (const [options, notice] of [
    [{}, 'unsent'],
    [{ storage: 'none' }, 'unsaved'],
    [{ browserStorage: full }, 'unsaved'],
  ]) {
    const page = openServed(options);
    page.server.routes.result = unreachable;
    await page.play();
    assert.equal(page.view().notice, notice);
    if (!options.storage) continue;
    page.settings.storage = 'local';
    settingsChanged(page.flow);
    assert.deepEqual([page.view().notice, page.stored().errands.length], ['unsent', 1]);
  }
});

test('a prize outlasts a killed tab, with the score that it had when hidden', async () => {
  const served = openServed();
  await served.game.start();
  served.game.collect('prize-one');
  const next = served.reload();
  const page = openFlow({ rewards: [reward({ prize: 'prize-one', minScore: 100 })] });
  await page.game.start();
  page.game.collect('prize-one', 10);
  page.game.score = 100;
  page.flow.runs.pageHidden();
  await settle();
  assert.deepEqual([codes(next), codes(page.reload())], [['CODE-1'], ['PAGE-CODE']]);
});

test('a run that a second tab has sent goes on as practice, and is not sent twice', async () => {
  const page = openServed();
  await page.game.start();
  page.game.collect('prize-one');
  page.openTab();
  storageChanged(page.flow);
  assert.equal(page.view().isPractice, true);
  page.game.end();
  await page.clock.advance(10_000);
  const replays = page.server.requests.flatMap(({ body }) => body?.replay?.ended ?? []);
  assert.deepEqual([new Set(replays), codes(page)], [new Set([false]), ['CODE-1']]);
});

test('an erased player is a new visitor, with a new id, the form again and the new code', async () => {
  let count = 0;
  const page = openServed({ form: true, leadForm: 'before-game', randomId: () => `player-${++count}` });
  const { routes } = page.server;
  await page.submit();
  await page.play();
  routes.status = ({ url }) => status('open', [], url.endsWith('player-1') && { erased: true })();
  routes.claim = answer({ rewards: [{ name: 'thanks', code: 'CODE-2' }] });
  await page.game.start();
  assert.deepEqual(
    [page.view().title, page.stored()],
    ['beforeGame', { version: 1, rewards: {}, runs: [], errands: [], missingPrizes: [] }],
  );
  await page.submit().then(settle);
  page.game.end();
  await page.clock.advance(2000);
  assert.deepEqual([codes(page), page.stored().player], [['CODE-2'], 'player-2']);
});

test('a form that is open in two tabs is sent once, and both move on', async () => {
  for (const leadForm of ['before-game', 'before-reward']) {
    const first = openFlow({ form: true, leadForm, rewards: [reward()] });
    const second = first.openTab();
    for (const page of [first, second]) await (leadForm === 'before-game' ? page.game.start() : page.play());
    assert.deepEqual([first.view().step, second.view().step], ['lead', 'lead']);
    await first.submit();
    await second.submit();
    assert.deepEqual(
      [first.posts.length, second.posts.length, second.tracked.includes('game_lead')],
      [1, 0, false],
    );
    assert.deepEqual(
      [second.view().step, second.game.state],
      leadForm === 'before-game' ? ['game', 'playing'] : ['result', 'over'],
    );
  }
});
