/** Reads the rankings that bests.ts keeps. `period` is a key made by `periodKey`. */
import { sql } from 'kysely';
import type { LeaderboardEntry } from '../../protocol/messages.js';
import type { Db } from './schema.js';

const nickname = sql<string | null>`(
  select nickname from players where players.campaign = bests.campaign and players.player = bests.player
)`.as('nickname');

const ofThisRanking = (table: string): ReturnType<typeof sql> =>
  sql`${sql.id(table)}.campaign = bests.campaign and ${sql.id(table)}.period = bests.period`;

/** Those with a higher score come from the tallies; only those who tie are counted one by one. */
const rank = sql<number>`1
  + (select coalesce(sum(tallies.players), 0) from tallies where ${ofThisRanking('tallies')} and tallies.score > bests.score)
  + (select count(*) from bests as tied where ${ofThisRanking('tied')} and tied.score = bests.score and tied.run < bests.run)
`.as('rank');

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
    .select([rank, nickname, 'score'])
    .where('campaign', '=', campaign)
    .where('player', '=', player)
    .where('period', '=', period)
    .executeTakeFirst();
  return entry ?? null;
}
