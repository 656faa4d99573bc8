import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { readFromRoot } from '../../scripts/paths.js';
import { catalogue } from '../../src/games/catalogue.js';
import { GAME_VARIABLES } from '../../src/placements/kiosk/idle/demo-game.js';
import { DEMO_PLAYERS, startDemoPlayer } from '../../src/placements/kiosk/idle/demo-players.js';
import { createRanking } from '../../src/placements/kiosk/idle/ranking.js';
import { leadsCsv } from '../../src/placements/kiosk/leads/csv.js';
import { createQueueStore } from '../../src/placements/kiosk/leads/queue-store.js';
import { createQueue } from '../../src/placements/kiosk/leads/queue.js';
import { sendRequest } from '../../src/placements/kiosk/leads/send.js';
import { rewardQrText } from '../../src/placements/kiosk/qr.js';
import { createRelay, LEAD_WAIT_MS, newVisit } from '../../src/placements/kiosk/relay.js';
import { createRun } from '../../src/rules.js';

const ENDPOINT = 'https://promo.example/campaigns/crunch';
const ACTION = 'https://forms.example/newsletter';
const NOW = 1804075300000;
const REWARDS = [
  { name: 'ten', for: '', minScore: 100, code: 'TEN' },
  { name: 'scarf', for: 'Prize-One', minScore: 0, code: 'SCARF' },
  { name: 'box', for: 'prize-two', minScore: 0, code: '' },
];

const json = (body, status = 200) => new Response(JSON.stringify(body), { status });
const taken = () => new Response(null, { status: 204 });
const offline = () => Promise.reject(new TypeError('Failed to fetch'));

/** As `localStorage`, its items are its own enumerable properties. */
const storageWith = (items = {}) =>
  Object.assign(
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, value) {
        this[key] = value;
      },
      removeItem(key) {
        delete this[key];
      },
    }),
    items,
  );

function createKiosk({ endpoint = ENDPOINT, storage = storageWith(), rewards = REWARDS } = {}) {
  const timers = new Set();
  let [now, lastId] = [NOW, 0];
  const kiosk = { storage, answer: offline, requests: [], visit: newVisit() };
  const transport = {
    clock: {
      now: () => now,
      setTimer(callback, ms) {
        const timer = { callback, at: now + ms };
        timers.add(timer);
        return () => timers.delete(timer);
      },
    },
    async fetch(url, init) {
      kiosk.requests.push({ url, ...init });
      return kiosk.answer(url, init);
    },
  };
  const shared = { ...transport, randomId: () => `id${++lastId}`, onChange() {}, warn() {} };
  const store = createQueueStore(() => kiosk.storage);
  const queue = createQueue({
    ...shared,
    store,
    send: (request) => sendRequest(transport, request, { URL: 'https://brand.example/' }),
    withLock: (_, action) => action(),
  });
  const relay = createRelay({
    ...shared,
    queue,
    currentVisit: () => kiosk.visit,
    campaignSettings: () => ({ endpoint, leadSend: 'checked' }),
    pageRewards: () => rewards,
    noCodeText: () => 'Ask our staff.',
  });
  const post = (path, body) => relay(endpoint + path, { method: 'POST', body: JSON.stringify(body) });
  return Object.assign(kiosk, {
    ...{ transport, store, queue, relay, post },
    ask: async (path, body = {}) => (await post(path, body)).json(),
    submit(email) {
      const lead = (kiosk.visit.fields = { email });
      if (endpoint) return post('/leads', { player: email, lead });
      return relay(ACTION, { method: 'POST', body: new URLSearchParams(lead) });
    },
    async skip(ms) {
      now += ms;
      for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.callback();
      await settle();
    },
    states: () => queue.leads().map(({ fields, refused }) => `${fields.email} ${refused ?? 'waits'}`),
  });
}

test('what version 1 stored is sent and shown, and junk and later versions are left alone', async () => {
  const sample = Object.entries(JSON.parse(readFromRoot('test/node/kiosk-queue.v1.json')));
  const others = {
    'arcade-elements:kiosk:queue:junk': '{',
    'arcade-elements:kiosk:queue:0new': JSON.stringify({ ...sample[0][1], id: '0new', version: 2 }),
  };
  const items = Object.fromEntries(sample.map(([key, value]) => [key, JSON.stringify(value)]));
  const kiosk = createKiosk({ storage: storageWith({ ...items, ...others }) });
  kiosk.answer = taken;
  await kiosk.queue.flush();
  assert.deepEqual(
    kiosk.requests.map(({ url, body }) => [url, body]),
    [[`${ENDPOINT}/leads`, sample[0][1].init.body]],
  );
  assert.deepEqual(Object.keys(kiosk.storage), [sample[1][0], ...Object.keys(others)]);

  const ranking = createRanking(kiosk.transport, { name: 'crunch', endpoint: '' }, () => kiosk.storage);
  ranking.addScore(90);
  assert.deepEqual(
    (await ranking.today()).map(({ score }) => score),
    [90, 70],
  );
  await kiosk.skip(86_400_000);
  assert.deepEqual(await ranking.today(), []);
});

test('a lead is stored before it is sent, and its visitor does not wait for a slow answer', async () => {
  const kiosk = createKiosk();
  let refuse;
  kiosk.answer = () => new Promise((resolve) => (refuse = resolve));
  const sending = kiosk.submit('ann@x');
  assert.deepEqual(createKiosk({ storage: kiosk.storage }).states(), ['ann@x waits']);
  await kiosk.skip(LEAD_WAIT_MS);
  assert.equal((await sending).status, 204);
  refuse(json({ error: 'closed', message: 'Closed.' }, 403));
  await settle();
  assert.deepEqual(kiosk.states(), ['ann@x Closed.']);
});

test('a refusal goes to a visitor who is still there, and otherwise to staff', async () => {
  const kiosk = createKiosk();
  kiosk.answer = () => json({ error: 'bad-lead', message: 'No address.' }, 422);
  assert.equal((await (await kiosk.submit('ann')).json()).error, 'bad-lead');
  assert.deepEqual(kiosk.states(), []);
  const sending = kiosk.submit('bea');
  kiosk.visit = newVisit();
  await sending;
  assert.deepEqual(kiosk.states(), ['bea No address.']);
  kiosk.answer = taken;
  await kiosk.queue.flush();
  assert.equal(kiosk.states().length, 1);
  await kiosk.queue.retryRefused();
  assert.deepEqual(kiosk.states(), []);
});

test('neither a refused lead nor one that always fails holds up the rest', async () => {
  const kiosk = createKiosk();
  for (const email of ['fails', 'refused', 'good']) await kiosk.submit(email);
  kiosk.answer = (_, { body }) =>
    body.includes('good')
      ? taken()
      : json({ error: 'no', message: 'No.' }, body.includes('fails') ? 500 : 403);
  await kiosk.skip(1);
  await kiosk.queue.flush();
  await kiosk.skip(15_000);
  assert.deepEqual(kiosk.states(), ['fails waits', 'refused No.']);
});

test('a Wi-Fi’s sign-in page, a proxy and a busy server have not taken a lead', async () => {
  const kiosk = createKiosk();
  await kiosk.submit('ann@x');
  for (const answer of [
    new Response('<h1>Sign in</h1>'),
    json({}),
    json({}, 404),
    json({ error: 'x' }, 429),
  ]) {
    kiosk.answer = () => answer;
    await kiosk.queue.flush();
    assert.deepEqual(kiosk.states(), ['ann@x waits']);
  }
});

test('with full storage a lead waits in memory, and is stored once there is room', async () => {
  const kiosk = createKiosk();
  kiosk.storage.setItem = () => assert.fail('Full');
  await kiosk.submit('ann@x');
  assert.deepEqual([kiosk.states(), kiosk.store.unstored().length], [['ann@x waits'], 1]);
  delete kiosk.storage.setItem;
  await kiosk.queue.flush();
  assert.deepEqual(createKiosk({ storage: kiosk.storage }).states(), ['ann@x waits']);
});

test('a form is tried for as long as its host is out of reach, and three times if it may be arriving', async () => {
  const kiosk = createKiosk({ endpoint: '' });
  await kiosk.submit('ann@x');
  for (let round = 0; round < 5; round++) await kiosk.queue.flush();
  assert.deepEqual(kiosk.states(), ['ann@x waits']);
  kiosk.requests.length = 0;
  kiosk.answer = (_, { method }) => (method === 'HEAD' ? taken() : offline());
  for (let round = 0; round < 5; round++) await kiosk.queue.flush();
  const posts = kiosk.requests.filter(({ method }) => method === 'POST');
  assert.deepEqual(
    posts.map(({ body, headers }) => `${body} ${headers['content-type']}`),
    Array(3).fill('email=ann%40x application/x-www-form-urlencoded;charset=UTF-8'),
  );
  assert.match(kiosk.states()[0], /may have arrived/);
});

test('a multipart form is stored whole, and one with a file not at all', async () => {
  const kiosk = createKiosk({ endpoint: '' });
  const body = new FormData();
  body.set('name', 'Zoë');
  await kiosk.relay(ACTION, { method: 'POST', body });
  const { init } = kiosk.queue.leads()[0];
  assert.equal((await new Response(init.body, init).formData()).get('name'), 'Zoë');
  body.set('photo', new File(['x'], 'me.png'));
  await assert.rejects(kiosk.relay(ACTION, { method: 'POST', body }));
  assert.equal(kiosk.queue.leads().length, 1);
});

test('offline, a run can win only what has a code of its own, by the page’s rules', async () => {
  const kiosk = createKiosk();
  async function play(end) {
    const { runId, settings } = await kiosk.ask('/runs');
    assert.deepEqual(settings, { prizeTwoVisibleProbability: 0, prizeThreeVisibleProbability: 0 });
    kiosk.visit.runEnds.set(runId, { prizes: [], hasEnded: true, ...end });
    await kiosk.ask(`/runs/${runId}/result`);
    await assert.rejects(kiosk.ask(`/runs/${runId}/claim`, { nickname: 'Ann' }));
    return (await kiosk.ask(`/runs/${runId}/claim`)).rewards.map(({ code }) => code);
  }
  assert.deepEqual(await play({ score: 99 }), []);
  assert.deepEqual(await play({ score: 100, prizes: ['prize-one'] }), ['TEN', 'SCARF']);
  assert.deepEqual(await play({ score: 100, prizes: ['prize-one'], hasEnded: false }), ['SCARF']);
  assert.ok(kiosk.requests.every(({ url }) => url.endsWith('/runs')));
  await assert.rejects(createKiosk({ rewards: [REWARDS[2]] }).ask('/runs'));
});

test('a server’s refusal of a run stands', async () => {
  const kiosk = createKiosk();
  kiosk.answer = () => json({ error: 'closed' }, 403);
  assert.deepEqual([await kiosk.ask('/runs'), kiosk.visit.isUnranked], [{ error: 'closed' }, false]);
});

test('a claim never overtakes its lead, and promises no code that the page does not have', async () => {
  const kiosk = createKiosk();
  const unavailable = [{ name: 'scarf', reason: 'sold-out' }];
  kiosk.answer = (url) =>
    url.endsWith('result') ? json({ rewards: ['ten', 'scarf', 'box'], unavailable }) : offline();
  await kiosk.ask('/runs/r1/result');
  await kiosk.submit('ann@x');
  assert.deepEqual((await kiosk.ask('/runs/r1/claim')).rewards, [
    { name: 'ten', code: 'TEN' },
    { name: 'box', code: null, reason: 'not-now', message: 'Ask our staff.' },
  ]);
  assert.ok(!kiosk.requests.some(({ url }) => url.endsWith('claim')));
});

test('the export keeps a visitor’s text as text', () => {
  const leads = [{ a: '=1+1', b: ['x', 'say "y"'] }, { constructor: ' @me' }].map((fields) => ({
    at: 0,
    fields,
  }));
  assert.deepEqual(leadsCsv(leads).split('\r\n'), [
    '\ufeff"time","status","a","b","constructor"',
    `"1970-01-01T00:00:00.000Z","waiting","'=1+1","x, say ""y""",""`,
    `"1970-01-01T00:00:00.000Z","waiting","","","' @me"`,
    '',
  ]);
});

test('a QR code has the link only where a phone can open it and the code is not lost', () => {
  for (const [href, code, base, expected] of [
    ['/shop?c={CODE}', 'A B', 'https://brand.example/', 'https://brand.example/shop?c=A%20B'],
    ['/shop', '', 'https://brand.example/', 'https://brand.example/shop'],
    ['/shop', 'AB', 'https://brand.example/', 'AB'],
    ['', 'AB', 'https://brand.example/', 'AB'],
    ['/shop?c={code}', 'AB', 'http://localhost:8000/', 'AB'],
    ['shop?c={code}', 'AB', 'file:///kiosk/', 'AB'],
  ])
    assert.equal(rewardQrText(href, code, base), expected);
});

test('every game plays itself, and scores within its turn', () => {
  for (const { rules } of catalogue) {
    for (const seed of ['a', 'b', 'c']) {
      const run = createRun(rules.tag, { seed, settings: { boosters: seed === 'c' } });
      const step = startDemoPlayer(DEMO_PLAYERS[rules.tag], run);
      let scorings = 0;
      for (let tick = 0; tick < 16 * 60; tick++) {
        step();
        scorings += run.step().filter(({ name }) => name === 'ScoreChanged').length;
      }
      assert.ok(scorings >= 2, `${rules.tag} ${seed} scored ${scorings} times`);
    }
  }
});

test('the copy of a game takes over every public variable', () => {
  const names = new Set(readFromRoot('public-interface.txt').match(/(?<=--game-)(?!popup-)[\w-]+/g));
  assert.deepEqual(GAME_VARIABLES, [...names].sort());
});
