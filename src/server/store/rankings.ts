/** Reads the rankings that bests.ts keeps. `period` is a key made by `periodKey`. */
import { sql } from 'kysely';
import type { LeaderboardEntry } from '../../protocol/messages.js';
import { isAmong, selectRows } from './lists.js';
import type { BestTable, Db } from './schema.js';

const nickname = sql<string | null>`(
  select nickname from players where players.campaign = bests.campaign and players.player = bests.player
)`.as('nickname');

const ofThisRanking = (table: string): ReturnType<typeof sql> =>
  sql`${sql.id(table)}.campaign = bests.campaign and ${sql.id(table)}.period = bests.period`;

/**
 * The tallies say how many have this score or more. Only those who tied later are counted one by one, and for a new
 * best there are none.
 */
const rank = sql<number>`
  (select sum(tallies.players) from tallies where ${ofThisRanking('tallies')} and tallies.score >= bests.score)
  - (select count(*) from bests as tied where ${ofThisRanking('tied')} and tied.score = bests.score and tied.run > bests.run)
`;

export async function topEntries(
  db: Db,
  campaign: string,
  period: string,
  limit: number,
): Promise<LeaderboardEntry[]> {
  const rows = await db
    .selectFrom('bests')
    .select([nickname, 'score'])
    .where('campaign', '=', campaign)
    .where('period', '=', period)
    .orderBy('score', 'desc')
    .orderBy('run')
    .limit(limit)
    .execute();
  return rows.map((row, index) => ({ rank: index + 1, ...row }));
}

export async function ownEntry(
  db: Db,
  campaign: string,
  period: string,
  player: string,
): Promise<LeaderboardEntry | null> {
  const entry = await db
    .selectFrom('bests')
    .select([rank.as('rank'), nickname, 'score'])
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('period', '=', period)
    .executeTakeFirst();
  return entry ?? null;
}

/**
 * Stores with each run the rank of its player's entry in `bests`, as it is now, and returns those by the run's `id`.
 * The entries are handed in, since PostgreSQL reads a whole ranking to find each until it has statistics.
 */
export async function saveRanks(
  transaction: Db,
  runs: { id: number }[],
  bests: BestTable[],
): Promise<Map<number, number>> {
  if (!runs.length) return new Map();
  const ids = runs.map(({ id }) => id);
  const { rows } = await sql<{ id: number; rank: number }>`
    with entries as materialized (${selectRows(transaction, 'bests', bests)})
    update runs set rank = (select ${rank} from entries as bests where bests.player = runs.player)
    where ${isAmong(transaction, 'id', ids)} returning id, rank`.execute(transaction);
  return new Map(rows.map((row) => [row.id, row.rank]));
}
