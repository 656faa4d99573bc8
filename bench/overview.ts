/** The time of the manager's overview as a four-week campaign grows from 100,000 runs to 1,000,000. */
import { sql } from 'kysely';
import { LOAD_CAMPAIGN } from '../scripts/load/fixture.js';
import { getOverview } from '../src/server/domain/admin/overview.js';
import { DAY_MS } from '../src/server/domain/calendar.js';
import { parseCampaign } from '../src/server/domain/campaign-file.js';
import type { Store } from '../src/server/store/database.js';
import { COUNT_STORED_ROWS } from '../src/server/store/migrations.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atMost, median, timeAsyncMs } from './measure.js';
import { withLoadFixture } from './server-fixture.js';

const START = Date.parse('2027-03-01T00:00Z');
const LENGTH_MS = 28 * DAY_MS;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 41;

/** Spreads the runs from `first` up to `end` over the four weeks. Each player has five, and one lead. */
async function addRuns({ db }: Store, first: number, end: number): Promise<void> {
  const step = Math.floor(LENGTH_MS / (end - first));
  const rows = `with recursive numbers (n) as (
      select cast(${first} as bigint) union all select n + 1 from numbers where n + 1 < ${end}),
    played as (select n, '${LOAD_CAMPAIGN.name}' as campaign, 'p' || (10000000 + n / 5) as player,
      ${START} + (n - ${first}) * ${step} as moment from numbers)`;
  const statements = [
    `${rows} insert into starts (campaign, player, started_at) select campaign, player, moment from played`,
    `${rows} insert into runs (run_id, campaign, player, token_hash, issued_at, finished_at, day, week, score, ticks,
      reason, prizes, rewards, replay) select 'r' || (10000000 + n), campaign, player, '', moment, moment,
      '' || (moment / ${DAY_MS}), '', n % 1000, 0, 'time', '[]', '[]', '' from played`,
    `${rows} insert into leads (campaign, player, fields, fingerprint, created_at)
      select campaign, player, '{}', '', moment from played where n % 5 = 0`,
    'delete from counters',
    ...COUNT_STORED_ROWS,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

async function overviewMs(store: Store, runs: number): Promise<number> {
  const context = { campaign: parseCampaign(LOAD_CAMPAIGN), store, now: (): number => START + LENGTH_MS - 1 };
  const { finishes } = (await getOverview(context)).totals;
  if (finishes !== runs) throw new Error(`The overview counts ${finishes} runs of ${runs}.`);
  const times: number[] = [];
  while (times.length < WARM_UP_ROUNDS + ROUNDS) times.push(await timeAsyncMs(() => getOverview(context)));
  return median(times.slice(WARM_UP_ROUNDS));
}

export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, async ({ store }) => {
    await addRuns(store, 0, 100_000);
    const small = await overviewMs(store, 100_000);
    await addRuns(store, 100_000, 1_000_000);
    const large = await overviewMs(store, 1_000_000);
    console.log(`100,000 runs: ${small.toFixed(1)} ms. 1,000,000: ${large.toFixed(1)} ms.`);
    return atMost('the time for ten times as many', large / small, 2);
  });
