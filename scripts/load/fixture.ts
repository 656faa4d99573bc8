/** A load-test fixture: real servers on one database, and finished runs for many players. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range, ticksToMs } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { bot } from '../../src/games/snake-game/rules/bot.js';
import { createRun, type Replay } from '../../src/rules.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { openStore, type Store } from '../../src/server/store/database.js';
import type { RunResponse } from '../../src/protocol/messages.js';
import { startServerProcess, type ServerProcess } from './server-process.js';

const SEEDS = 20;
const CODES_PER_INSERT = 1000;

/** All players share one IP address, so the rate limits are raised. */
export const LOAD_CAMPAIGN = {
  name: 'load',
  game: 'snake-game',
  settings: { maxSeconds: 30 },
  rewards: [{ name: 'thanks' }],
  limits: { workers: 1, requestsPerMinute: 1e9, playerRequestsPerMinute: 1e9 },
};

export interface PlayedRun {
  player: string;
  runId: string;
  token: string;
  replay: Replay;
  score: number;
}

export interface LoadFixture {
  file: string;
  store: Store;
  /** Starts another server on the same database. */
  start(nodeFlags?: string[]): Promise<ServerProcess>;
  addCodes(codes: string[]): Promise<void>;
  /** A played run for each player, with a real ticket whose result the server will now accept. */
  play(server: ServerProcess, players: string[]): Promise<PlayedRun[]>;
  close(): Promise<void>;
}

/** Maps `items` with limited concurrency, and keeps their order. */
export async function inParallel<Item, Result>(
  concurrency: number,
  items: Item[],
  action: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  await Promise.all(
    range(concurrency).map(async () => {
      for (const [index, item] of waiting) results[index] = await action(item, index);
    }),
  );
  return results;
}

/** A campaign file in `folder`, and its database: SQLite where `databaseUrl` is empty. */
export async function createLoadFixture(
  { folder, databaseUrl, bin }: { folder: string; databaseUrl: string; bin?: string },
  moreKeys: object = {},
): Promise<LoadFixture> {
  const file = join(folder, 'campaign.json');
  const json = { ...LOAD_CAMPAIGN, ...moreKeys };
  writeFileSync(file, JSON.stringify(json));
  const campaign = parseCampaign(json, file);
  // An older server refuses tables that a newer one made, so they come from the same build as the command.
  const database = bin
    ? await import(new URL('../store/database.js', pathToFileURL(bin)).href)
    : { openStore };
  const store: Store = await database.openStore(campaign, { databaseUrl });
  const servers: ServerProcess[] = [];
  const recordings = range(SEEDS).map((seed) => {
    const run = createRun('snake-game', { seed, settings: campaign.settings });
    simulate(run, bot, 'expert');
    return { replay: run.replay(), score: run.snapshot().score };
  });

  return {
    file,
    store,
    async start(nodeFlags): Promise<ServerProcess> {
      const server = await startServerProcess(file, databaseUrl, { nodeFlags, bin });
      servers.push(server);
      return server;
    },
    async addCodes(codes): Promise<void> {
      const rows = codes.map((code) => ({ campaign: campaign.name, reward: 'thanks', code }));
      while (rows.length)
        await store.db.insertInto('codes').values(rows.splice(0, CODES_PER_INSERT)).execute();
    },
    async play(server, players): Promise<PlayedRun[]> {
      const runs = await inParallel(16, players, async (player, index) => {
        const { runId, token, settings } = await server.ask<RunResponse>('/runs', { player });
        const { replay, score } = recordings[index % SEEDS]!;
        return { player, runId, token, replay: { ...replay, settings }, score };
      });
      // Each ticket is given a recording's seed, and made as old as that recording is long.
      for (const { replay } of recordings.slice(0, runs.length)) {
        const runIds = runs.filter((run) => run.replay.seed === replay.seed).map(({ runId }) => runId);
        await store.db
          .updateTable('tickets')
          .set({ seed: replay.seed, issued_at: Date.now() - Math.ceil(ticksToMs(replay.ticks)) })
          .where('run_id', 'in', runIds)
          .execute();
      }
      return runs;
    },
    async close(): Promise<void> {
      await Promise.all(servers.map((server) => server.kill()));
      await store.close();
    },
  };
}

export const sendResult = (server: ServerProcess, { runId, token, replay }: PlayedRun): Promise<unknown> =>
  server.ask(`/runs/${runId}/result`, { token, replay });
