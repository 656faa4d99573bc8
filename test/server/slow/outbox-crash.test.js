import assert from 'node:assert/strict';
import test from 'node:test';
import { Webhook } from 'standardwebhooks';
import { createLoadFixture, inParallel, sendResult } from '../../../scripts/load/fixture.js';
import { range } from '../../../src/core/math.js';
import { BIN } from '../../support/command.js';
import { HOOK_SECRET, startMailServer, startReceiver } from '../receivers.js';
import { createSandbox, eventually, POSTGRES_URL } from '../support.js';

const PLAYERS = 24;

test('after kill -9 and receivers that hang, fail and redirect, every event arrives under one id', async (t) => {
  const sandbox = await createSandbox(t);
  const [crm, inbox] = [await startReceiver(sandbox), await startMailServer(sandbox)];
  const fixture = await createLoadFixture(
    { ...sandbox, bin: BIN },
    { webhooks: [crm.hook], email: inbox.email },
  );
  sandbox.closers.push(fixture.close);
  const { db } = fixture.store;
  await fixture.addCodes(range(PLAYERS).map((index) => `code-${index}`));
  const startCopies = () => Promise.all(range(POSTGRES_URL ? 2 : 1).map(() => fixture.start()));

  crm.answer = () => {};
  inbox.hangs = true;
  let servers = await startCopies();
  const runs = await fixture.play(
    servers[0],
    range(PLAYERS).map((index) => `player-${index}`),
  );
  // Every player is answered, though no receiver ever answers.
  const codes = await inParallel(8, runs, async (run, index) => {
    const server = servers[index % servers.length];
    await sendResult(server, run);
    const lead = { email: `${run.player}@example.com` };
    const { rewards } = await server.ask(`/runs/${run.runId}/claim`, { token: run.token, lead });
    return [lead.email, rewards[0].code];
  });
  await eventually(() => crm.requests.length && inbox.connections);
  await Promise.all(servers.map((server) => server.kill()));
  assert.deepEqual([crm.accepted, inbox.mails], [[], []]);

  const answers = new Map();
  crm.answer = (response, { id }) => {
    if (!answers.has(id)) answers.set(id, [500, 308, 200]);
    response.writeHead(answers.get(id).shift() ?? 200, { location: '/elsewhere' }).end();
  };
  inbox.hangs = false;
  // In place of waiting for the dead servers' turns to end.
  await db.updateTable('outbox').set({ due_at: 0 }).execute();
  servers = await startCopies();
  for (const tries of [1, 2]) {
    const hooks = () => db.selectFrom('outbox').select('tries').where('channel', '=', 'webhook').execute();
    await eventually(async () => (await hooks()).every((row) => row.tries >= tries));
    // In place of the wait before the next try.
    await db
      .updateTable('outbox')
      .set({ due_at: 0 })
      .where('tries', '=', tries)
      .where('due_at', '>', Date.now())
      .execute();
  }
  await eventually(async () => !(await db.selectFrom('outbox').select('id').execute()).length);

  const idsOfFact = new Map();
  for (const { path, body, headers, id } of crm.requests) {
    const { type, data } = new Webhook(HOOK_SECRET).verify(body, headers);
    assert.equal(path, '/hook');
    const fact = `${type} ${data.player}`;
    idsOfFact.set(fact, new Set([...(idsOfFact.get(fact) ?? []), id]));
  }
  const facts = runs.flatMap(({ player }) =>
    ['lead.created', 'run.finished', 'reward.claimed'].map((type) => `${type} ${player}`),
  );
  assert.deepEqual(
    [...idsOfFact].map(([fact, ids]) => [fact, ids.size]).sort(),
    facts.map((fact) => [fact, 1]).sort(),
  );
  assert.equal(new Set(crm.accepted.map(({ id }) => id)).size, facts.length);
  // Two copies never send the same mail.
  assert.deepEqual(
    inbox.mails.map(({ recipients, text }) => [...recipients, /code-\d+/.exec(text)[0]]).sort(),
    codes.sort(),
  );
});
