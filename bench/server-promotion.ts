/** The simulated promotion at a supermarket's size. The tests run a small one. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCleanUp } from '../scripts/clean-up.js';
import { simulatePromotion } from '../scripts/load/promotion.js';
import { withPostgres } from '../scripts/postgres.js';
import { openStore } from '../src/server/store/database.js';
import type { DialectName } from '../src/server/store/schema.js';

function runOn(databaseUrl: string): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  return withCleanUp(remove, async () => {
    const file = { database: join(folder, 'spring.sqlite') };
    const options = { databaseUrl, timeoutMs: 60_000 };
    const stores = [await openStore(file, options), await openStore(file, options)];
    try {
      console.log(await simulatePromotion(stores, { players: 20_000, codesPerDay: 50 }));
      return true;
    } finally {
      for (const store of stores) await store.close();
    }
  });
}

export const run = (dialect: DialectName): Promise<boolean> =>
  dialect === 'postgres' ? withPostgres(runOn) : runOn('');
