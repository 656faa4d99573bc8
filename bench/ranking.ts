/** The ranking of all time at a million runs, against the same at a tenth of that. */
import assert from 'node:assert/strict';
import { LOAD_CAMPAIGN, type LoadFixture } from '../scripts/load/fixture.js';
import { range } from '../src/core/math.js';
import type { LeaderboardEntry } from '../src/protocol/messages.js';
import { ownEntry, topEntries } from '../src/server/store/rankings.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atMost, median, timeAsyncMs } from './measure.js';
import { bulkLoad, RUNS_PER_PLAYER } from './ranking-data.js';
import { withLoadFixture } from './server-fixture.js';

const RUNS = 1_000_000;
const ROUNDS = 301;
const MID_TABLE_PLAYERS = 50;

/** HTTP's fixed cost makes a ratio look better, so the queries alone must meet the same targets. */
const TARGETS = { 'top 10, request': 3, 'top 10, query': 3, 'own rank, request': 10, 'own rank, query': 10 };

type Read = keyof typeof TARGETS;
type Reads = Record<Read, (round: number) => Promise<unknown>>;

async function prepare({ store, start }: LoadFixture, runs: number): Promise<Reads> {
  await bulkLoad(store, runs);
  const server = await start();
  const players = runs / RUNS_PER_PLAYER;
  // Spread over the middle tenth, so that some are early among those they tie with and some are late.
  const ranks = range(MID_TABLE_PLAYERS).map((index) =>
    Math.round(players * (0.45 + index / MID_TABLE_PLAYERS / 10)),
  );
  const table = await store.db
    .selectFrom('bests')
    .select('player')
    .where('period', '=', 'all')
    .orderBy('score', 'desc')
    .orderBy('run')
    .execute();
  assert.equal(table.length, players);
  const sample = ranks.map((rank) => table[rank - 1]!.player);
  const playerOf = (round: number): string => sample[round % sample.length]!;
  const requestOwnRank = (round: number): Promise<{ own: LeaderboardEntry }> =>
    server.ask(`/leaderboard?player=${playerOf(round)}`);
  for (const [round, rank] of ranks.entries()) assert.equal((await requestOwnRank(round)).own.rank, rank);
  return {
    'top 10, request': () => server.ask('/leaderboard'),
    'top 10, query': () => topEntries(store.db, LOAD_CAMPAIGN.name, 'all', 10),
    'own rank, request': requestOwnRank,
    'own rank, query': (round) => ownEntry(store.db, LOAD_CAMPAIGN.name, 'all', playerOf(round)),
  };
}

/** The two sizes alternate, so that a busy machine slows both. */
async function compare(read: Read, small: Reads, large: Reads): Promise<boolean> {
  const smallTimes: number[] = [];
  const largeTimes: number[] = [];
  for (const round of range(ROUNDS)) {
    smallTimes.push(await timeAsyncMs(() => small[read](round)));
    largeTimes.push(await timeAsyncMs(() => large[read](round)));
  }
  const [smallMs, largeMs] = [median(smallTimes), median(largeTimes)];
  console.log(`${read}: ${smallMs.toFixed(2)} ms at ${RUNS / 10} runs, ${largeMs.toFixed(2)} ms at ${RUNS}`);
  return atMost('the ratio', largeMs / smallMs, TARGETS[read]);
}

export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, (smallFixture) =>
    withLoadFixture(dialect, async (largeFixture) => {
      const small = await prepare(smallFixture, RUNS / 10);
      const large = await prepare(largeFixture, RUNS);
      const results: boolean[] = [];
      for (const read of Object.keys(TARGETS) as Read[]) results.push(await compare(read, small, large));
      return results.every(Boolean);
    }),
  );
