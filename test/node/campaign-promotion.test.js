/** What a player is told of play limits, members, the server's form and paced rewards. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memberOf } from '../../src/campaign/client/member.js';
import { createLeaderboard } from '../../src/campaign/flow/leaderboard.js';
import { goalScore } from '../../src/campaign/flow/views.js';
import { answer, LEAD, openFlow, openServed, reward, settle, unreachable } from './campaign-support.js';

const TOMORROW = '2027-03-03T23:00:00.000Z';
const DAY_MS = 86_400_000;

const tokenFor = (sub, exp = 1) =>
  `head.${Buffer.from(JSON.stringify({ sub, exp })).toString('base64url')}.mac`;
const refuse = (status, error, more) => () => ({
  status,
  body: { error, message: `It is ${error}.`, ...more },
});
const status = (more) => answer({ state: 'open', rewards: [], ...more });
const ticket = (more) => answer({ runId: 'run-9', token: 'secret', seed: 'seed', settings: {}, ...more });
const claimOf = (code) => answer({ rewards: [{ name: 'thanks', code }] });
const codes = (page) => page.rewardViews().map(({ code, notice }) => notice ?? code);
const sent = (page, name) => page.server.requests.filter(({ route }) => route === name);

function assertShows(page, expected) {
  const view = page.view();
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, view[key]])), expected);
}

function openCounting(options) {
  let count = 0;
  return openServed({ randomId: () => `player-${++count}`, ...options });
}

test('plays left are said after a run, and the last run ends with when to come back', async () => {
  const page = openServed({ form: true });
  Object.assign(page.server.routes, { result: answer({ rewards: [] }), status: status({ playsLeft: 0 }) });
  page.server.routes.runs = ticket({ playsLeft: 0, nextPlayAt: TOMORROW });
  await page.game.start();
  assertShows(page, { step: 'game', isPractice: false });
  page.game.end(7);
  await page.clock.advance(2000);
  assertShows(page, { step: 'lead' });
  await page.submit();
  assertShows(page, {
    result: { score: 7, newBest: false },
    nextPlayAt: TOMORROW,
    canPlay: false,
    canTryAgain: false,
  });
  await page.clock.advance(Date.parse(TOMORROW) - page.clock.now());
  assertShows(page, { canTryAgain: true });

  page.server.routes.runs = ticket({ playsLeft: 2 });
  await page.play();
  assertShows(page, { step: 'result', playsLeft: 2, nextPlayAt: undefined, canPlay: true });
});

test('a refusal is said before any form, and never starts a practice run', async () => {
  const noPlays = { title: 'noPlays', nextPlayAt: TOMORROW, canTryAgain: false };
  for (const [form, routes, expected] of [
    [false, { runs: refuse(403, 'no-plays-left', { nextPlayAt: TOMORROW }) }, noPlays],
    [
      false,
      { runs: refuse(403, 'no-plays-left', { nextPlayAt: null }) },
      { title: 'noPlays', canTryAgain: false },
    ],
    [false, { runs: unreachable, status: status({ playsLeft: 0, nextPlayAt: TOMORROW }) }, noPlays],
    [true, { status: status({ playsLeft: 0, nextPlayAt: TOMORROW }) }, noPlays],
    [true, { status: status({ playsLeft: 0, state: 'closed' }) }, { title: 'closed', playsLeft: undefined }],
    [false, { runs: refuse(401, 'bad-identity') }, { title: 'signIn' }],
    [true, { status: status({ signIn: true }) }, { title: 'signIn' }],
    [false, { runs: refuse(451, 'abroad') }, { serverTitle: 'It is abroad.', canTryAgain: true }],
  ]) {
    const page = openServed({ form, leadForm: 'before-game' });
    Object.assign(page.server.routes, routes);
    await page.game.start();
    assert.equal(page.game.state, 'ready');
    assertShows(page, { step: 'closed', ...expected });
    Object.assign(page.server.routes, { status: status(), runs: ticket() });
    await page.game.start();
    assertShows(page, { step: form ? 'lead' : 'game', playsLeft: undefined });
  }
});

test('a refused form offers no practice, is not sent again, and says why', async () => {
  for (const [leads, expected] of [
    [refuse(422, 'bad-lead', { fields: ['terms'] }), { notice: 'badLead', canPractise: false }],
    [refuse(409, 'under-age'), { serverMessage: 'It is under-age.', canPractise: false }],
    [refuse(401, 'bad-identity'), { step: 'closed', title: 'signIn' }],
  ]) {
    const page = openServed({ form: true });
    page.server.routes.leads = leads;
    await page.play();
    await page.submit();
    page.flow.lead.resend();
    assertShows(page, expected);
    assert.deepEqual([sent(page, 'leads').length, page.stored().lead], [1, undefined]);
  }
});

test('a run that is refused for a reason that the page does not know shows the server’s words', async () => {
  for (const [error, serverMessage] of [
    ['staff', 'It is staff.'],
    ['ticket-expired', undefined],
  ]) {
    const page = openServed();
    page.server.routes.result = refuse(403, error);
    await page.play();
    assertShows(page, { notice: 'refused', serverMessage });
  }
});

test('a claim that needs the form brings it back without Skip, and then gives the code', async () => {
  const page = openServed({ form: true, leadOptional: true });
  const { claim } = page.server.routes;
  page.server.routes.claim = refuse(409, 'lead-required');
  await page.play();
  page.flow.lead.skip();
  await page.clock.advance(60_000);
  assertShows(page, { title: 'beforeReward', canSkip: false });
  page.server.routes.claim = claim;
  await page.submit().then(settle);
  assert.deepEqual([codes(page), sent(page, 'claim').length, page.warnings()], [['CODE-1'], 2, []]);
});

test('a code that is not unlocked is said for that run only, and a locked prize is not called gone', async () => {
  const page = openServed({ form: true, leadForm: 'before-reward', prizes: ['prize-one'] });
  Object.assign(page.server.routes, {
    runs: ticket({ settings: { prizeOneVisibleProbability: 0 }, lockedPrizes: ['prize-one'] }),
    result: answer({ rewards: ['thanks'], unavailable: [{ name: 'thanks', reason: 'not-now' }] }),
  });
  await page.play();
  assert.deepEqual([page.view().step, codes(page), page.hiddenPrizes()], ['result', ['notNow'], []]);
  const next = page.reload();
  assert.deepEqual([next.view().step, next.stored().rewards], ['game', {}]);
  next.server.routes.result = answer({ rewards: [] });
  await next.play();
  assert.deepEqual([next.stored().rewards, sent(next, 'result').length], [{}, 2]);
});

test('that no code is unlocked is said above a form that follows every run', async () => {
  const page = openServed({ form: true });
  const unavailable = [{ name: 'thanks', reason: 'not-now' }];
  page.server.routes.result = answer({ rewards: ['thanks'], unavailable });
  await page.play();
  assertShows(page, { step: 'lead', title: 'afterGame', hidesRewards: false });
  assert.deepEqual(codes(page), ['notNow']);
});

test('a reward that is won again shows its new code, and keeps the earlier ones once each', async () => {
  const page = openServed();
  for (const code of ['A', 'B', 'A', 'C', 'C']) {
    page.server.routes.claim = claimOf(code);
    await page.play();
  }
  const [{ code, earlier }] = page.reload().rewardViews();
  assert.deepEqual([code, earlier], ['C', ['B', 'A']]);
});

test('the goal is the lowest score that still wins a reward', async () => {
  const rewards = [
    reward({ minScore: 300 }),
    reward({ minScore: 100 }),
    reward({ minScore: 50, prize: 'prize-one' }),
    reward(),
  ];
  const page = openFlow({ rewards });
  const goals = [];
  for (const score of [99, 100, 300]) {
    await page.play(score);
    goals.push(goalScore(page.flow));
  }
  assert.deepEqual(goals, [100, 300, 0]);

  const served = openServed({
    rewards: [reward({ name: 'thanks', minScore: 100 }), reward({ name: 'mug', minScore: 40 })],
  });
  const { routes } = served.server;
  assert.equal(goalScore(served.flow), 40);
  routes.status = status({
    rewards: [
      { name: 'mug', available: false },
      { name: 'thanks', available: true, per: 'day' },
    ],
  });
  await served.play();
  assert.equal(goalScore(served.flow), 0);
  await served.clock.advance(DAY_MS);
  assert.equal(goalScore(served.flow), 100);
  routes.runs = unreachable;
  await served.game.start();
  assert.equal(goalScore(served.flow), 0);
});

test('a member is the token’s sub, whose requests carry the token and whose record is their own', async () => {
  assert.deepEqual([tokenFor('ann>>>???', 2), 'not a token', ''].map(memberOf), [
    'ann>>>???',
    'not a token',
    '',
  ]);
  const page = openCounting({ form: true, playerToken: tokenFor('ann') });
  const board = createLeaderboard({
    settings: { period: 'all', limit: 5, endpoint: '' },
    clock: page.clock,
    viewChanged() {},
  });
  board.connect(page.flow);
  page.server.routes.leaderboard = answer({ entries: [], own: { rank: 9, nickname: 'Ann', score: 5 } });
  await page.play();
  await page.submit().then(settle);
  await board.setInView(true);
  assert.equal(board.view().ranking.own.nickname, 'Ann');
  assert.deepEqual(
    new Set(page.server.requests.map(({ headers }) => headers.authorization)),
    new Set([`Bearer ${tokenFor('ann')}`]),
  );

  for (const token of [tokenFor('bob'), '']) {
    page.changePerson(token);
    assert.deepEqual(
      [page.view().step, page.game.state, codes(page), board.view().ranking],
      ['game', 'ready', [], undefined],
    );
    await page.play();
    assertShows(page, { step: 'lead' });
  }
  assert.equal(sent(page, 'runs').at(-1).headers.authorization, undefined);
  assert.deepEqual(
    sent(page, 'runs').map(({ body }) => body.player),
    ['player-1', 'player-2', 'player-3'],
  );
  page.changePerson(tokenFor('ann', 2));
  assert.deepEqual(codes(page), ['CODE-1']);
  assert.doesNotMatch(JSON.stringify(page.browserStorage.items), /head\./);
});

test('an erased member keeps the ticket that has used a play', async () => {
  const page = openCounting({ playerToken: tokenFor('ann') });
  page.server.routes.runs = ticket({ erased: true });
  await page.play();
  assert.deepEqual([sent(page, 'runs').length, codes(page)], [1, ['CODE-1']]);
});

test('answers that were on their way reach nobody else', async () => {
  for (const storage of ['local', 'none']) {
    for (const [route, leadForm] of [
      ['leads', 'before-game'],
      ['claim', 'after-game'],
    ]) {
      const page = openCounting({ storage, form: true, leadForm });
      const reply = page.server.routes[route];
      let release;
      page.server.routes[route] = () => new Promise((resolve) => (release = resolve)).then(reply);
      await (route === 'leads' ? page.game.start() : page.play());
      page.submit();
      await settle();
      const releaseFirst = release;
      page.changePerson();
      releaseFirst();
      await settle();
      const { lead, player, rewards } = page.flow.readSaved();
      assert.deepEqual(
        [page.game.state, page.view().step, lead, player, rewards],
        ['ready', 'game', undefined, undefined, {}],
      );
    }
  }
});

test('a reset keeps an unsent run and form, which the next visitor neither sees nor claims', async () => {
  const page = openCounting({ form: true, playerToken: tokenFor('ann') });
  const { routes } = page.server;
  const working = { ...routes };
  Object.assign(routes, { result: unreachable, leads: unreachable });
  await page.play();
  await page.submit();
  page.changePerson('');
  page.changePerson();
  await page.clock.advance(10_000);
  assert.deepEqual(
    [page.view().step, page.flow.delivery.status(), page.stored().player],
    ['game', 'idle', undefined],
  );

  routes.leads = working.leads;
  page.server.requests.length = 0;
  for (let count = 0; count < 2; count++) await settle(page.flow.lead.resend());
  assert.deepEqual(
    sent(page, 'leads').map(({ body, headers }) => [body, headers.authorization]),
    [[{ player: 'player-1', lead: LEAD }, `Bearer ${tokenFor('ann')}`]],
  );

  routes.result = working.result;
  const next = page.reload();
  await settle();
  assert.deepEqual(page.server.asked(), ['leads', 'result']);
  assert.deepEqual(
    [next.view().step, next.stored()],
    ['game', { version: 1, rewards: {}, runs: [], errands: [] }],
  );
});
