import assert from 'node:assert/strict';
import test from 'node:test';
import { range } from '../../src/core/math.js';
import { assertRefused, startCampaign } from './support.js';

async function stocked(t, count, changes) {
  const api = await startCampaign(t, changes);
  await api.addCodes(
    'thanks',
    range(count).map((index) => `00${index}`),
  );
  const outcome = async (run, more) => {
    const [{ code, reason }] = (await api.claim(run, more)).body.rewards;
    return code ?? reason;
  };
  return { ...api, outcome, lead: (player, lead) => api.post('/leads', { player, lead }) };
}

test('a claim gives a code, the same one when it is sent again, and then says sold out', async (t) => {
  const api = await stocked(t, 1);
  const [ann, bob] = [await api.finish('ann'), await api.finish('bob')];
  for (const { body } of await Promise.all([api.claim(ann), api.claim(ann)]))
    assert.deepEqual(body, { rewards: [{ name: 'thanks', code: '000' }] });
  const soldOut = { rewards: [{ name: 'thanks', code: null, reason: 'sold-out' }] };
  assert.deepEqual((await api.claim(bob)).body, soldOut);
  await api.addCodes('thanks', ['new']);
  assert.equal(await api.outcome(await api.finish('bob')), 'new');
  assert.equal(await api.outcome(bob), 'already-claimed');
});

test('a claim needs the token, a result, and a run that stands', async (t) => {
  const api = await stocked(t, 1);
  assertRefused(await api.claim(await api.ticket()), 409, 'no-result');
  const run = await api.finish();
  assertRefused(await api.claim({ ...run, token: 'other' }), 403, 'wrong-token');
  await api.store.db.updateTable('runs').set({ disqualified_at: 1 }).execute();
  assertRefused(await api.claim(run), 403, 'disqualified');
  assert.equal((await api.rows('codes'))[0].given_at, null);
});

test('a person gets a reward once: by browser, by email, and by an email given afterwards', async (t) => {
  const api = await stocked(t, 9);
  const claimAs = async (player, lead) => api.outcome(await api.finish(player), { lead });
  assert.equal(await claimAs('ann'), '000');
  assert.equal(await claimAs('ann'), 'already-claimed');
  assert.equal(await claimAs('ann', { email: 'ann@example.com' }), 'already-claimed');
  assert.equal(await claimAs('anns-tablet', { email: 'ann@example.com' }), 'already-claimed');
  assert.equal(await claimAs('anns-phone', { contact: 'ann@example.com' }), 'already-claimed');

  await api.lead('bob', { 'contact[E-Mail]': ' Bob@Example.com ' });
  assert.equal(await claimAs('bob'), '001');
  assert.equal(
    await claimAs('bobs-tablet', { friend_email: 'cat@example.com', email: 'bob@example.COM' }),
    'already-claimed',
  );
  assert.equal(await claimAs('cat', { email: 'cat@example.com', email_consent: 'on' }), '002');
  assert.equal(await claimAs('dan', { email: '', email_consent: 'on' }), '003');
  assert.equal(await claimAs('eve', { email: '', email_consent: 'on' }), '004');
});

test('claims at once share out the codes, one to a person', async (t) => {
  const api = await stocked(t, 5);
  const runs = [];
  for (const index of range(24)) runs.push(await api.finish(`player-${index}`));
  const emailOf = (index) => `${Math.floor(index / 3)}@example.com`;
  const outcomes = await Promise.all(
    runs.map((run, index) => api.outcome(run, { lead: { email: emailOf(index) } })),
  );
  // A code held for someone's second browser is freed by that browser's claim, which may be the last to be handled.
  for (const [index, run] of runs.entries())
    if (outcomes[index] === 'sold-out')
      outcomes[index] = await api.outcome(run, { lead: { email: emailOf(index) } });
  const winners = range(24).filter((index) => /^\d/.test(outcomes[index]));
  assert.deepEqual(winners.map((index) => outcomes[index]).sort(), ['000', '001', '002', '003', '004']);
  assert.equal(new Set(winners.map(emailOf)).size, 5);
});

test('a code held for a second browser goes to someone who was told that it was sold out', async (t) => {
  const api = await stocked(t, 2);
  const [phone, laptop, other] = [await api.finish('a'), await api.finish('b'), await api.finish('c')];
  const claim = (run, name) => api.outcome(run, { lead: { email: `${name}@example.com` } });
  assert.equal(await claim(laptop, 'one'), '001');
  assert.equal(await claim(other, 'two'), 'sold-out');
  assert.equal(await claim(phone, 'one'), 'already-claimed');
  assert.equal(await claim(other, 'two'), '000');
});

test('a nickname can be given later and changed, on a run with no rewards too', async (t) => {
  const api = await startCampaign(t, { rewards: [] });
  const run = await api.finish();
  const shown = async () => (await api.leaderboard()).entries[0].nickname;
  assert.deepEqual((await api.claim(run)).body, { rewards: [] });
  assert.equal(await shown(), null);
  for (const nickname of ['<b>Ann</b>', 'مريم', '🍬'.repeat(20)]) {
    await api.claim(run, { nickname: ` ${nickname} ` });
    assert.equal(await shown(), nickname);
  }
});

test('a blocked or unusable nickname changes nothing', async (t) => {
  const api = await stocked(t, 1, { blockedWords: ['Rival'] });
  const run = await api.finish();
  for (const nickname of [
    '',
    ' ',
    '\u200b',
    '\u3164',
    'a'.repeat(21),
    'a\0b',
    'a\u202eb',
    'ann@example.com',
    'my RÍVAL',
    'r.1.v.4.l',
  ])
    assertRefused(await api.claim(run, { nickname, lead: { name: 'Ann' } }), 422, 'bad-nickname');
  for (const table of ['players', 'claims', 'leads']) assert.deepEqual(await api.rows(table), []);
});

test('a lead needs no run, is kept as typed, and is stored once', async (t) => {
  const api = await stocked(t, 1);
  const lead = { email: 'Ann@example.com', likes: ['salt', 'vinegar'], note: "'\0\ud800é" };
  const reordered = Object.fromEntries(Object.entries(lead).reverse());
  assert.equal((await api.lead('ann', lead)).status, 204);
  await Promise.all([api.lead('ann', lead), api.lead('ann', reordered), api.lead('ann', { name: 'Ann' })]);
  const stored = (await api.rows('leads')).sort((one, other) => one.id - other.id);
  assert.deepEqual(
    stored.map(({ fields }) => JSON.parse(fields)),
    [lead, { name: 'Ann' }],
  );
  for (const bad of [{ age: { years: 3 } }, ['a'], null, { note: 'a'.repeat(50_000) }])
    assertRefused(await api.lead('ann', bad), 400, 'bad-request');
});

test('neither the ranking nor the log holds a lead, a player, a token or a code', async (t) => {
  const api = await startCampaign(t);
  await api.addCodes('thanks', ['SECRET-CODE']);
  const run = await api.finish('secret-player');
  await api.claim(run, { nickname: 'Ann', lead: { email: 'secret@example.com' } });
  await api.post('/leads', { player: 'secret-player', lead: { 'secret-field': 1 } });
  const ranking = JSON.stringify(await api.leaderboard('player=secret-player'));
  assert.equal(api.logs.length, 5);
  for (const text of [ranking, api.logs.join('')]) {
    assert.doesNotMatch(text, /secret/i);
    assert.ok(!text.includes(run.token));
  }
});
