/** Who plays, how often, with what consent, and for which prizes. */
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import test from 'node:test';
import { findCodesOf } from '../../lib/server/domain/claims.js';
import { erasePerson } from '../../lib/server/domain/erase.js';
import { momentsTable } from '../../lib/server/domain/export-moments.js';
import { leadsTable, resultsTable } from '../../lib/server/domain/export.js';
import { parseCampaign } from '../../lib/server/domain/campaign-file.js';
import { assertRefused, HOUR_MS, playWithBot, startCampaign } from './support.js';

const SECRET = (process.env.TEST_SHOP_SECRET = 'the shop’s secret, of over 32 bytes');
const identity = { secretEnv: 'TEST_SHOP_SECRET' };
const consents = { terms: 'I accept the terms.', news: 'Send me offers.' };
const form = { email: 'address', required: ['address', 'terms'], consents };
const leadOf = (address) => ({ address, terms: 'on' });
const paced = (release) => ({ startsAt: '2027-03-03T13:00', rewards: [{ name: 'thanks', release }] });

/** As a shop would sign it, with no library. */
function signed(claims, { secret = SECRET, alg = 'HS256' } = {}) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString('base64url');
  const body = `${encode({ alg })}.${encode({ exp: 2e9, ...claims })}`;
  const signature = createHmac(`sha${alg.slice(2)}`, secret)
    .update(body)
    .digest('base64url');
  return { headers: { authorization: `Bearer ${body}.${signature}` } };
}

async function start(t, changes, other) {
  const api = await startCampaign(t, { settings: { maxSeconds: 5 }, ...changes }, other);
  const context = { ...api.context, campaign: parseCampaign(api.context.campaign) };
  const begin = (player, member) => api.post('/runs', { player }, member);
  async function play(player, member) {
    const { body: ticket } = await begin(player, member);
    api.clock.time += 5000;
    return { ...ticket, ...playWithBot('snake-game', ticket) };
  }
  return {
    ...{ ...api, context, begin, play },
    lead: (player, lead, member) => api.post('/leads', { player, lead }, member),
    status: async (player, member) =>
      (await api.send(`/campaigns/crunch/status?player=${player}`, member)).body,
    async finish(player, member) {
      const run = await play(player, member);
      return { ...run, answer: (await api.result(run, run.replay)).body };
    },
    /** The code, or the reason for none. */
    async outcome(run, lead) {
      const { body } = await api.claim(run, { lead });
      return body.error ?? body.rewards[0].code ?? body.rewards[0].reason;
    },
    async table(tableOf) {
      const { headings, rows } = await tableOf(context);
      const all = [];
      for await (const row of rows)
        all.push(Object.fromEntries(row.map((cell, at) => [headings[at], cell ?? ''])));
      return all;
    },
  };
}

test("plays are counted by the campaign's calendar, and a refusal says when there are more", async (t) => {
  for (const [per, now, nextPlayAt, endsAt] of [
    ['hour', '2027-10-31T00:30Z', '2027-10-31T01:00:00.000Z'],
    ['day', '2027-03-27T23:00Z', '2027-03-28T22:00:00.000Z'],
    ['week', '2027-03-03T12:00Z', '2027-03-07T23:00:00.000Z'],
    ['day', '2027-03-03T12:00Z', null, '2027-03-03'],
    ['campaign', '2027-03-03T12:00Z', null],
  ]) {
    const api = await start(t, { plays: { limit: 2, per }, endsAt }, { clock: { time: Date.parse(now) } });
    assert.equal((await api.status('')).playsLeft, 2);
    assert.equal((await api.ticket()).playsLeft, 1);
    for (const answer of [await api.ticket(), await api.status('ann')])
      assert.deepEqual([answer.playsLeft, answer.nextPlayAt], [0, nextPlayAt]);
    if (nextPlayAt) api.clock.time = Date.parse(nextPlayAt) - 1;
    const { status, body } = await api.begin('ann');
    assert.deepEqual([status, body.error, body.nextPlayAt], [403, 'no-plays-left', nextPlayAt]);
    api.clock.time++;
    assert.equal((await api.ticket()).playsLeft, nextPlayAt ? 1 : undefined);
  }
});

test('a bad, expired or missing token is refused with its cause, and a missing secret stops the start', async (t) => {
  const api = await start(t, { identity: { ...identity, required: true } });
  for (const [member, cause] of [
    [undefined, /Sign in/],
    [{ headers: { authorization: 'Basic YTpi' } }, /Sign in/],
    [{ headers: { authorization: 'Bearer nonsense' } }, /not a JWT/],
    [signed({ sub: 'a' }, { secret: 'another' }), /not signed with/],
    [signed({ sub: 'a' }, { alg: 'HS512' }), /HS256/],
    [signed({ sub: 'a', exp: api.clock.time / 1000 }), /expired/],
    [signed({ sub: 'a', exp: undefined }), /"exp"/],
    ...[undefined, '', null, {}].map((sub) => [signed({ sub }), /"sub"/]),
  ]) {
    for (const answer of [await api.begin('ann', member), await api.lead('ann', {}, member)]) {
      assertRefused(answer, 401, 'bad-identity');
      assert.match(answer.body.message, cause);
    }
    assert.equal((await api.status('ann', member)).signIn, true);
  }
  assert.deepEqual([await api.rows('starts'), await api.rows('leads')], [[], []]);
  assert.equal((await api.status('ann', signed({ sub: 'a' }))).signIn, undefined);
  await assert.rejects(
    start(t, { identity: { secretEnv: 'NO_SUCH_SECRET' } }),
    /identity.secretEnv: .*NO_SUCH_SECRET is empty or not set/,
  );
});

test('a member is one person on any device, shows only in exports, and is erased by sub', async (t) => {
  const api = await start(t, { identity, form, plays: { limit: 2, per: 'day' } });
  await api.addCodes('thanks', ['A', 'B', 'C']);
  const [ann, bob] = [signed({ sub: '770077' }), signed({ sub: 'bob' })];
  await api.lead('tablet', leadOf('home@example.com'), ann);
  assert.equal(await api.outcome(await api.finish('phone', ann)), 'A');
  const second = await api.finish('laptop', signed({ sub: 770077 }));
  assert.equal(await api.outcome(second, leadOf('other@example.com')), 'already-claimed');
  assert.equal((await api.begin('tablet', ann)).status, 403);
  // Neither a shared device and address, nor an id that looks like the sub, makes somebody else this member.
  assert.equal(await api.outcome(await api.finish('phone', bob), leadOf('home@example.com')), 'B');
  assert.equal((await api.status('770077')).playsLeft, 2);
  assertRefused(await api.begin('member\t770077'), 400, 'bad-request');

  const { body: ranking } = await api.send('/campaigns/crunch/leaderboard?player=new', ann);
  assert.deepEqual([ranking.entries.length, !!ranking.own], [2, true]);
  assert.doesNotMatch(
    JSON.stringify([ranking, second, await api.status('phone', ann), api.logs]),
    /"770077|t770077/,
  );
  for (const tableOf of [resultsTable, leadsTable])
    assert.deepEqual(
      (await api.table(tableOf)).map(({ sub, player }) => sub + player),
      ['770077', '770077', 'bob'],
    );
  assert.equal((await findCodesOf(api.context, '770077'))[0].code, 'A');

  const { runs, leads } = await erasePerson(api.context, '770077');
  assert.deepEqual([runs, leads, (await api.rows('starts')).length], [2, 2, 3]);
  for (const table of ['starts', 'tickets', 'runs', 'leads', 'claims', 'codes', 'bests', 'players'])
    assert.doesNotMatch(JSON.stringify(await api.rows(table)), /t770077|laptop/, table);
  assert.equal((await api.status('laptop', ann)).erased, true);
});

test('a lead is checked, no code goes without one, and its consents outlive a change of wording', async (t) => {
  const api = await start(t, { form });
  await api.addCodes('thanks', ['A', 'B']);
  assert.deepEqual((await api.status('ann')).consents, consents);
  const run = await api.finish('ann');
  for (const [lead, fields] of [
    [{}, ['address', 'terms']],
    [{ address: ' ', terms: 'on', email: 'ann@example.com' }, ['address']],
    ...['', 'false', ['0']].map((terms) => [{ address: 'ann@example.com', terms }, ['terms']]),
    ...[
      'ann',
      'ann@example',
      'a n@example.com',
      'a@b@example.com',
      'ann@example..com',
      ['a@b.es', 'c@d.es'],
    ].map((address) => [leadOf(address), ['address']]),
  ]) {
    for (const { status, body } of [await api.lead('ann', lead), await api.claim(run, { lead })])
      assert.deepEqual([status, body.error, body.fields], [422, 'bad-lead', fields]);
  }
  assertRefused(await api.claim(run), 409, 'lead-required');
  assert.deepEqual([await api.rows('leads'), await api.rows('claims')], [[], []]);
  const lead = { address: " Zoë.O'Neil+1@müller.example ", terms: ['0', '1'] };
  assert.equal(await api.outcome(run, lead), 'A');
  assert.equal(
    await api.outcome(await api.finish('bob'), leadOf("zoë.o'neil+2@müller.example")),
    'already-claimed',
  );

  const later = await start(t, { form: { ...form, consents: { terms: 'New terms.' } } }, api);
  await later.lead('ann', lead);
  const rows = await later.table(leadsTable);
  assert.deepEqual(
    rows.map((row) =>
      ['terms', 'terms.wording', 'news', 'news.wording'].map((name) => row[`consent.${name}`]),
    ),
    [...Array(2).fill(['yes', consents.terms, 'no', consents.news]), ['yes', 'New terms.', '', '']],
  );
  assert.equal(rows[2].submitted_at, new Date(api.clock.time).toISOString());
  assert.equal((await erasePerson(api.context, "zoë.o'neil@müller.example")).leads, 3);
});

test('a reward can be won again each day, by the day of the run and not of the claim', async (t) => {
  const clock = { time: Date.parse('2027-03-03T22:50Z') };
  const api = await start(t, { rewards: [{ name: 'thanks', per: 'day' }] }, { clock });
  await api.addCodes('thanks', ['A', 'B', 'C']);
  const [first, second] = [await api.finish('ann'), await api.finish('ann')];
  clock.time += HOUR_MS / 4;
  const nextDay = await api.finish('ann');
  assert.deepEqual([await api.outcome(first), await api.outcome(second)], ['A', 'already-claimed']);
  assert.equal(await api.outcome(await api.finish('bob')), 'C');
  assert.equal(await api.outcome(nextDay), 'B');
  const weekly = await start(t, { rewards: [{ name: 'thanks', per: 'week' }] }, api);
  assert.equal(await weekly.outcome(await weekly.finish('ann')), 'already-claimed');
});

test('a code unlocks at its moment on every copy, not-now is final, and an auditor sees who won', async (t) => {
  const changes = paced({ count: 1, per: 'hour', between: '14:00-16:00' });
  const api = await start(t, changes);
  const copy = await start(t, changes, api);
  assert.equal(await api.outcome(await api.finish('first')), 'sold-out');
  await api.addCodes('thanks', ['A', 'B', 'C']);
  assert.deepEqual(await api.table(momentsTable), []);
  const [early, onTime] = [await api.play('early'), await api.play('ann')];
  api.clock.time = Date.parse('2027-03-03T23:00Z');
  const moments = (await api.table(momentsTable)).map(({ moment }) => moment);
  assert.deepEqual(
    moments.map((moment) => moment.slice(11, 13)),
    ['13', '14'],
  );

  api.clock.time = Date.parse(moments[0]) - 1;
  const notNow = [{ name: 'thanks', reason: 'not-now' }];
  assert.deepEqual((await copy.result(early, early.replay)).body.unavailable, notNow);
  assert.deepEqual((await api.status('ann')).rewards, [{ name: 'thanks', available: true }]);
  api.clock.time++;
  assert.deepEqual((await api.result(early, early.replay)).body.unavailable, notNow);
  assert.equal(await api.outcome(early), 'not-now');
  assert.deepEqual((await copy.result(onTime, onTime.replay)).body.unavailable, []);

  // Ann never claims, so both codes carry over into the night.
  api.clock.time = Date.parse('2027-03-03T23:00Z');
  const outcomes = [];
  for (const player of ['bob', 'cat', 'dan']) outcomes.push(await api.outcome(await api.finish(player)));
  assert.deepEqual([...outcomes, await api.outcome(onTime)], ['B', 'A', 'not-now', 'not-now']);
  assert.deepEqual(
    (await copy.table(momentsTable)).map(({ moment, state, player, code }) => [moment, state, player, code]),
    [
      [moments[0], 'won', 'cat', 'A'],
      [moments[1], 'won', 'bob', 'B'],
    ],
  );
});

test('a prize stays out of runs until its code has unlocked', async (t) => {
  const api = await start(t, {
    startsAt: '2027-03-03T13:00',
    settings: { prizeOneVisibleProbability: 5 },
    rewards: [{ name: 'box', for: 'prize-one', release: { count: 1, per: 'day', between: '14:00-15:00' } }],
  });
  const prize = ({ settings, lockedPrizes }) => [settings.prizeOneVisibleProbability, lockedPrizes];
  assert.deepEqual(prize(await api.ticket()), [0, undefined]);
  await api.addCodes('box', ['A']);
  assert.deepEqual(prize(await api.ticket()), [0, ['prize-one']]);
  api.clock.time += 2 * HOUR_MS;
  assert.deepEqual(prize(await api.ticket()), [5, undefined]);
});

test('racing requests on two copies take no extra play or prize', async (t) => {
  const changes = {
    identity,
    form,
    plays: { limit: 3, per: 'day' },
    ...paced({ count: 3, per: 'day', between: '13:00-14:00' }),
  };
  changes.rewards.push({ name: 'daily', per: 'day' });
  const api = await start(t, changes);
  const copies = [api, await start(t, changes, api)];
  const race = (items, send) => Promise.all(items.map((item, at) => send(copies[at % 2], item, at)));
  const ids = (prefix) => Array.from({ length: 10 }, (_, at) => prefix + at);
  for (const reward of ['thanks', 'daily']) await api.addCodes(reward, ids(reward));
  for (const player of ids('tag')) await api.lead(player, leadOf(`ann+${player}@example.com`));

  const issued = await Promise.all([
    race(ids('device'), (copy, player) => copy.begin(player, signed({ sub: 'bob' }))),
    race(ids('tag'), (copy, player) => copy.begin(player)),
    race(ids(''), (copy) => copy.begin('one-browser')),
  ]);
  const people = issued.map((answers) =>
    answers.filter(({ status }) => status !== 403).map(({ body }) => body),
  );
  for (const tickets of people) assert.deepEqual(tickets.map(({ playsLeft }) => playsLeft).sort(), [0, 1, 2]);
  for (const player of ids('guest').slice(5)) people.push([await api.ticket(player)]);

  api.clock.time += 2 * HOUR_MS;
  const runs = people.flatMap((tickets, person) => tickets.map((ticket) => ({ ...ticket, person })));
  await race(runs, (copy, run) => copy.result(run, playWithBot('snake-game', run).replay));
  const claims = await race(runs, (copy, run) =>
    copy.claim(run, { lead: leadOf(run.person === 1 ? 'ann@example.com' : `p${run.person}@example.com`) }),
  );
  const winnersOf = (reward) =>
    runs.filter((_, at) => claims[at].body.rewards[reward].code).map(({ person }) => person);
  assert.deepEqual([winnersOf(0).length, new Set(winnersOf(0)).size], [3, 3]);
  assert.deepEqual(winnersOf(1), [0, 1, 2, 3, 4, 5, 6, 7]);
});
