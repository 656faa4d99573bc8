/** Results a second through one server, beside the release's. Each is read, played again, ranked and committed to the disk. */
import assert from 'node:assert/strict';
import { inParallel, sendResult, type LoadFixture } from '../scripts/load/fixture.js';
import { fromRoot } from '../scripts/paths.js';
import { range } from '../src/core/math.js';
import type { ResultResponse } from '../src/protocol/messages.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atLeast, median, timeAsyncMs } from './measure.js';
import { withLoadFixture } from './server-fixture.js';
import { buildRelease } from './server-release.js';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const RESULTS_PER_ROUND = 2500;
const CONCURRENCY = 16;
const TARGET = 2;

/** Starts the server, and returns a function that gives one round's results a second. Tickets are not timed. */
async function startRounds({ start, play }: LoadFixture): Promise<() => Promise<number>> {
  const server = await start();
  let players = 0;
  return async () => {
    const runs = await play(
      server,
      range(RESULTS_PER_ROUND).map(() => `player-${players++}`),
    );
    const ms = await timeAsyncMs(() =>
      inParallel(CONCURRENCY, runs, async (played) => {
        assert.equal(((await sendResult(server, played)) as ResultResponse).score, played.score);
      }),
    );
    return Math.round((1000 * RESULTS_PER_ROUND) / ms);
  };
}

async function compare(release: LoadFixture, today: LoadFixture): Promise<boolean> {
  const sides = [
    { name: 'The release', round: await startRounds(release), rates: [] as number[] },
    { name: 'This build', round: await startRounds(today), rates: [] as number[] },
  ] as const;
  // One round warms each up. Then they take turns to go first.
  for (const { round } of sides) await round();
  for (const index of range(ROUNDS))
    for (const { round, rates } of index % 2 ? [...sides].reverse() : sides) rates.push(await round());
  for (const { name, rates } of sides)
    console.log(`${name}: ${median(rates)} results a second, the median of ${rates.join(', ')}`);
  return atLeast("results a second ÷ the release's", median(sides[1].rates) / median(sides[0].rates), TARGET);
}

export function run(dialect: DialectName): Promise<boolean> {
  const withBuild = (bin: string, action: (fixture: LoadFixture) => Promise<boolean>): Promise<boolean> =>
    withLoadFixture(dialect, action, {}, bin);
  return withBuild(buildRelease(), (release) =>
    withBuild(fromRoot('lib/server/cli/bin.js'), (today) => compare(release, today)),
  );
}
