/** Fills a database with a week's campaign in a few statements, as if its results had come one by one. */
import { sql } from 'kysely';
import { LOAD_CAMPAIGN } from '../scripts/load/fixture.js';
import type { Store } from '../src/server/store/database.js';

export const RUNS_PER_PLAYER = 5;

/** Tens from 0 to 4,900 and commonest in the middle, so that a mid-table player has many ties. */
const SCORE = '10 * (n * n % 1000003 % 251 + n * n % 999983 % 241)';
const PLAYER_NUMBER = `(n / ${RUNS_PER_PLAYER})`;

export async function bulkLoad({ db, dialect, write }: Store, runs: number): Promise<void> {
  const statements = [
    `with recursive numbers (n) as (select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${runs})
      insert into runs (run_id, campaign, player, token_hash, issued_at, finished_at, day, week, score, ticks,
        reason, prizes, rewards, replay)
      select 'run-' || n, '${LOAD_CAMPAIGN.name}', 'player-' || ${PLAYER_NUMBER}, '', n, n,
        '2027-03-0' || (1 + ${PLAYER_NUMBER} % 7), '2027-03-01', ${SCORE}, 1800, 'time', '[]', '[]', '{}'
      from numbers`,
    `insert into bests select campaign, 'all', player, score, id from (
      select campaign, player, score, id,
        row_number() over (partition by campaign, player order by score desc, id) as place from runs
    ) as placed where place = 1`,
    // Each player plays on one day, so their best of all time is that of their day and week too.
    ...['day', 'week'].map(
      (period) => `insert into bests
        select bests.campaign, '${period}:' || runs.${period}, bests.player, bests.score, run
        from bests join runs on runs.id = run where period = 'all'`,
    ),
    'insert into tallies select campaign, period, score, count(*) from bests group by campaign, period, score',
    "insert into players select campaign, player, player from bests where period = 'all'",
  ];
  await write(async (transaction) => {
    for (const statement of statements) await sql.raw(statement).execute(transaction);
  });
  // What each database would have done by itself, had the rows come over a week.
  await sql.raw(dialect === 'postgres' ? 'vacuum analyze' : 'pragma wal_checkpoint(truncate)').execute(db);
}
