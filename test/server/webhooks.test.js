import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';
import { Webhook } from 'standardwebhooks';
import { erasePerson } from '../../src/server/domain/erase.js';
import { listFailedDeliveries, retryDelivery } from '../../src/server/domain/outbox/failed.js';
import { sendDue } from '../../src/server/domain/outbox/queue.js';
import { createWebhookSenders } from '../../src/server/domain/outbox/webhooks.js';
import { getStock } from '../../src/server/domain/stock.js';
import { HOOK_SECRET, startReceiver } from './receivers.js';
import { createSandbox, eventually, HOUR_MS, startCampaign } from './support.js';

const DAY_MS = 24 * HOUR_MS;

/** Read by another process, since closing one of SQLite's files here would drop this one's locks. */
const filesIn = (cwd) =>
  execFileSync(
    process.execPath,
    ['-p', "fs.readdirSync('.').map((name) => fs.readFileSync(name, 'latin1')).join()"],
    { cwd, maxBuffer: Infinity },
  );

async function start(t, keysFor) {
  const sandbox = await createSandbox(t);
  const [crm, other] = [await startReceiver(sandbox), await startReceiver(sandbox)];
  // The library refuses a timestamp that is five minutes from its own clock.
  const api = await startCampaign(t, keysFor(crm.hook, other.hook), { sandbox, clock: { time: Date.now() } });
  const lead = (player, more) =>
    api.post('/leads', { player, lead: { email: `${player}@example.com`, ...more } });
  const drained = () => eventually(async () => !(await api.rows('outbox')).length);
  return { api, crm, other, lead, drained };
}

test('each fact is posted once, signed, to the hooks that want it', async (t) => {
  const { api, crm, other, lead, drained } = await start(t, (all, some) => ({
    webhooks: [all, { ...some, events: ['lead.created'] }],
    form: { email: 'email', required: ['email'], consents: { news: 'Send me offers.' } },
  }));
  await api.addCodes('thanks', ['A1']);
  const fields = { email: 'ann@example.com', name: 'Żaneta "</script>"\r\nX-Evil: 1', news: 'on' };
  const leadTime = new Date(api.clock.time).toISOString();
  for (let again = 0; again < 2; again++) await lead('ann', fields);
  assert.equal((await lead('bob', { email: 'nothing' })).status, 422);
  const run = await api.finish('ann');
  await api.result(run, run.replay);
  for (let again = 0; again < 2; again++) await api.claim(run);
  await drained();
  await erasePerson(api.context, 'Ann@example.com');
  await drained();
  await eventually(() => !filesIn(api.sandbox.folder).includes('ann@example.com'));

  const events = crm.requests.map(({ body, headers }) => new Webhook(HOOK_SECRET).verify(body, headers));
  const ann = { campaign: 'crunch', player: 'ann', member: null, email: 'ann@example.com' };
  const { runId, score } = run;
  const [{ reason }] = events.filter(({ type }) => type === 'run.finished').map(({ data }) => data);
  assert.equal(typeof reason, 'string');
  assert.equal(events.length, 4);
  assert.deepEqual(Object.fromEntries(events.map(({ type, data }) => [type, data])), {
    'lead.created': { ...ann, fields, consents: { news: { wording: 'Send me offers.', given: true } } },
    'run.finished': { ...ann, runId, score, prizes: run.answer.prizes, rewards: ['thanks'], reason },
    'reward.claimed': { ...ann, runId, reward: 'thanks', code: 'A1' },
    'person.erased': { campaign: 'crunch', emails: ['ann@example.com'], players: ['ann'], members: [] },
  });
  assert.equal(new Set(crm.requests.map(({ id }) => id)).size, 4);
  const first = crm.requests.find(({ event }) => event.type === 'lead.created');
  assert.equal(first.event.timestamp, leadTime);
  assert.deepEqual(
    other.requests.map(({ id, body }) => [id, body]),
    [[first.id, first.body]],
  );
  assert.throws(() => new Webhook(HOOK_SECRET).verify(first.body.replace('ann', 'bob'), first.headers));
});

test('failures follow the schedule under one id, and 410 disables the hook until Retry', async (t) => {
  const { api, crm, other, lead, drained } = await start(t, (hook) => ({ webhooks: [hook] }));
  const failed = () => listFailedDeliveries(api.context);
  const answers = [500, 302, 307, 404, 429, 503, 301, 400, 401, 500];
  crm.answer = (response) =>
    response.writeHead(answers[crm.requests.length - 1], { location: other.url }).end();
  await lead('ann');
  const waits = [];
  for (let tries = 1; tries <= answers.length; tries++) {
    await eventually(async () => (await failed())[0]?.tries === tries);
    const [{ nextTryAt, error }] = await failed();
    assert.match(error, new RegExp(`answered ${answers[tries - 1]}`));
    waits.push(nextTryAt && (nextTryAt - api.clock.time) / 1000);
    api.clock.time = nextTryAt ?? api.clock.time + 30 * DAY_MS;
    // Any POST makes the server look at once.
    await lead('ann');
  }
  assert.deepEqual(waits, [5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * 3600), null]);
  assert.equal(new Set(crm.requests.map(({ id, body }) => id + body)).size, 1);
  assert.deepEqual([crm.requests.length, other.requests.length], [10, 0]);
  assert.equal(crm.requests.at(-1).id, (await failed())[0].eventId);

  crm.answer = (response) => response.writeHead(410).end();
  await retryDelivery(api.context, (await failed())[0].id);
  await lead('ann');
  await eventually(async () => (await failed())[0].tries === 11);
  await lead('bob');
  const [sender] = createWebhookSenders(api.context.campaign, Date.now);
  assert.equal(await sendDue(api.context, sender, new AbortController().signal), undefined);
  const waiting = await failed();
  assert.deepEqual(
    waiting.map(({ tries, nextTryAt }) => [tries, nextTryAt]),
    [
      [0, null],
      [11, null],
    ],
  );
  assert.equal(crm.requests.length, 11);

  crm.answer = (response) => response.end('ok');
  await retryDelivery(api.context, waiting[0].id);
  await drained();
  assert.deepEqual(crm.accepted.map(({ event }) => event.data.player).sort(), ['ann', 'bob']);
  await assert.rejects(retryDelivery(api.context, waiting[0].id), /has arrived since/);
  assert.doesNotMatch(api.logs.join(), /example\.com|whsec/);
});

test('a receiver that hangs holds up no player and no other hook, and times out', async (t) => {
  const { api, crm, other, lead } = await start(t, (...webhooks) => ({ webhooks }));
  const hanging = [];
  crm.answer = (response) => hanging.push(response);
  await lead('ann');
  await eventually(() => hanging.length);
  assert.equal((await lead('bob')).status, 204);
  await eventually(() => other.accepted.length === 2);
  assert.deepEqual([hanging.length, hanging[0].destroyed], [1, false]);

  // A second copy, with less patience, takes only what the first has not.
  const [sender] = createWebhookSenders(api.context.campaign, Date.now);
  await sendDue(api.context, { ...sender, timeoutMs: 50 }, new AbortController().signal);
  assert.deepEqual(
    (await listFailedDeliveries(api.context)).map(({ eventId, error }) => [eventId, error]),
    [[other.accepted.find(({ event }) => event.data.player === 'bob').id, 'No answer in 0.05 seconds.']],
  );
  crm.answer = (response) => response.end();
  hanging[0].end();
});

test('erasure and retentionDays reach the outbox, and totals remain', async (t) => {
  const { api, crm, lead } = await start(t, (hook) => ({ webhooks: [hook], retentionDays: 30 }));
  crm.answer = (response) => response.writeHead(500).end();
  await api.addCodes('thanks', ['A1', 'A2']);
  const everything = async () => {
    const tables = await api.store.db.introspection.getTables();
    return JSON.stringify(await Promise.all(tables.map(({ name }) => api.rows(name))));
  };

  await lead('kiosk', { email: 'cat@example.com' });
  await lead('kiosk', { email: 'dan@example.com' });
  await erasePerson(api.context, 'cat@example.com');
  const queued = (await api.rows('outbox')).map(({ payload }) => JSON.parse(payload));
  assert.deepEqual(queued.map(({ type, data }) => [type, data.email ?? data.emails, data.players]).sort(), [
    ['lead.created', 'dan@example.com', undefined],
    ['person.erased', ['cat@example.com'], []],
  ]);

  for (const player of ['annabel', 'robert'])
    await api.claim(await api.finish(player), {
      nickname: `Big ${player}`,
      lead: { email: `${player}@example.com` },
    });
  api.clock.time += 20 * DAY_MS;
  await api.finish('robert');
  await lead('evelyn');
  const [stock, ranking] = [await getStock(api.context), await api.leaderboard()];
  assert.match(await everything(), /annabel@.*cat@|cat@.*annabel@/);

  api.clock.time += 11 * DAY_MS;
  await eventually(async () => !/annabel|kiosk|(cat|dan|robert)@/.test(await everything()));
  assert.deepEqual(
    (await api.rows('leads')).map(({ email }) => email),
    ['evelyn@example.com'],
  );
  assert.deepEqual(await getStock(api.context), stock);
  assert.deepEqual(
    (await api.leaderboard()).entries,
    ranking.entries.map((entry) => ({
      ...entry,
      nickname: entry.nickname === 'Big robert' ? entry.nickname : null,
    })),
  );
  assert.equal((await api.rows('claims')).filter(({ code }) => code).length, 2);
});
