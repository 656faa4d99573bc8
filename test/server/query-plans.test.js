/** SQLite plans without statistics, so a plan on a few rows is the plan on a million. */
import assert from 'node:assert/strict';
import test from 'node:test';
import Database from 'libsql';
import { parseCampaign } from '../../lib/server/domain/campaign-file.js';
import { eraseExpiredData } from '../../lib/server/domain/retention.js';
import { createSandbox, HOUR_MS, startCampaign } from './support.js';

const GROWING = '(tickets|runs|starts|players|leads|claims|codes|outbox|confirmations|erasures)';
/** `code>?` is how a plan writes `code is not null`. */
const READS_ALL = new RegExp(`^SCAN ${GROWING}|^SEARCH ${GROWING} .*\\(campaign=\\?( AND code>\\?)?\\)`);

test('no step of a player, and no erasing of old data, reads all the rows of a campaign', async (t) => {
  const sandbox = { ...(await createSandbox(t)), databaseUrl: '' };
  const rewards = [{ name: 'thanks' }, { name: 'daily', per: 'day' }];
  const changes = { rewards, plays: { limit: 5, per: 'day' }, form: { email: 'email' }, retentionDays: 30 };
  const api = await startCampaign(t, changes, { sandbox });
  for (const { name } of rewards) await api.addCodes(name, [`${name}-1`, `${name}-2`]);

  const prepare = t.mock.method(Database.prototype, 'prepare');
  for (const player of ['ann', 'ann', 'bob']) {
    const lead = { email: `${player}@example.com` };
    await api.send(`/campaigns/crunch/status?player=${player}`);
    const run = await api.finish(player);
    assert.equal((await api.post('/leads', { player, lead })).status, 204);
    assert.equal((await api.claim(run, { nickname: player, lead })).status, 200);
    await api.leaderboard(`player=${player}`);
  }
  api.clock.time += 31 * 24 * HOUR_MS;
  await eraseExpiredData({ ...api.context, campaign: parseCampaign(api.context.campaign) });
  prepare.mock.restore();
  assert.deepEqual(await api.rows('leads'), []);

  const database = new Database(sandbox.database);
  sandbox.closers.push(() => database.close());
  const steps = prepare.mock.calls.flatMap(({ arguments: [statement] }) =>
    database
      .prepare(`explain query plan ${statement}`)
      .all()
      .map(({ detail }) => ({ detail, statement })),
  );
  assert.ok(steps.some(({ detail }) => detail.startsWith('SEARCH claims')));
  assert.deepEqual(
    steps.filter(({ detail }) => READS_ALL.test(detail)),
    [],
  );
});
