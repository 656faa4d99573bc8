import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCleanUp } from '../scripts/clean-up.js';
import { createLoadFixture, type LoadFixture } from '../scripts/load/fixture.js';
import { withPostgres } from '../scripts/postgres.js';
import type { DialectName } from '../src/server/store/schema.js';

/** A campaign on an empty database of its own, which lasts as long as `action`. `bin` is a built command to serve it. */
export function withLoadFixture<Result>(
  dialect: DialectName,
  action: (fixture: LoadFixture) => Promise<Result>,
  moreKeys?: object,
  bin?: string,
): Promise<Result> {
  async function on(databaseUrl: string): Promise<Result> {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
    const remove = (): void => rmSync(folder, { recursive: true, force: true });
    return withCleanUp(remove, async () => {
      const fixture = await createLoadFixture({ folder, databaseUrl, bin }, moreKeys);
      return action(fixture).finally(fixture.close);
    });
  }
  return dialect === 'postgres' ? withPostgres(on) : on('');
}
