import assert from 'node:assert/strict';
import test from 'node:test';
import { Piscina } from 'piscina';
import { range } from '../../src/core/math.js';
import { createVerifierPool } from '../../src/server/verifier.js';
import { assertRefused, startCampaign } from './support.js';

/** Collects the seed of each replay that is handed to a worker. */
function watchWorkers(t) {
  const { postMessage } = MessagePort.prototype;
  const seeds = [];
  t.mock.method(MessagePort.prototype, 'postMessage', function (...args) {
    if (args[0]?.task?.seed) seeds.push(args[0].task.seed);
    postMessage.apply(this, args);
  });
  return seeds;
}

/** A pool whose worker answers at once. `started` has the runs in the order in which they reached it. */
function createPool(t, verificationQueue) {
  const started = [];
  t.mock.method(Piscina.prototype, 'run', async ({ seed }) => (seed && started.push(seed), { valid: true }));
  const pool = createVerifierPool({ workers: 1, verificationQueue });
  t.after(pool.close);
  const send = (client, runId, inputs = '', ticks = 36_000) =>
    pool.verify({ seed: runId, inputs, ticks }, { runId, client }).then(
      () => 'verified',
      ({ status, error }) => `${status} ${error}`,
    );
  return { started, send };
}

test('no worker is stopped while it loads its code, which could abort the process', async (t) => {
  const answered = new Set();
  const { destroy } = Piscina.prototype;
  let loadedAtStop;
  t.mock.method(Piscina.prototype, 'destroy', function () {
    loadedAtStop = answered.size;
    return destroy.call(this);
  });
  const { postMessage } = MessagePort.prototype;
  const asked = [];
  t.mock.method(MessagePort.prototype, 'postMessage', function (...args) {
    asked.push(this);
    postMessage.apply(this, args);
  });
  const { run } = Piscina.prototype;
  t.mock.method(Piscina.prototype, 'run', async function (task) {
    const verdict = run.call(this, task);
    const port = asked.at(-1);
    await verdict;
    answered.add(port);
  });
  await createVerifierPool({ workers: 2, verificationQueue: 1 }).close();
  assert.equal(loadedAtStop, 2);
});

test('a result sent 20 times at once is verified once, and all get its answer', async (t) => {
  const api = await startCampaign(t);
  const seeds = watchWorkers(t);
  const run = await api.play();
  const answers = await Promise.all(range(20).map(() => api.result(run, run.replay)));
  for (const { status, body } of answers) assert.deepEqual([status, body.score], [200, run.score]);
  assert.equal(seeds.length, 1);
});

test('20 different results for one run are verified once', async (t) => {
  const api = await startCampaign(t);
  const seeds = watchWorkers(t);
  const run = await api.play();
  const answers = await Promise.all(
    range(20).map((index) => api.result(run, { ...run.replay, inputs: '', ticks: index })),
  );
  assert.equal(answers.filter(({ status }) => status === 200).length, 1);
  for (const answer of answers.filter(({ status }) => status !== 200))
    assertRefused(answer, 409, 'ticket-used');
  assert.equal(seeds.length, 1);
});

test('an invalid replay is verified once, and does not use up the ticket', async (t) => {
  const api = await startCampaign(t);
  const seeds = watchWorkers(t);
  const run = await api.play();
  for (let round = 0; round < 3; round++)
    assertRefused(await api.result(run, { ...run.replay, inputs: '?' }), 422, 'bad-replay');
  assert.equal((await api.result(run, run.replay)).body.score, run.score);
  assert.equal(seeds.length, 2);
});

test('a client that fills the queue is refused, while another is taken and goes ahead', async (t) => {
  const { started, send } = createPool(t, 3);
  const answers = await Promise.all([
    ...range(5).map((index) => send('flood', `flood-${index}`)),
    send('ann', 'ann'),
  ]);
  assert.deepEqual(answers, [...Array(4).fill('verified'), '503 busy', 'verified']);
  assert.deepEqual(started, ['flood-0', 'flood-1', 'ann', 'flood-2', 'flood-3']);
  assert.equal(await send('flood', 'flood-4'), 'verified');
});

test("short replays go to a worker eight at a time, and another client's waits for no more", async (t) => {
  const { started, send } = createPool(t, 500);
  const answers = [...range(20).map((index) => send('flood', `${index}`, '', 1800)), send('ann', 'ann')];
  await Promise.all(answers);
  assert.deepEqual([started.length, started.indexOf('ann')], [21, 9]);
});

test('the queue is bounded also where every client is new', async (t) => {
  const { send } = createPool(t, 2);
  const answers = await Promise.all(range(6).map((index) => send(`${index}`, `${index}`)));
  assert.deepEqual(answers, [...Array(5).fill('verified'), '503 busy']);
});

test('large replays wait only up to 25 MB, and a usual one is still taken', async (t) => {
  const { send } = createPool(t, 500);
  const large = (index) => send(`${index}`, `${index}`, '0'.repeat(1_000_000));
  const answers = await Promise.all([...range(26).map(large), send('ann', 'ann', '12a')]);
  assert.deepEqual(answers, [...Array(25).fill('verified'), '503 busy', 'verified']);
  assert.equal(await large(25), 'verified');
});
