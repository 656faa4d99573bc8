/** The server's resident memory, workers and native libraries included, while new players keep coming. */
import { execFileSync } from 'node:child_process';
import { inParallel, sendResult, type PlayedRun } from '../scripts/load/fixture.js';
import type { ServerProcess } from '../scripts/load/server-process.js';
import { range } from '../src/core/math.js';
import type { DialectName } from '../src/server/store/schema.js';
import { atMost, median } from './measure.js';
import { withLoadFixture } from './server-fixture.js';

const PHASES = 5;
const ROUNDS_PER_PHASE = 6;
const PLAYERS_PER_ROUND = 100;
const CONCURRENCY = 16;

/** Left alone, V8 lets garbage pile up and enlarges its heap in steps, which a short run cannot tell from a leak. */
const COLLECT_ON_SIGNAL = ['--expose-gc', '--import', 'data:text/javascript,process.on("SIGUSR2",()=>gc())'];

const residentMb = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

async function finishCampaign(server: ServerProcess, played: PlayedRun): Promise<void> {
  const { player, runId, token } = played;
  await sendResult(server, played);
  await server.ask('/leads', { player, lead: { email: `${player}@example.com` } });
  await server.ask(`/runs/${runId}/claim`, { token, nickname: player });
  await server.ask(`/leaderboard?player=${player}`);
}

export const run = (dialect: DialectName): Promise<boolean> =>
  withLoadFixture(dialect, async ({ start, play, addCodes }) => {
    const server = await start(COLLECT_ON_SIGNAL);
    const samples: number[] = [];
    for (const round of range(PHASES * ROUNDS_PER_PHASE)) {
      const players = range(PLAYERS_PER_ROUND).map((index) => `player-${round}-${index}`);
      await addCodes(players);
      await inParallel(CONCURRENCY, await play(server, players), (played) => finishCampaign(server, played));
      process.kill(server.pid, 'SIGUSR2');
      await server.ask('/leaderboard');
      samples.push(residentMb(server.pid));
    }
    const phases = range(PHASES).map((phase) =>
      median(samples.slice(phase * ROUNDS_PER_PHASE, (phase + 1) * ROUNDS_PER_PHASE)),
    );
    console.log(
      `MB through each ${ROUNDS_PER_PHASE * PLAYERS_PER_ROUND} players: ${phases.map(Math.round).join(', ')}`,
    );
    return atMost('the last phase against the middle one', phases.at(-1)! / phases[PHASES >> 1]!, 1.05);
  });
