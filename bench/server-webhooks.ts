/** How long a player waits for a result's answer, with no webhook and with receivers that answer, fail and hang. */
import { randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { sendResult } from '../scripts/load/fixture.js';
import { listen } from '../scripts/serve.js';
import { range } from '../src/core/math.js';
import { createRandom } from '../src/core/random.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atMost, median, timeAsyncMs } from './measure.js';
import { withLoadFixture } from './server-fixture.js';

const RESULTS = 300;
/** The target is "no slower", with a tenth allowed for noise. */
const NOISE = 1.1;

const RECEIVERS: Record<string, RequestListener | undefined> = {
  'no webhook': undefined,
  answers: (_, response) => response.end(),
  fails: (_, response) => response.writeHead(500).end(),
  hangs: () => {},
};

/** Times the result of one player. */
type Timer = (index: number) => Promise<number>;

/** Keeps a server open for each receiver, so that they can take turns. */
async function withTimers<Result>(
  dialect: DialectName,
  receivers: (RequestListener | undefined)[],
  action: (timers: Timer[]) => Promise<Result>,
): Promise<Result> {
  if (!receivers.length) return action([]);
  const [receiver, ...others] = receivers;
  const site = receiver && (await listen(receiver));
  const keys = site && { webhooks: [{ url: site.origin, secretEnv: 'HOOK_SECRET' }] };
  return withLoadFixture(
    dialect,
    async ({ start, play }) => {
      const server = await start();
      const runs = await play(
        server,
        range(RESULTS).map((index) => `player-${index}`),
      );
      const timer: Timer = (index) => timeAsyncMs(() => sendResult(server, runs[index]!));
      return withTimers(dialect, others, (timers) => action([timer, ...timers]));
    },
    keys,
  ).finally(site?.close);
}

export function run(dialect: DialectName): Promise<boolean> {
  // Each server, folder and database has a listener that cleans up after it.
  process.setMaxListeners(20);
  process.env.HOOK_SECRET = `whsec_${randomBytes(32).toString('base64')}`;
  return withTimers(dialect, Object.values(RECEIVERS), async (timers) => {
    const times = timers.map((): number[] => []);
    // A server delivers during the next one's turn, so a fixed order would always charge that to the same one.
    const random = createRandom('turns');
    for (const index of range(RESULTS))
      for (const [which, timer] of random.shuffle([...timers.entries()]))
        times[which]!.push(await timer(index));
    const medians = times.map(median);
    console.log(
      Object.keys(RECEIVERS)
        .map((name, which) => `${name}: ${medians[which]!.toFixed(1)} ms`)
        .join('\n'),
    );
    const [, answers, fails, hangs] = medians;
    return atMost('A bad receiver against a good one', Math.max(fails!, hangs!) / answers!, NOISE);
  });
}
