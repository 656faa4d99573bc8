import assert from 'node:assert/strict';
import test from 'node:test';
import { simulatePromotion } from '../../../scripts/load/promotion.js';
import { openStore } from '../../../src/server/store/database.js';
import { createSandbox } from '../support.js';

test('over four weeks and a change of clocks, two copies keep every limit and give every code at its time', async (t) => {
  const sandbox = await createSandbox(t);
  const open = () => openStore(sandbox, { ...sandbox, timeoutMs: 60_000 });
  const stores = [await open(), await open()];
  sandbox.closers.push(...stores.map(({ close }) => close));
  const { wins, refusals, misses } = await simulatePromotion(stores, { players: 400, codesPerDay: 3 });
  assert.equal(wins, 28 * 3);
  assert.ok(refusals > 0 && misses > 0, 'Both limits were reached.');
});
