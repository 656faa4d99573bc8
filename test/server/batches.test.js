import assert from 'node:assert/strict';
import test from 'node:test';
import { range } from '../../src/core/math.js';
import { createBatcher } from '../../src/server/domain/batches.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { submitLead } from '../../src/server/domain/leads.js';
import { createRunSaver } from '../../src/server/domain/save-runs.js';
import { addCodes } from '../../src/server/domain/stock.js';
import { issueTicket } from '../../src/server/domain/tickets.js';
import { readQuarters } from '../../src/server/store/counters.js';
import { openStore } from '../../src/server/store/database.js';
import { findTicket } from '../../src/server/store/tickets.js';
import { CAMPAIGN, createSandbox } from './support.js';

/** An item's first letter is its key. `batches` has what was handed to `save`. */
function createLetters(save = async () => {}) {
  const batches = [];
  const add = createBatcher(
    async (items) => (batches.push(items), await save(items), items.map((item) => item.toUpperCase())),
    (item) => item[0],
  );
  const send = (item) => add(Promise.resolve(item)).catch(({ message }) => message);
  return { batches, add, send };
}

test('items that come together share a batch, but for those with the same key', async () => {
  const { batches, send } = createLetters();
  assert.deepEqual(await Promise.all(['a1', 'b', 'a2', 'c'].map(send)), ['A1', 'B', 'A2', 'C']);
  assert.deepEqual(batches, [['a1', 'b', 'c'], ['a2']]);
});

test('an item that is slow or fails to be prepared holds no other back', async () => {
  const { add, send } = createLetters();
  add(new Promise(() => {}));
  await assert.rejects(add(Promise.reject(new Error('invalid'))), /invalid/);
  assert.equal(await send('a'), 'A');
});

test('an outage fails all that wait at once, and a deadlock fails none', async () => {
  let code = 'ECONNREFUSED';
  const { batches, send } = createLetters(async (items) => {
    if (items.length > 1) throw Object.assign(new Error('failed'), { code });
  });
  assert.deepEqual(await Promise.all(['a1', 'b', 'a2'].map(send)), ['failed', 'failed', 'failed']);
  assert.equal(batches.length, 1);
  code = '40P01';
  assert.deepEqual(await Promise.all(['a1', 'b', 'a2'].map(send)), ['A1', 'B', 'A2']);
});

/** Copies of one campaign, which count their transactions. */
async function openCopies(t, count, changes) {
  const sandbox = await createSandbox(t);
  const campaign = parseCampaign({ ...CAMPAIGN, ...changes });
  const copies = [];
  while (copies.length < count) {
    const store = await openStore(sandbox, { ...sandbox, timeoutMs: 8000 });
    sandbox.closers.push(store.close);
    const context = { campaign, store, now: () => Date.parse('2027-03-03T12:00Z') };
    copies.push({ ...context, saveRun: createRunSaver(context), writes: t.mock.method(store, 'write').mock });
  }
  return copies;
}

async function verified(context, player, score, reason = 'time') {
  const { runId } = await issueTicket(context, { player });
  const outcome = { score, reason, ticks: 60, prizes: [] };
  return { ticket: await findTicket(context.store.db, runId), replay: { inputs: 'ä"\\' }, outcome };
}

async function verifyAll(context, runs) {
  const all = [];
  for (const run of runs) all.push(await verified(context, ...run));
  return all;
}

const saveAll = ({ saveRun }, runs) => runs.map((run) => saveRun(Promise.resolve(run)));
const rowsOf = ({ store }, table) => store.db.selectFrom(table).selectAll().execute();
const reasonsOf = (answers) => answers.map(({ unavailable }) => unavailable[0]?.reason ?? 'held');

test('one transaction ranks, counts, holds and announces a whole batch', async (t) => {
  const webhooks = [{ url: 'https://brand.example/hook', secretEnv: 'UNUSED', events: ['run.finished'] }];
  const [copy] = await openCopies(t, 1, { webhooks });
  await addCodes(copy, 'thanks', ['A', 'B', 'C']);
  await Promise.all(saveAll(copy, await verifyAll(copy, [['ann', 10]])));
  await submitLead(copy, { player: 'bob', lead: { email: 'bob@example.com' } });
  await submitLead(copy, { player: 'bob-phone', lead: { email: 'bob@example.com' } });
  const runs = await verifyAll(copy, [
    ['ann', 30],
    ['bob', 10],
    ['bob-phone', 30],
    ['cat', 50],
    ['dan', 20],
    ['eve', 90, null],
  ]);
  copy.writes.resetCalls();
  const answers = await Promise.all(saveAll(copy, runs));
  assert.equal(copy.writes.callCount(), 1);

  assert.deepEqual(
    answers.map(({ rank }) => rank),
    [2, 5, 3, 1, 4, null],
  );
  assert.deepEqual(reasonsOf(answers.slice(0, 5)), ['held', 'held', 'held', 'held', 'sold-out']);
  const holders = (await rowsOf(copy, 'codes')).map(({ held_by }) => held_by);
  assert.deepEqual(holders.sort(), ['ann', 'bob-phone', 'cat']);
  const [{ finishes, people, new_people }] = await readQuarters(copy.store.db, CAMPAIGN.name);
  assert.deepEqual([finishes, people, new_people], [7, 6, 6]);
  const events = (await rowsOf(copy, 'outbox')).map(({ payload }) => JSON.parse(payload).data);
  assert.deepEqual(
    events.slice(1, 4).map(({ player, email, score }) => [player, email, score]),
    [
      ['ann', null, 30],
      ['bob', 'bob@example.com', 10],
      ['bob-phone', 'bob@example.com', 30],
    ],
  );
  assert.deepEqual(JSON.parse((await rowsOf(copy, 'runs'))[0].replay), runs[0].replay);
});

test('a run that cannot be stored keeps its ticket, and the rest of its batch is taken', async (t) => {
  const [copy] = await openCopies(t, 1);
  const runs = await verifyAll(copy, [
    ['ann', 10],
    ['bob', null],
    ['cat', 30],
  ]);
  const settled = await Promise.allSettled(saveAll(copy, runs));
  assert.deepEqual(
    settled.map(({ status }) => status),
    ['fulfilled', 'rejected', 'fulfilled'],
  );
  assert.deepEqual(
    (await rowsOf(copy, 'tickets')).map(({ player }) => player),
    ['bob'],
  );
  assert.deepEqual((await rowsOf(copy, 'runs')).map(({ player }) => player).sort(), ['ann', 'cat']);
});

test('two copies with overlapping batches store each run once, and hold the last codes once', async (t) => {
  const [one, other] = await openCopies(t, 2, { rewards: [{ name: 'thanks' }, { name: 'extra' }] });
  for (const reward of ['thanks', 'extra'])
    await addCodes(
      one,
      reward,
      range(15).map((index) => `${reward}-${index}`),
    );
  const runs = await verifyAll(
    one,
    range(40).map((index) => [`player-${index}`, index % 7]),
  );
  const answers = await Promise.all([
    ...saveAll(one, runs.slice(0, 10)),
    ...saveAll(other, runs.slice(10, 20)),
  ]);
  const shared = runs.slice(20);
  answers.push(...(await Promise.all([...saveAll(one, shared), ...saveAll(other, [...shared].reverse())])));
  const taken = answers.filter(Boolean);
  assert.equal(taken.length, 40);
  assert.equal(taken.flatMap(({ unavailable }) => unavailable).length, 2 * 25);
  const holds = (await rowsOf(one, 'codes')).map(({ reward, held_by }) => `${reward} ${held_by}`);
  assert.equal(new Set(holds).size, 30);
  const tallies = (await rowsOf(one, 'tallies')).filter(({ period }) => period === 'all');
  assert.equal(
    tallies.reduce((sum, { players }) => sum + players, 0),
    40,
  );
});
