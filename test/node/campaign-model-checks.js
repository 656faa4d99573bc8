/** What must hold between what players read and what the database has. */
import assert from 'node:assert/strict';
import { markSeen } from '../../src/campaign/flow/rewards.js';
import { CLOSES, REWARDS } from './campaign-model-world.js';

const assertDistinct = (values, message) => assert.equal(new Set(values).size, values.length, message);

function checkTab(world, tab, { claims, codes, leads }, seen) {
  const { browser } = tab;
  const { player, lead, rewards, errands } = tab.saved();
  const view = tab.view();
  const now = world.clock.now();
  const isErased = world.erasedPlayers.has(player);
  const isOverruled = isErased || world.disqualifiedPlayers.has(player);
  const ownCode = (name) => claims.find((claim) => claim.player === player && claim.reward === name)?.code;
  for (const text of [view.title, view.notice, view.isPractice && 'practice', view.soldOut && 'announced'])
    seen.add(text);

  if (view.title === 'beforeReward' && !isOverruled) {
    const promised = REWARDS.filter((name) => rewards[name] && !rewards[name].reason);
    const isHeld = (name) =>
      codes.some((code) => code.reward === name && code.held_by === player && code.held_until > now);
    assert.ok(promised.length, '"You won" is about some reward');
    for (const name of promised)
      assert.ok(ownCode(name) || isHeld(name), `"You won" has a code behind it for ${name}`);
  }
  if (view.title === 'closed') assert.ok(now >= CLOSES, '"Closed" is true');
  if (view.notice === 'refused')
    assert.ok(world.erasedPlayers.size + world.disqualifiedRuns.size, 'only a manager causes a refusal');
  if (view.notice === 'unsent') assert.ok(world.stored(browser)?.errands.length, '"Saved" is in storage');
  for (const name of view.soldOut ?? []) assert.ok(world.everSoldOut.has(name), `${name} did sell out`);
  if (lead === 'sent' && !isErased)
    assert.ok(
      leads.some((row) => row.player === player),
      'a lead that counts as sent has arrived',
    );

  for (const { key, code, notice, isSettled } of tab.rewardViews()) {
    seen.add(notice ?? 'code');
    if (isSettled) markSeen(tab.flow, key);
    if (code && !isErased) assert.equal(code, ownCode(key), 'a code on show is this player’s own');
    if (notice === 'waiting') assert.ok(errands.length, '"On its way" has a run behind it');
    if (notice === 'soldOut') assert.ok(world.everSoldOut.has(key), `${key} did sell out`);
    if (notice === 'alreadyClaimed' && !world.erasedPlayers.size) {
      const isPersons = (claim) =>
        claim.reward === key && (claim.player === player || claim.email === browser.email);
      assert.ok(claims.some(isPersons), '"Already claimed" is true');
    }
  }
}

/** Adds what players read to `seen`. */
export async function checkEveryStep(world, seen) {
  const claims = (await world.rows('claims')).filter(({ code }) => code);
  const tables = { claims, codes: await world.rows('codes'), leads: await world.rows('leads') };
  assertDistinct(
    claims.map(({ code }) => code),
    'no code is given twice',
  );
  assertDistinct(
    claims.map(({ reward, email, player }) => reward + (email ?? player)),
    'no person gets a reward twice',
  );
  assertDistinct(
    tables.leads.map(({ player }) => player),
    'no lead is doubled',
  );
  assert.ok(!world.practiceWins.some(({ reward }) => reward === 'box'), 'a practice run has no prize');
  for (const { tabs } of world.browsers) for (const tab of tabs) checkTab(world, tab, tables, seen);
}

/** With the network mended and the stock refilled, each player comes back once, and must then have all that they won. */
export async function checkNothingIsLost(world, seen) {
  for (const browser of world.browsers) {
    browser.faults.length = 0;
    for (const tab of [...browser.tabs]) tab.close();
  }
  for (const name of REWARDS) await world.restock(name, 10);
  for (const browser of world.browsers.filter(({ storage }) => storage === 'local')) {
    const tab = world.openTab(browser);
    await world.untilIdle();
    if (tab.view().step === 'lead') await tab.submit({ fields: { email: browser.email } });
    await world.untilIdle();
    await checkEveryStep(world, seen);

    const { player, errands } = tab.saved();
    assert.deepEqual(errands, [], 'nothing is left to send');
    if (world.erasedPlayers.has(player)) continue;
    const shown = (name) => tab.rewardViews().find(({ key }) => key === name);
    const runs = await world.rows('runs');
    for (const { runId, reward } of world.wins.filter((win) => win.player === player)) {
      assert.ok(
        runs.some((run) => run.run_id === runId),
        'a counted run has arrived',
      );
      if (world.disqualifiedRuns.has(runId)) continue;
      assert.ok(
        shown(reward)?.code || shown(reward)?.notice === 'alreadyClaimed',
        `${reward} was won, and is given`,
      );
    }
    for (const { run_id, reward, code } of (await world.rows('claims')).filter(
      (claim) => claim.player === player,
    )) {
      if (code && !world.disqualifiedRuns.has(run_id))
        assert.equal(shown(reward)?.code, code, 'a spent code reaches its winner');
    }
  }
}
