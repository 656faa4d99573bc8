/** What a page learns at Play: the dates, the stock, and that its player was erased. */
import assert from 'node:assert/strict';
import test from 'node:test';
import { erasePerson } from '../../src/server/domain/erase.js';
import { assertRefused, HOUR_MS, startCampaign } from './support.js';

const ONE_DAY = { startsAt: '2027-03-04', endsAt: '2027-03-04' };
const OPENS = Date.parse('2027-03-03T23:00Z');
const CLOSES = OPENS + 24 * HOUR_MS;
const ANN = { email: 'ann@example.com' };

const statusOf = async (api, query = '') => (await api.send(`/campaigns/crunch/status?${query}`)).body;

test('the status follows the dates', async (t) => {
  const api = await startCampaign(t, ONE_DAY);
  for (const [time, state] of [
    [OPENS - 1, 'not-open'],
    [OPENS, 'open'],
    [CLOSES - 1, 'open'],
    [CLOSES, 'closed'],
  ]) {
    api.clock.time = time;
    assert.deepEqual(await statusOf(api), { state, rewards: [{ name: 'thanks', available: false }] });
  }
  assertRefused(await api.send('/campaigns/crunch/status?player=%00'), 400, 'bad-request');
});

test('a held code is gone from the status and from new tickets until its hold lapses', async (t) => {
  const api = await startCampaign(t, {
    settings: {
      maxSeconds: 20,
      snakeBaseSpeed: 6,
      prizeOneVisibleProbability: 10,
      prizeOneVisibleDuration: 10,
    },
    rewards: [{ name: 'box', for: 'prize-one' }],
  });
  const offer = async () => [
    (await statusOf(api)).rewards[0].available,
    (await api.ticket('bob')).settings.prizeOneVisibleProbability,
  ];
  await api.addCodes('box', ['A']);
  assert.deepEqual(await offer(), [true, 10]);
  assert.deepEqual((await api.finish('ann', 'pinned')).answer.rewards, ['box']);
  assert.deepEqual(await offer(), [false, 0]);
  api.clock.time += HOUR_MS / 2;
  assert.deepEqual(await offer(), [true, 10]);
});

test('outside the dates, a lead is stored only for a player who began a run', async (t) => {
  const api = await startCampaign(t, ONE_DAY);
  const lead = (player) => api.post('/leads', { player, lead: { email: `${player}@example.com` } });
  assertRefused(await lead('early'), 403, 'not-open');
  api.clock.time = OPENS;
  await api.finish('finished');
  await api.ticket('playing');
  const claimed = await api.finish('claiming');
  api.clock.time = CLOSES;
  assertRefused(await lead('late'), 403, 'closed');
  for (const player of ['finished', 'playing']) assert.equal((await lead(player)).status, 204);
  await api.claim(claimed, { lead: ANN });
  assert.deepEqual((await api.rows('leads')).map(({ player }) => player).sort(), [
    'claiming',
    'finished',
    'playing',
  ]);
});

test('an erased browser is told so, by a server that no longer has its id', async (t) => {
  const api = await startCampaign(t);
  await api.addCodes('thanks', ['A', 'B']);
  await api.claim(await api.finish('secret-id'), { lead: ANN, nickname: 'Ann' });
  await api.finish('bob');
  assert.equal((await statusOf(api, 'player=secret-id')).erased, undefined);
  await erasePerson(api.context, ANN.email);
  for (const table of ['erasures', 'codes', 'claims', 'runs', 'leads', 'players', 'bests'])
    assert.doesNotMatch(JSON.stringify(await api.rows(table)), /secret-id|ann@/);
  assert.equal((await api.rows('erasures')).length, 1);

  for (const [player, erased] of [
    ['secret-id', true],
    ['bob', undefined],
    ['new', undefined],
  ]) {
    assert.equal((await statusOf(api, `player=${player}`)).erased, erased);
    assert.equal((await api.ticket(player)).erased, erased);
  }
  // The first release's page does not know the notice, and goes on with its old id.
  assert.deepEqual((await api.finish('secret-id')).answer.rewards, ['thanks']);
});

test("a shared browser is told to forget the erased person's code, and never somebody else's", async (t) => {
  const api = await startCampaign(t);
  await api.addCodes('thanks', ['A']);
  await api.claim(await api.finish('kiosk'), { lead: ANN });
  for (const email of ['bob@example.com', 'cat@example.com'])
    await api.post('/leads', { player: 'kiosk', lead: { email } });
  await erasePerson(api.context, 'bob@example.com');
  assert.equal((await statusOf(api, 'player=kiosk')).erased, undefined);
  await erasePerson(api.context, ANN.email);
  assert.equal((await statusOf(api, 'player=kiosk')).erased, true);
});
