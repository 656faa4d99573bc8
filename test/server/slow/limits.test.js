import assert from 'node:assert/strict';
import test from 'node:test';
import { range } from '../../../src/core/math.js';
import { parseCampaign } from '../../../src/server/domain/campaign-file.js';
import { clientOf } from '../../../src/server/http/client-address.js';
import { createRateLimiter } from '../../../src/server/http/rate-limit.js';
import { serve } from '../../../src/server/http/serve.js';
import { assertRefused, CAMPAIGN, createSandbox, ORIGIN, startCampaign } from '../support.js';

test('what cannot be read is refused in the one shape', async (t) => {
  const api = await startCampaign(t);
  for (const body of ['{"player":', '', undefined])
    assertRefused(await api.post('/runs', null, { body }), 400, 'bad-json');
  for (const body of [
    null,
    [],
    {},
    { player: 7 },
    { player: '' },
    { player: 'a\0' },
    { player: 'a'.repeat(129) },
  ])
    assertRefused(await api.post('/runs', body), 400, 'bad-request');
  for (const path of ['/', '/campaigns/other/leaderboard', '/campaigns/crunch/leads'])
    assertRefused(await api.send(path), 404, 'not-found');
});

test('a body over 1 MB is refused without being read to its end', async (t) => {
  const api = await startCampaign(t);
  let chunks = 0;
  const body = new ReadableStream({
    pull: (stream) => (++chunks > 100 ? stream.close() : stream.enqueue(new Uint8Array(100_000))),
  });
  assertRefused(await api.post('/runs/any/result', null, { body, duplex: 'half' }), 413, 'too-large');
  assert.ok(chunks < 15);
  const understated = { body: 'a'.repeat(1_000_001), headers: { 'content-length': '10' } };
  assertRefused(await api.post('/runs/any/result', null, understated), 413, 'too-large');
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error('aborted')) });
  assertRefused(await api.post('/runs', null, { body: broken, duplex: 'half' }), 400, 'bad-json');
  const { runId, token, replay } = await api.play();
  const padded = await api.post(`/runs/${runId}/result`, { token, replay, padding: 'a'.repeat(990_000) });
  assert.equal(padded.status, 200);
});

test('a listed origin has CORS headers on every answer, and an unlisted one is refused', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 4 } });
  const headers = { origin: ORIGIN };
  const preflight = await api.send('/campaigns/crunch/runs', { method: 'OPTIONS', headers });
  assert.equal(preflight.headers.get('access-control-allow-headers'), 'content-type,authorization');
  const answers = [preflight];
  for (const [path, body] of [
    ['/runs', { player: 'ann' }],
    ['/leads', { player: 'ann', lead: {} }],
    ['/runs', {}],
    ['/other', {}],
    ['/runs', {}],
  ])
    answers.push(await api.post(path, body, { headers }));
  assert.deepEqual(
    answers.map(({ status }) => status),
    [204, 201, 204, 400, 404, 429],
  );
  for (const answer of answers) assert.equal(answer.headers.get('access-control-allow-origin'), ORIGIN);

  const unlisted = await api.post(
    '/runs',
    { player: 'bob' },
    { headers: { origin: 'https://other.example' } },
  );
  assertRefused(unlisted, 403, 'unlisted-origin');
  assert.equal(unlisted.headers.get('access-control-allow-origin'), null);
});

test('by default a crowd on one address plays on while one of them floods', async (t) => {
  const api = await startCampaign(t);
  const start = (player) => api.post('/runs', { player }, { address: '192.0.2.1' });
  const flood = await Promise.all(range(130).map(() => start('script')));
  assert.equal(flood.filter(({ status }) => status === 429).length, 10);
  for (const index of range(500)) assert.equal((await start(`guest-${index}`)).status, 201);
});

test('a flood from one address leaves others alone, and passes with time', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 2 } });
  const from = (address, forwarded = '') =>
    api.send('/health', { address, headers: { 'x-forwarded-for': forwarded } });
  await Promise.all([from('192.0.2.1'), from('192.0.2.1')]);
  const refused = await from('192.0.2.1', '198.51.100.7');
  assertRefused(refused, 429, 'too-many-requests');
  assert.equal(refused.headers.get('retry-after'), '30');
  assert.equal((await from('192.0.2.2')).status, 200);
  api.clock.time += 30_000;
  assert.equal((await from('192.0.2.1')).status, 200);
});

test('behind a trusted proxy, the client is the address that the proxy saw', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 1, trustedProxies: 1 } });
  const statuses = [];
  for (const forwarded of ['192.0.2.1', '192.0.2.2', '198.51.100.7, 192.0.2.1:4000'])
    statuses.push(
      (await api.send('/health', { address: '127.0.0.1', headers: { 'x-forwarded-for': forwarded } })).status,
    );
  assert.deepEqual(statuses, [200, 200, 429]);
});

test('an IPv6 client is its /64', () => {
  const client = (address) => clientOf(new Request('http://localhost'), address, 0);
  assert.equal(client('2001:db8::1'), client('[2001:0DB8:0:0:5:6:7:8]:443'));
  assert.notEqual(client('2001:db8::1'), client('2001:db8:0:1::1'));
  assert.equal(client('::ffff:192.0.2.1'), '192.0.2.1');
});

test('the limiter forgets idle clients and remembers a busy one', () => {
  const limiter = createRateLimiter(1, () => 0);
  limiter.consume('flood');
  for (const index of range(120_000)) {
    limiter.consume(String(index));
    if (index % 10_000 === 0) assert.throws(() => limiter.consume('flood'), { status: 429 });
  }
  assert.ok(limiter.size() <= 50_000);
});

test('on a port: loopback by default, 413 for a long body, and a request in flight is finished at shutdown', async (t) => {
  const { database, databaseUrl, closers } = await createSandbox(t);
  const campaign = parseCampaign({ ...CAMPAIGN, database });
  let onRequest;
  const now = () => (onRequest?.(), Date.now());
  const { url, close } = await serve(campaign, { port: 0, databaseUrl, log: false, now });
  closers.push(close);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+$/);
  await assert.rejects(serve(campaign, { port: Number(new URL(url).port), databaseUrl }), {
    code: 'EADDRINUSE',
  });

  const start = (player) =>
    fetch(`${url}/campaigns/crunch/runs`, { method: 'POST', body: JSON.stringify({ player }) });
  // Only just too long. The connection is dropped if the rest of a refused body takes half a second to arrive.
  const long = await start('a'.repeat(100_000));
  assertRefused({ status: long.status, body: await long.json() }, 413, 'too-large');
  const chunked = (text) =>
    fetch(`${url}/campaigns/crunch/runs`, {
      method: 'POST',
      body: new Blob([text]).stream(),
      duplex: 'half',
    });
  assert.equal((await chunked('{"player":"bob"}')).status, 201, 'a body with no Content-Length');
  onRequest = close;
  assert.equal((await start('ann')).status, 201);
  await close();
});
