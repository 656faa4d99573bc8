import assert from 'node:assert/strict';
import test from 'node:test';
import { inParallel, createLoadFixture, sendResult } from '../../../scripts/load/fixture.js';
import { range } from '../../../src/core/math.js';
import { BIN } from '../../support/command.js';
import { createSandbox } from '../support.js';

const PLAYERS = 200;
const AT_ONCE = 16;
const ANSWERS_BEFORE_EACH_KILL = [90, 131, 172];

test('after kill -9 under load, all that was acknowledged is there and tickets still work', async (t) => {
  const sandbox = await createSandbox(t);
  const fixture = await createLoadFixture({ ...sandbox, bin: BIN });
  sandbox.closers.push(fixture.close);
  const codes = range(PLAYERS).map((index) => `code-${index}`);
  await fixture.addCodes(codes);
  let server = await fixture.start();
  const runs = await fixture.play(
    server,
    range(PLAYERS).map((index) => `player-${index}`),
  );

  const steps = {
    lead: ({ player }) => server.ask('/leads', { player, lead: { email: `${player}@example.com` } }),
    result: (run) => sendResult(server, run),
    claim: ({ runId, token }) => server.ask(`/runs/${runId}/claim`, { token }),
    nextTicket: ({ player }) => server.ask('/runs', { player }),
  };
  const acknowledged = new Map(runs.map((run) => [run, {}]));

  /** Every player carries on from their last answer. Returns how many requests the kill cut off. */
  async function load(answersBeforeKill) {
    let answered = 0;
    let cutOff = 0;
    let killed;
    await inParallel(AT_ONCE, [...acknowledged], async ([run, answers]) => {
      for (const [step, send] of Object.entries(steps)) {
        if (killed || step in answers) continue;
        try {
          answers[step] = await send(run);
          if (++answered === answersBeforeKill) killed = server.kill();
        } catch (error) {
          if (!killed || !/^E(CONN|PIPE)/.test(error.code)) throw error;
          cutOff++;
        }
      }
    });
    await killed;
    return cutOff;
  }

  const rows = (table) => fixture.store.db.selectFrom(table).selectAll().execute();
  async function assertNothingLost() {
    const [leads, results, claims, tickets] = await Promise.all(
      ['leads', 'runs', 'claims', 'tickets'].map(rows),
    );
    for (const [{ player, runId, score }, answers] of acknowledged) {
      const ofRun = (row) => row.run_id === runId;
      if ('lead' in answers)
        assert.equal(leads.find((row) => row.player === player)?.email, `${player}@example.com`);
      if (answers.result) assert.equal(results.find(ofRun)?.score, score);
      if (answers.claim) assert.equal(claims.find(ofRun)?.code, answers.claim.rewards[0].code);
      if (answers.nextTicket) assert.ok(tickets.some((row) => row.run_id === answers.nextTicket.runId));
    }
  }

  let cutOff = 0;
  for (const answersBeforeKill of ANSWERS_BEFORE_EACH_KILL) {
    cutOff += await load(answersBeforeKill);
    server = await fixture.start();
    await assertNothingLost();
  }
  assert.ok(cutOff > 0, 'No kill met a request in flight.');
  await load(Infinity);
  await assertNothingLost();

  // There are just enough codes, so one spent by a claim that was cut off would leave somebody without.
  const given = [...acknowledged.values()].map(({ claim }) => claim.rewards[0].code);
  assert.deepEqual(given.sort(), codes.sort());
  for (const table of ['leads', 'runs', 'claims']) assert.equal((await rows(table)).length, PLAYERS);
  for (const [run, { result, claim }] of [...acknowledged].slice(0, AT_ONCE))
    assert.deepEqual([await steps.result(run), await steps.claim(run)], [result, claim]);
});
