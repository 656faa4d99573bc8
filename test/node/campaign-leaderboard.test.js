import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Leaderboard } from '../../src/campaign/flow/leaderboard.js';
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
  const board = new Leaderboard({ settings, clock, fetch: server.fetch, changed() {}, warn() {} });
  board.connect(flow);
  return { board, settings };
}

test('without a server it lists this device’s runs, and asks once for a nickname', async () => {
  const page = openFlow();
  const { board } = openBoard(page);
  assert.deepEqual([board.view.status, board.view.asksNickname], ['empty', false]);
  await page.play(5);
  assert.equal(await board.saveNickname('  '), false);
  assert.deepEqual([board.view.status, board.view.asksNickname], ['nicknameRefused', true]);
  assert.equal(await board.saveNickname(' Ann  B '), true);
  assert.deepEqual([board.view.ranking.own, board.view.asksNickname], [{ ...OWN, nickname: 'Ann B' }, false]);
});

test('in a campaign it loads only in view and after a change, and a nickname waits for the form', async () => {
  const page = openServed({ form: true });
  const { routes, requests } = page.server;
  const queries = () =>
    requests.filter(({ route }) => route === 'leaderboard').map(({ url }) => new URL(url).search);
  const { board } = openBoard(page);
  routes.leaderboard = answer({ entries: [OWN], own: OWN });
  await board.loadIfStale();
  assert.deepEqual([board.view.status, queries()], ['loading', []]);
  await board.setInView(true);
  await page.clock.advance(60_000);
  await board.loadIfStale();
  await page.play();
  await board.loadIfStale();
  assert.deepEqual(queries(), ['?period=all&limit=10', '?period=all&limit=10&player=player-1']);
  assert.equal(board.view.asksNickname, false);
  await page.submit();
  assert.equal(board.view.asksNickname, true);

  for (const [claim, status] of [
    [refuse(422, 'bad-nickname'), 'nicknameRefused'],
    [unreachable, 'error'],
    [routes.claim, undefined],
  ]) {
    routes.claim = claim;
    await board.saveNickname('Ann');
    assert.deepEqual([board.view.status, page.stored().nickname], [status, status ? undefined : 'Ann']);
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
  assert.deepEqual(board.view.ranking.entries, [OWN]);

  server.routes.leaderboard = unreachable;
  await clock.advance(15_000);
  assert.deepEqual([board.view.status, board.view.ranking.entries], ['error', [OWN]]);
  server.routes.leaderboard = answer({ entries: [], own: null });
  await clock.advance(15_000);
  assert.equal(board.view.status, 'empty');
  board.disconnect();
  assert.equal(clock.timers.size, 0);
});
