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

/** Spreads the runs over the four weeks. Each player has five, and one lead. */
async function addRuns({ db }: Store, runs: number): Promise<void> {
  const step = Math.floor(LENGTH_MS / runs);
  const rows = `with recursive numbers (n) as (
      select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${runs}),
    played as (select n, '${LOAD_CAMPAIGN.name}' as campaign, 'p' || (10000000 + n / 5) as player,
      ${START} + n * ${step} as moment from numbers)`;
  const statements = [
    `${rows} insert into starts (campaign, player, started_at) select campaign, player, moment from played`,
    `${rows} insert into runs (run_id, campaign, player, token_hash, issued_at, finished_at, day, week, score, ticks,
      reason, prizes, rewards, replay) select 'r' || (10000000 + n), campaign, player, '', moment, moment,
      '' || (moment / ${DAY_MS}), '', n % 1000, 0, 'time', '[]', '[]', '' from played`,
    `${rows} insert into leads (campaign, player, fields, fingerprint, created_at)
      select campaign, player, '{}', '', moment from played where n % 5 = 0`,
    ...COUNT_STORED_ROWS,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** Fills the database, and returns a function that times one overview. */
async function prepare(store: Store, runs: number): Promise<() => Promise<number>> {
  await addRuns(store, runs);
  const context = { campaign: parseCampaign(LOAD_CAMPAIGN), store, now: (): number => START + LENGTH_MS - 1 };
  const { finishes } = (await getOverview(context)).totals;
  if (finishes !== runs) throw new Error(`The overview counts ${finishes} runs of ${runs}.`);
  return () => timeAsyncMs(() => getOverview(context));
}

/** The sizes take turns, so that a busy moment of the machine slows both. */
async function compare(smallStore: Store, largeStore: Store): Promise<boolean> {
  const timeSmall = await prepare(smallStore, 100_000);
  const timeLarge = await prepare(largeStore, 1_000_000);
  const rounds: { small: number; large: number }[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS)
    rounds.push({ small: await timeSmall(), large: await timeLarge() });
  const medianOf = (size: 'small' | 'large'): number =>
    median(rounds.slice(WARM_UP_ROUNDS).map((round) => round[size]));
  const [small, large] = [medianOf('small'), medianOf('large')];
  console.log(`100,000 runs: ${small.toFixed(1)} ms. 1,000,000: ${large.toFixed(1)} ms.`);
  return atMost('the time for ten times as many', large / small, 2);
}

export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, (small) => withLoadFixture(dialect, (large) => compare(small.store, large.store)));
