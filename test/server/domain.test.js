/** The domain's functions, called with no route and no command. */
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import test from 'node:test';
import { addedLater, flag } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { verifyReplay } from '../../src/rules.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { claimRewards } from '../../src/server/domain/claims.js';
import { erasePerson } from '../../src/server/domain/erase.js';
import { acceptResult } from '../../src/server/domain/results.js';
import { createRunSaver } from '../../src/server/domain/save-runs.js';
import { disqualifyRun } from '../../src/server/domain/runs.js';
import { addCodes, getStock } from '../../src/server/domain/stock.js';
import { issueTicket } from '../../src/server/domain/tickets.js';
import { openStore } from '../../src/server/store/database.js';
import { CAMPAIGN, createSandbox, HOUR_MS, playWithBot } from './support.js';

/** Replays are verified on this thread, so that a setting added by a test is known there too. */
async function openContext(t) {
  const sandbox = await createSandbox(t);
  const store = await openStore(sandbox, sandbox);
  sandbox.closers.push(store.close);
  let time = Date.parse('2027-03-03T12:00Z');
  const verifier = { verify: async (replay) => verifyReplay(replay) };
  const context = { campaign: parseCampaign(CAMPAIGN), store, verifier, now: () => time };
  context.saveRun = createRunSaver(context);
  async function play(player = 'ann') {
    const ticket = await issueTicket(context, { player });
    time += HOUR_MS;
    return { ...ticket, ...playWithBot(CAMPAIGN.game, ticket) };
  }
  const send = (run, settings = run.replay.settings) =>
    acceptResult(context, run.runId, { token: run.token, replay: { ...run.replay, settings } });
  return { context, play, send };
}

/** Gives the game one more rule setting, as a later release would, and reads the campaign file again. */
function upgrade(t, context, settings) {
  const table = catalogue.find(({ rules }) => rules.tag === CAMPAIGN.game).rules.settings;
  table.newRule = addedLater(flag({ default: false, group: 'play', about: 'A later rule.' }));
  t.after(() => delete table.newRule);
  context.campaign = parseCampaign({ ...CAMPAIGN, settings: { ...CAMPAIGN.settings, ...settings } });
}

const without = (settings, name) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key !== name));
const NOT_AS_ISSUED = { error: 'not-as-issued', message: /in its settings/ };

test('a ticket from before a rule setting was added takes a replay from the old or the new script', async (t) => {
  const { context, play, send } = await openContext(t);
  const [fromOld, fromNew] = [await play(), await play()];
  upgrade(t, context, { newRule: true });
  assert.equal((await send(fromOld)).score, fromOld.score);
  await assert.rejects(send(fromNew, { ...fromNew.settings, newRule: true }), NOT_AS_ISSUED);
  assert.equal((await send(fromNew, { ...fromNew.settings, newRule: false })).score, fromNew.score);
});

test("an old script's replay may lack an added setting that the ticket has at its default", async (t) => {
  const { context, play, send } = await openContext(t);
  upgrade(t, context);
  const run = await play();
  assert.equal(run.settings.newRule, false);
  await assert.rejects(send(run, without(run.settings, 'scoreIncrement')), NOT_AS_ISSUED);
  assert.equal((await send(run, without(run.settings, 'newRule'))).score, run.score);
});

test("an old script's replay is refused when the ticket has the added setting switched on", async (t) => {
  const { context, play, send } = await openContext(t);
  upgrade(t, context, { newRule: true });
  const run = await play();
  await assert.rejects(send(run, without(run.settings, 'newRule')), NOT_AS_ISSUED);
  assert.equal((await send(run)).score, run.score);
});

test('one open store takes import after import, also after one that failed', async (t) => {
  const { context } = await openContext(t);
  const add = (codes, reward = 'thanks') => addCodes(context, reward, Readable.from(codes));
  function* broken() {
    yield 'LOST';
    throw new Error('The upload broke off.');
  }
  assert.deepEqual(await add(['A', 'B', 'A']), { added: 2, repeated: 1, existing: 0 });
  await assert.rejects(add(broken()), /broke off/);
  await assert.rejects(add(['D'], 'other'), { error: 'not-found' });
  assert.deepEqual(await add(['B', 'C']), { added: 1, repeated: 0, existing: 1 });
  assert.deepEqual((await getStock(context)).rewards, [
    { name: 'thanks', codes: 3, given: 0, held: 0, left: 3 },
  ]);
});

test('disqualifying and erasing return what they did', async (t) => {
  const { context, play, send } = await openContext(t);
  await addCodes(context, 'thanks', Readable.from(['A']));
  const run = await play('ann');
  await send(run);
  await claimRewards(context, run.runId, { token: run.token });
  assert.deepEqual(await disqualifyRun(context, run.runId), {
    score: run.score,
    codes: [{ reward: 'thanks', code: 'A' }],
  });
  assert.deepEqual(await erasePerson(context, 'ann'), {
    leads: 0,
    runs: 1,
    claims: 1,
    tickets: 0,
    players: 0,
    kept: { codes: 1, leads: 0, runs: 0, browsers: 1 },
  });
  await assert.rejects(erasePerson(context, 'ann'), { error: 'not-found' });
});
