/** What a manager does through the page's API, on one campaign of two days. */
import assert from 'node:assert/strict';
import test from 'node:test';
import { sql } from 'kysely';
// The built one, since it tells the databases apart by a class of the built server's own Kysely.
import { addToCounters } from '../../lib/server/store/counters.js';
import { getOverview } from '../../src/server/domain/admin/overview.js';
import { verifyCertificate } from '../../src/server/domain/draw/certificate.js';
import { COUNT_STORED_ROWS } from '../../src/server/store/migrations.js';
import { verifyReplay } from '../../src/rules.js';
import { adminClient, PASSWORD } from './admin-support.js';
import { assertRefused, HOUR_MS, POSTGRES_URL, startCampaign } from './support.js';

const CODES = [
  'Code;Status',
  'OLD-1;used',
  ...Array.from({ length: 10 }, (_, index) => `BOX-${index};active`),
  'BOX-0;active',
].join('\n');

test("the manager's API", async (t) => {
  // 23:10 in Madrid, on the eve of the clocks' change.
  const clock = { time: Date.parse('2027-03-27T22:10Z') };
  const api = await startCampaign(t, {}, { clock, adminPassword: PASSWORD });
  const admin = adminClient(api);
  await admin.logIn();

  await t.test('a code file is previewed, and then added', async () => {
    const upload = [{ reward: 'thanks' }, { file: CODES }];
    assert.deepEqual(await admin.call('previewCodes', ...upload), {
      column: '"Code"',
      codes: { count: 10, items: ['BOX-0', 'BOX-1', 'BOX-2', 'BOX-7', 'BOX-8', 'BOX-9'] },
      existing: { count: 0, items: [] },
      repeated: 1,
      spent: { count: 1, items: [{ code: 'OLD-1', reason: 'Status: used' }] },
      otherRows: { count: 1, items: [{ line: 1, text: 'Code, Status' }] },
    });
    assert.deepEqual(await api.rows('codes'), []);
    assert.deepEqual(await admin.call('addCodes', ...upload), { added: 10, repeated: 1, existing: 0 });
    const again = await admin.call('previewCodes', { reward: 'thanks' }, { file: 'BOX-3\nBOX-77\nBOX-4' });
    assert.deepEqual([again.codes.items, again.existing.items], [['BOX-77'], ['BOX-3', 'BOX-4']]);

    const unclear = await admin.send('addCodes', { reward: 'thanks' }, { file: 'Code,Status\nA-1,purple' });
    assertRefused(unclear, 400, 'bad-request');
    assert.match(unclear.body.message, /Line 2/);
    assert.doesNotMatch(unclear.body.message, /--/);
    assertRefused(await admin.send('addCodes', { reward: 'thanks' }, { file: '' }), 400, 'bad-request');
    assertRefused(await admin.send('addCodes', { reward: 'boat' }, { file: CODES }), 404, 'not-found');
  });

  await api.ticket('gave-up');
  await api.claim(await api.finish('ann'), { nickname: 'Ann', lead: { email: 'ann@example.com' } });
  await api.finish('ann');
  clock.time += HOUR_MS;
  await api.finish('ann');
  const lead = { email: 'luk@example.com', name: 'Łukasz Żak' };
  await api.claim(await api.finish('luk'), { lead });
  await api.post('/leads', { player: 'luk', lead });
  await api.finish('cat');
  const overview = await admin.call('overview');

  await t.test('the overview equals the exports, by the days and hours of the time zone', async () => {
    const [results, leads] = [await admin.csv('exportResults'), await admin.csv('exportLeads')];
    const countsOf = (runs) => ({
      finishes: runs.length,
      people: new Set(runs.map(({ player }) => player)).size,
      rewards: runs.filter(({ codes }) => codes).length,
    });
    const on = (day) => ({ day, ...countsOf(results.filter((run) => run.day === day)) });
    assert.deepEqual(overview.totals, { starts: 6, leads: leads.length, ...countsOf(results) });
    assert.deepEqual(overview.days, [
      { starts: 3, leads: 1, ...on('2027-03-27') },
      { starts: 3, leads: 1, ...on('2027-03-28') },
    ]);
    assert.deepEqual(
      overview.hours.slice(0, 3).map(({ hour, finishes }) => `${hour} ${finishes}`),
      ['00:00 3', '01:00 0', '03:00 0'],
    );
    const { hours } = await admin.call('overview', { day: '2027-03-27' });
    assert.deepEqual([hours.length, hours[23].starts, hours[23].people], [24, 3, 1]);
    assertRefused(await admin.send('overview', { day: 'yesterday' }), 400, 'bad-request');
  });

  await t.test('an upgrade counts what was stored just as the server did', async () => {
    await api.store.db.deleteFrom('counters').execute();
    for (const statement of COUNT_STORED_ROWS) await sql.raw(statement).execute(api.store.db);
    assert.deepEqual(await admin.call('overview'), overview);
  });

  await t.test('the stock says when it runs out', async () => {
    const runsOutAt = new Date(clock.time + 3.5 * 24 * HOUR_MS).toISOString();
    assert.deepEqual((await admin.call('stock')).rewards, [
      { name: 'thanks', codes: 10, given: 2, held: 1, left: 7, perDay: 2, runsOutAt },
    ]);
  });

  await t.test('a draw is opened and run once, and its files verify', async () => {
    const terms = { name: 'week-1', from: '2027-03-27', to: '2027-03-28', winners: 1, source: 'Lotto' };
    assertRefused(await admin.send('openDraw', { ...terms, winners: 4 }), 400, 'bad-request');
    const opened = await admin.call('openDraw', { ...terms, reserves: '' });
    assert.deepEqual([opened.entryCount, opened.files.length], [3, 1]);
    const numbers = { name: 'week-1', numbers: ['2 5 12'] };
    const run = await admin.call('runDraw', numbers);
    assertRefused(await admin.send('runDraw', numbers), 400, 'bad-request');
    assert.deepEqual((await admin.call('draws')).draws, [run]);
    const file = (suffix) => ({ name: 'week-1', file: `week-1-${suffix}` });
    const certificate = JSON.parse(await admin.call('drawFile', file('certificate.json')));
    const { picks } = verifyCertificate(certificate, opened.sha256);
    assert.equal((await admin.csv('drawFile', file('winners.csv')))[0].entry, picks[0].entry);
    assertRefused(await admin.send('drawFile', file('other.txt')), 404, 'not-found');
  });

  await t.test("the ranking is the players' own, and its top run is watched and disqualified", async () => {
    const { entries } = await admin.call('ranking');
    assert.deepEqual(
      entries.map(({ rank, nickname, score }) => ({ rank, nickname, score })),
      (await api.leaderboard()).entries,
    );
    const yesterday = await admin.call('ranking', { period: 'day', day: '2027-03-27' });
    assert.deepEqual(
      yesterday.entries.map(({ email }) => email),
      ['ann@example.com'],
    );
    const [{ runId, score }] = entries;
    assert.equal(verifyReplay(await admin.call('replay', { runId })).score, score);
    assert.equal((await admin.call('disqualify', { runId })).score, score);
    assert.ok((await admin.call('ranking')).entries.every((entry) => entry.runId !== runId));
    assertRefused(await admin.send('disqualify', { runId: 'nothing' }), 404, 'unknown-run');
  });

  await t.test('a failed delivery is listed, and a retry names what stops it', async () => {
    const row = { campaign: 'crunch', event_id: 'msg_1', channel: 'webhook', type: 'run.finished' };
    const failure = { tries: 11, failed_at: clock.time, error: 'It answered 500.' };
    await api.store.db
      .insertInto('outbox')
      .values({ ...row, ...failure, target: 'https://crm.example', payload: '{}', created_at: clock.time })
      .execute();
    const [{ id, kind, attempts, error }] = (await admin.call('deliveries')).deliveries;
    assert.deepEqual([kind, attempts, error], ['webhook', 11, failure.error]);
    assert.match((await admin.send('retryDelivery', { id })).body.message, /no longer has the webhook/);
  });

  await t.test('erasing leaves the totals, and a log with no address', async () => {
    const [{ person }] = (await admin.call('searchLeads', { text: 'ANN@' })).leads;
    const { leads, runs } = await admin.call('erase', { person });
    assert.deepEqual([leads, runs], [1, 3]);
    assertRefused(await admin.send('erase', { person }), 404, 'not-found');
    assertRefused(await admin.send('erase', { person: ' ' }), 400, 'bad-request');
    assert.equal(overview.failedDeliveries, 0);
    assert.deepEqual(await admin.call('overview'), { ...overview, failedDeliveries: 1 });
    const { entries } = await admin.call('log');
    assert.equal(
      entries.map(({ action }) => action).join(' '),
      'erase disqualify drawFile runDraw openDraw exportLeads exportResults addCodes logIn',
    );
    assert.equal(entries[0].text, 'Erased a person, with 1 lead and 3 runs.');
    assert.doesNotMatch(JSON.stringify([await api.rows('admin_log'), api.logs]), /ann@/i);
  });

  await t.test('leads are found by their values in any case, a page at a time', async () => {
    const rows = Array.from({ length: 230 }, (_, index) => ({
      ...{ campaign: 'crunch', player: `p${index}`, fingerprint: '', created_at: clock.time },
      fields: JSON.stringify({ town: index % 2 ? 'Oslo' : 'Rome' }),
    }));
    await api.store.db.insertInto('leads').values(rows).execute();
    const find = async (text) => (await admin.call('searchLeads', { text })).leads;
    assert.deepEqual((await find('zak łUK'))[0].fields, lead);
    assert.deepEqual([await find('town'), await find('%')], [[], []]);
    const players = [];
    for (let before; before !== null;) {
      const { leads, next } = await admin.call('searchLeads', { text: 'oslo', before });
      players.push(...leads.map(({ person }) => person));
      before = next;
    }
    assert.deepEqual(players, rows.flatMap(({ player }, index) => (index % 2 ? player : [])).reverse());
  });

  // SQLite has one writer at a time.
  if (POSTGRES_URL)
    await t.test('a count does not wait for another transaction, and neither is lost', async () => {
      const count = (transaction) => addToCounters(transaction, 'crunch', clock.time, ['starts']);
      await api.store.write(async (first) => {
        await count(first);
        await api.store.write(count);
      });
      assert.equal((await getOverview(api.context)).totals.starts, overview.totals.starts + 2);
    });
});
