/** Results a second through one server: each is read, played again, ranked and committed to the disk. */
import { inParallel, sendResult } from '../scripts/load/fixture.js';
import { range } from '../src/core/math.js';
import type { DialectName } from '../src/server/store/schema.js';
import { median, timeAsyncMs } from './measure.js';
import { withLoadFixture } from './server-fixture.js';

const ROUNDS = 5;
const RESULTS_PER_ROUND = 500;
const CONCURRENCY = 16;

/** There is no target. It fails only if a result is refused. */
export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, async ({ start, play }) => {
    const server = await start();
    const rates: number[] = [];
    for (const round of range(ROUNDS)) {
      const runs = await play(
        server,
        range(RESULTS_PER_ROUND).map((index) => `player-${round}-${index}`),
      );
      const ms = await timeAsyncMs(() =>
        inParallel(CONCURRENCY, runs, (played) => sendResult(server, played)),
      );
      rates.push(Math.round((1000 * RESULTS_PER_ROUND) / ms));
    }
    console.log(`${median(rates)} results a second, the median of ${rates.join(', ')}`);
    return true;
  });
