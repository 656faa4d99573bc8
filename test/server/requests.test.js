/** What a request may hold. FUZZ_RUNS and FUZZ_SEED make the fuzzing longer, or different. */
import assert from 'node:assert/strict';
import test from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/core/math.js';
import { ERROR_STATUSES } from '../../src/protocol/errors.js';
import { parseJson } from '../../src/server/http/body.js';
import { fuzzing } from '../support/fuzzing.js';
import { assertRefused, startCampaign } from './support.js';

const fields = (count, value = 'x') =>
  Object.fromEntries(range(count).map((index) => [`field${index}`, value]));
const sendLead = (api, lead, player = 'ann', init = {}) => api.post('/leads', { player, lead }, init);

test('only a result may be over 100 kB', async (t) => {
  const api = await startCampaign(t);
  const run = await api.finish();
  assertRefused(await sendLead(api, { a: Array(490_000).fill(0) }), 413, 'too-large');
  assertRefused(await sendLead(api, { a: '語'.repeat(49_000) }), 413, 'too-large');
  assertRefused(await api.claim(run, { nickname: `a${'\u0301'.repeat(120_000)}` }), 413, 'too-large');
  assertRefused(await api.post('/runs', { player: 'ann', padding: 'a'.repeat(100_000) }), 413, 'too-large');
  assert.equal((await api.post('/runs', { player: 'ann', padding: 'a'.repeat(99_000) })).status, 201);
});

test('a body of very many values is refused before it is parsed', async (t) => {
  const api = await startCampaign(t);
  const parse = t.mock.method(JSON, 'parse');
  for (const body of [
    '['.repeat(400_000) + ']'.repeat(400_000),
    `${'{"a":'.repeat(100_000)}0${'}'.repeat(100_000)}`,
    JSON.stringify({ replay: { settings: fields(40_000, null) } }),
    JSON.stringify(['\\', ...Array(2000).fill(0)]),
  ]) {
    const answer = await api.post('/runs/any/result', null, { body });
    assertRefused(answer, 400, 'bad-request');
    assert.match(answer.body.message, /over 2000 values/);
    assert.ok(parse.mock.calls.every((call) => call.arguments[0] !== body));
  }
  assert.equal((await sendLead(api, { note: '",[{\\'.repeat(5000) })).status, 204, 'punctuation in text');
});

test('a long value is refused in every field, and a nickname before it is normalised', async (t) => {
  const api = await startCampaign(t);
  const run = await api.finish();
  const long = `a${'\u0301\u0316'.repeat(10_000)}`;
  const normalize = t.mock.method(String.prototype, 'normalize');
  assertRefused(await api.claim(run, { nickname: long }), 422, 'bad-nickname');
  assert.ok(normalize.mock.calls.every((call) => call.this !== long));
  for (const answer of [
    await api.post('/runs', { player: long }),
    await api.claim({ ...run, token: long }),
    await api.result(run, { ...run.replay, seed: long }),
    await api.result(run, { ...run.replay, game: long }),
    await sendLead(api, { [long]: 'x' }),
  ]) {
    assertRefused(answer, 400, 'bad-request');
    assert.ok(answer.body.message.length < 200);
  }
  for (const path of [`/campaigns/crunch/leaderboard?${'a&'.repeat(2000)}`, `/${'%ff.'.repeat(1000)}`])
    assertRefused(await api.send(path), 413, 'too-large');
  assert.deepEqual((await api.leaderboard(`player=${'🍬'.repeat(128)}`)).own, null);
});

test('a body sent a byte at a time is not read to its end', async (t) => {
  const api = await startCampaign(t);
  let chunks = 0;
  const body = new ReadableStream({
    pull: (stream) => (++chunks > 50_000 ? stream.close() : stream.enqueue(Uint8Array.of(32))),
  });
  assertRefused(await api.post('/runs', null, { body, duplex: 'half' }), 413, 'too-large');
  assert.ok(chunks < 1010);
});

test('a lead is limited in bytes and fields, far above a long form', async (t) => {
  const api = await startCampaign(t);
  const survey = {
    ...fields(150, 'An answer of a few words'),
    countries: range(250).map((index) => `Country ${index}`),
    ['A question as the name of its field? '.repeat(10)]: '語'.repeat(10_000),
    'g-recaptcha-response': 'a'.repeat(4000),
  };
  for (const lead of [survey, fields(500)]) assert.equal((await sendLead(api, lead)).status, 204);
  for (const [lead, limit] of [
    [fields(501), /500 fields/],
    [{ note: '語'.repeat(17_000) }, /50000 bytes/],
  ]) {
    const answer = await sendLead(api, lead);
    assertRefused(answer, 400, 'bad-request');
    assert.match(answer.body.message, limit);
  }
  assert.equal((await api.rows('leads')).length, 2);
});

test('a player may send only so many leads, also at once or through a claim', async (t) => {
  const api = await startCampaign(t, { limits: { leadsPerPlayer: 3 } });
  const run = await api.finish('ann');
  const answers = await Promise.all(range(8).map((index) => sendLead(api, { index: `${index}` })));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [204, 204, 204, 409, 409, 409, 409, 409]);
  assertRefused(await api.claim(run, { lead: { index: 'more' } }), 409, 'too-many-leads');
  const kept = await api.rows('leads');
  assert.equal(kept.length, 3);
  assert.equal((await api.claim(run, { lead: JSON.parse(kept[0].fields) })).status, 200, 'one sent again');
  assert.equal((await sendLead(api, { index: '0' }, 'bob')).status, 204);
});

test('by default large leads stop at 2 MB for a player', async (t) => {
  const api = await startCampaign(t);
  const large = (index) => sendLead(api, { note: `${index}`.padEnd(49_000) });
  for (const index of range(40)) assert.equal((await large(index)).status, 204);
  assertRefused(await large(40), 409, 'too-many-leads');
});

test('large bodies from one address are limited under any player ids, and small ones go on', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 20 } });
  const large = (index, address) => sendLead(api, { note: 'a'.repeat(49_000) }, `p${index}`, { address });
  for (const index of range(4)) assert.equal((await large(index, '192.0.2.1')).status, 204);
  assertRefused(await large(4, '192.0.2.1'), 429, 'too-many-requests');
  assert.equal((await sendLead(api, { name: 'Ann' }, 'ann', { address: '192.0.2.1' })).status, 204);
  assert.equal((await large(4, '192.0.2.2')).status, 204);
});

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'"\\,[]{}%@\0\u0301', '\ud800', '\n') }),
  fc.constantFrom('__proto__', 'constructor', 'toString', 'email', 'a@b.example', '1a 2b', ''),
);
const value = fc.oneof(
  text,
  fc.double(),
  fc.maxSafeInteger(),
  fc.integer({ min: -2, max: 100 }),
  fc.dictionary(text, fc.oneof(text, fc.array(text))),
  fc.jsonValue({ maxDepth: 3 }),
);

test('fuzzing: JSON within the limits is read as JSON.parse reads it', () => {
  const property = fc.property(value, (given) => {
    const json = JSON.stringify(given);
    assert.deepEqual(parseJson(Buffer.from(json)), JSON.parse(json));
    const crowded = Buffer.from(`[${json}${',0'.repeat(2000)}]`);
    assert.throws(() => parseJson(crowded), /over 2000 values/);
  });
  fc.assert(property, fuzzing(300));
});

test('fuzzing: a damaged request is taken or refused in the one shape, and never fails the server', async (t) => {
  const api = await startCampaign(t, { limits: { requestsPerMinute: 1e9, playerRequestsPerMinute: 1e9 } });
  const finished = await api.finish();
  let open = await api.play();
  const lead = { email: 'ann@example.com', likes: ['salt'] };
  const requests = [
    () => ['/runs', { player: 'ann' }],
    () => ['/leads', { player: 'ann', lead }],
    () => [`/runs/${finished.runId}/claim`, { token: finished.token, nickname: 'Ann', lead }],
    () => [`/runs/${open.runId}/result`, { token: open.token, replay: open.replay }],
  ];
  /** Follows `choices` into the body, and replaces what it reaches. */
  function replaced(body, [choice, ...rest], replacement) {
    if (choice === undefined || typeof body !== 'object') return replacement;
    const key = Object.keys(body)[choice % Object.keys(body).length];
    return { ...body, [key]: replaced(body[key], rest, replacement) };
  }
  const damage = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), value)
        .map((change) => (body) => JSON.stringify(replaced(body, ...change))),
    },
    fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 4 })).map(([at, cut, added]) => (body) => {
      const bytes = Buffer.from(JSON.stringify(body));
      const start = at % bytes.length;
      return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + cut)]);
    }),
  );
  const seen = new Set();
  function check(answer) {
    seen.add(answer.body?.error ?? answer.status);
    assert.ok(answer.status < 500, JSON.stringify(answer.body));
    if (answer.status >= 300) assertRefused(answer, ERROR_STATUSES[answer.body.error], answer.body.error);
  }

  const bodies = fc.asyncProperty(fc.constantFrom(...requests), damage, async (request, damaged) => {
    const [path, body] = request();
    const answer = await api.post(path, null, { body: damaged(body) });
    check(answer);
    if (body.replay && [200, 410].includes(answer.status)) open = await api.play();
  });
  await fc.assert(bodies, fuzzing(500));
  for (const outcome of [200, 201, 204, 'bad-json', 'bad-request', 'wrong-token', 'not-as-issued'])
    assert.ok(seen.has(outcome), `no request reached ${outcome}`);

  const part = fc.oneof(text, fc.constantFrom('%00', '%ff', '%ed%a0%80', '1e2', 'day', '5'));
  const query = fc.array(fc.tuple(fc.constantFrom('period', 'limit', 'player', '__proto__'), part));
  const urls = fc.asyncProperty(query, part, async (pairs, runId) => {
    check(await api.send(`/campaigns/crunch/leaderboard?${pairs.map((pair) => pair.join('=')).join('&')}`));
    check(await api.claim({ runId, token: 'any' }));
  });
  await fc.assert(urls, fuzzing(200));
});
