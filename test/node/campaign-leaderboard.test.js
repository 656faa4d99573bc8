import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLeaderboard } from '../../src/campaign/flow/leaderboard.js';
import {
  answer,
  createClock,
  createServer,
  ENDPOINT,
  openFlow,
  openServed,
  refuse,
  unreachable,
} from './campaign-support.js';

const OWN = { rank: 1, nickname: null, score: 5 };

function openBoard({ flow, server, clock }, given) {
  const settings = { period: 'all', limit: 10, endpoint: '', ...given };
  const board = createLeaderboard({ settings, clock, fetch: server.fetch, viewChanged() {}, warn() {} });
  board.connect(flow);
  return { board, settings };
}

test('without a server it lists this device’s runs, and asks once for a nickname', async () => {
  const page = openFlow();
  const { board } = openBoard(page);
  assert.deepEqual([board.view().status, board.view().asksNickname], ['empty', false]);
  await page.play(5);
  assert.equal(await board.saveNickname('  '), false);
  assert.deepEqual([board.view().status, board.view().asksNickname], ['nicknameRefused', true]);
  assert.equal(await board.saveNickname(' Ann  B '), true);
  assert.deepEqual(
    [board.view().ranking.own, board.view().asksNickname],
    [{ ...OWN, nickname: 'Ann B' }, false],
  );
});

test('in a campaign it loads only in view and after a change, and a nickname waits for the form', async () => {
  const page = openServed({ form: true });
  const { routes, requests } = page.server;
  const queries = () =>
    requests.filter(({ route }) => route === 'leaderboard').map(({ url }) => new URL(url).search);
  const { board } = openBoard(page);
  routes.leaderboard = answer({ entries: [OWN], own: OWN });
  await board.loadIfStale();
  assert.deepEqual([board.view().status, queries()], ['loading', []]);
  await board.setInView(true);
  await page.clock.advance(60_000);
  await board.loadIfStale();
  await page.play();
  await board.loadIfStale();
  assert.deepEqual(queries(), ['?period=all&limit=10', '?period=all&limit=10&player=player-1']);
  assert.equal(board.view().asksNickname, false);
  await page.submit();
  assert.equal(board.view().asksNickname, true);

  for (const [claim, status] of [
    [refuse(422, 'bad-nickname'), 'nicknameRefused'],
    [unreachable, 'nicknameUnsent'],
    [routes.claim, undefined],
  ]) {
    routes.claim = claim;
    await board.saveNickname('Ann');
    assert.deepEqual([board.view().status, page.stored().nickname], [status, status ? undefined : 'Ann']);
  }
  await board.loadIfStale();
  assert.equal(queries().length, 3);
});

test('alone it polls, keeps its rows through an error, and ignores a stale answer', async () => {
  const [server, clock] = [createServer(), createClock()];
  const { board, settings } = openBoard({ server, clock }, { endpoint: ENDPOINT });
  let answerLate;
  server.routes.leaderboard = () => new Promise((resolve) => (answerLate = resolve));
  const stale = board.setInView(true);
  settings.period = 'day';
  server.routes.leaderboard = answer({ entries: [OWN], own: null });
  await board.loadIfStale();
  answerLate(answer({ entries: [], own: null })());
  await stale;
  assert.deepEqual(board.view().ranking.entries, [OWN]);

  server.routes.leaderboard = unreachable;
  await clock.advance(15_000);
  assert.deepEqual([board.view().status, board.view().ranking.entries], ['error', [OWN]]);
  server.routes.leaderboard = answer({ entries: [], own: null });
  await clock.advance(15_000);
  assert.equal(board.view().status, 'empty');
  board.disconnect();
  assert.equal(clock.timers.size, 0);
});

test('a campaign has one nickname form and one Try again at a time, in a leaderboard that can be seen', async () => {
  const page = openServed();
  const { routes } = page.server;
  const boards = [openBoard(page).board, openBoard(page, { period: 'day' }).board];
  const each = (key) => boards.map((board) => board.view()[key]);
  await page.play();
  routes.leaderboard = unreachable;
  for (const board of boards) await board.setInView(true);
  assert.deepEqual(each('canTryAgain'), [true, false]);
  const { result } = routes;
  routes.result = unreachable;
  await page.play();
  assert.deepEqual([page.view().notice, each('canTryAgain')], ['unsent', [false, false]]);

  Object.assign(routes, { result, leaderboard: answer({ entries: [OWN], own: OWN }) });
  await boards[0].tryAgain();
  assert.deepEqual(
    [each('status'), each('asksNickname')],
    [
      [undefined, undefined],
      [true, false],
    ],
  );
  await boards[0].setInView(false);
  await boards[0].setInView(true);
  assert.deepEqual(each('asksNickname'), [false, true]);
});

test('a nickname on a run that no longer counts says so, and is asked for after the next run', async () => {
  const page = openServed();
  const { routes } = page.server;
  const { claim } = routes;
  const { board } = openBoard(page);
  routes.leaderboard = answer({ entries: [OWN], own: OWN });
  await page.play();
  await board.setInView(true);
  routes.claim = refuse(403, 'disqualified');
  await board.saveNickname('Ann');
  assert.deepEqual([board.view().status, board.view().asksNickname], ['nicknameNeedsRun', false]);
  routes.claim = claim;
  await page.play();
  await board.loadIfStale();
  assert.deepEqual([board.view().status, board.view().asksNickname], [undefined, true]);
});

test('nobody is asked to be the first once it has closed', async () => {
  assert.equal(openBoard(openFlow({ endsAt: '2027-03-01' })).board.view().status, 'noScores');
  const [server, clock] = [createServer(), createClock()];
  server.routes.status = answer({ state: 'closed', rewards: [] });
  const { board } = openBoard({ server, clock }, { endpoint: ENDPOINT });
  await board.setInView(true);
  assert.equal(board.view().status, 'noScores');
});
