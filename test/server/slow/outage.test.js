/** PostgreSQL is reached through a proxy that fails. SQLite is unavailable when another program holds its lock. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import test from 'node:test';
import { createLoadFixture, sendResult } from '../../../scripts/load/fixture.js';
import { startServerProcess } from '../../../scripts/load/server-process.js';
import { range } from '../../../src/core/math.js';
import { BIN } from '../../support/command.js';
import { assertRefused, createSandbox, POSTGRES_URL } from '../support.js';

async function startProxy({ databaseUrl, closers }) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  let isSilent = false;
  const proxy = createServer((near) => {
    const far = connect(target.port || 5432, target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('data', (data) => isSilent || to.write(data));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  const listen = (port) => once(proxy.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = proxy.address();
  function cut() {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  }
  closers.push(cut);
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href,
    faults: {
      'is down': () => (cut(), () => listen(port)),
      'stops answering': () => ((isSilent = true), () => (isSilent = false)),
    },
  };
}

const holdLock = (store) =>
  new Promise((held, failed) => {
    const done = store.write(() => new Promise((release) => held(() => (release(), done))));
    done.catch(failed);
  });

test('an outage gives 503, and the same server recovers by itself', async (t) => {
  const sandbox = await createSandbox(t);
  const fixture = await createLoadFixture(sandbox);
  sandbox.closers.push(fixture.close);
  const { url, faults } = POSTGRES_URL
    ? await startProxy(sandbox)
    : { url: '', faults: { 'is locked': () => holdLock(fixture.store) } };
  const server = await startServerProcess(fixture.file, url, { bin: BIN });
  sandbox.closers.push(server.kill);

  for (const [fault, begin] of Object.entries(faults)) {
    await t.test(`when the database ${fault}`, async () => {
      const [finished, unsent] = await fixture.play(server, [`ann ${fault}`, `bob ${fault}`]);
      // The finished run holds the one code, so the other result cannot take it first.
      await fixture.addCodes([fault]);
      await sendResult(server, finished);
      const writes = [
        ['/runs', { player: 'cat' }],
        ['/leads', { player: 'cat', lead: { email: 'cat@example.com' } }],
        [`/runs/${unsent.runId}/result`, { token: unsent.token, replay: unsent.replay }],
        [`/runs/${finished.runId}/claim`, { token: finished.token }],
      ];

      const end = await begin();
      try {
        // More than the pool has connections, so that every one of them meets the fault.
        const refusals = Promise.all(range(12).map((index) => server.send(...writes[index % writes.length])));
        const reads = await Promise.all(['/leaderboard', '/../../health'].map((path) => server.send(path)));
        for (const answer of await refusals) assertRefused(answer, 503, 'unavailable');
        for (const { status } of reads) assert.equal(status, POSTGRES_URL ? 503 : 200);
      } finally {
        await end();
      }

      const [ticket, , result, claim] = await Promise.all(writes.map((write) => server.ask(...write)));
      assert.ok(ticket.token);
      assert.equal(result.score, unsent.score);
      assert.deepEqual(claim.rewards, [{ name: 'thanks', code: fault }]);
      assert.deepEqual(await server.ask('/../../health'), { status: 'ok' });
    });
  }
});
