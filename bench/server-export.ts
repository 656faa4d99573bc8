/** The time of export-results as one browser's runs and leads grow. */
import { LOAD_CAMPAIGN } from '../scripts/load/fixture.js';
import { range } from '../src/core/math.js';
import { parseCampaign } from '../src/server/domain/campaign-file.js';
import { csvChunks } from '../src/server/domain/csv.js';
import { resultsTable } from '../src/server/domain/export.js';
import type { Store } from '../src/server/store/database.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atMost, median, timeAsyncMs } from './measure.js';
import { withLoadFixture } from './server-fixture.js';

const BATCH = 1000;
const ROUNDS = 5;
const OWNER = { campaign: LOAD_CAMPAIGN.name, player: 'ann' };
const RUN = { token_hash: '', issued_at: 1, finished_at: 1, day: '', week: '', score: 0, ticks: 0 };

async function addBatch({ db }: Store, batch: number): Promise<void> {
  const ids = range(BATCH).map((index) => `${batch}-${index}`);
  const runs = ids.map((run_id) => ({ ...OWNER, ...RUN, run_id, prizes: '[]', rewards: '[]', replay: '' }));
  const leads = ids.map((id) => ({
    ...OWNER,
    email: `${id}@example.com`,
    fields: '{}',
    fingerprint: id,
    created_at: batch,
  }));
  await db.insertInto('runs').values(runs).execute();
  await db.insertInto('leads').values(leads).execute();
}

async function exportMs(store: Store): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { headings, rows } = await resultsTable({
      campaign: parseCampaign(LOAD_CAMPAIGN),
      store,
      now: Date.now,
    });
    times.push(
      await timeAsyncMs(async () => {
        for await (const chunk of csvChunks(headings, rows)) Buffer.from(chunk);
      }),
    );
  }
  return median(times);
}

export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, async ({ store }) => {
    for (const batch of range(2)) await addBatch(store, batch);
    const small = await exportMs(store);
    for (const batch of range(6)) await addBatch(store, 2 + batch);
    const large = await exportMs(store);
    console.log(`2,000 runs and leads: ${Math.round(small)} ms. 8,000: ${Math.round(large)} ms.`);
    return atMost('the time for four times as many', large / small, 6);
  });
