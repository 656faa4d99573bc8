/** A campaign server with a clock moved by hand, on SQLite or, with TEST_DATABASE_URL, on PostgreSQL. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import pg from 'pg';
// The built server, since from source each test's worker would first have to start a TypeScript loader.
import { createCampaignServer } from '../../lib/server/index.js';
import { openStore } from '../../lib/server/store/database.js';
import { ticksToMs } from '../../src/core/math.js';
import { simulate } from '../../src/core/simulate.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun } from '../../src/rules.js';

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;
export const ORIGIN = 'https://brand.example';
export const HOUR_MS = 3_600_000;

export const CAMPAIGN = {
  name: 'crunch',
  game: 'snake-game',
  settings: { maxSeconds: 20, snakeBaseSpeed: 6 },
  origins: [ORIGIN],
  timeZone: 'Europe/Madrid',
  rewards: [{ name: 'thanks' }],
};

export async function runAdminSql(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A folder and an empty database, removed after the test. What goes into `closers` is closed first. */
export async function createSandbox(t) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-server-'));
  const databaseName = `arcade_${randomBytes(8).toString('hex')}`;
  if (POSTGRES_URL) await runAdminSql(`create database ${databaseName}`);
  const databaseUrl = POSTGRES_URL
    ? Object.assign(new URL(POSTGRES_URL), { pathname: databaseName }).href
    : '';
  const closers = [];
  t.after(async () => {
    for (const close of closers.reverse()) await close();
    if (POSTGRES_URL) await runAdminSql(`drop database ${databaseName} with (force)`);
    rmSync(folder, { recursive: true });
  });
  return { folder, database: join(folder, 'test.sqlite'), databaseName, databaseUrl, closers };
}

/** A bot's whole run with the ticket's seed and settings. */
export function playWithBot(game, { seed, settings }) {
  const run = createRun(game, { seed, settings });
  simulate(run, catalogue.find(({ rules }) => rules.tag === game).bot, 'expert');
  return { replay: run.replay(), score: run.snapshot().score };
}

/** Waits for something that another process or a timer does. */
export async function eventually(isDone) {
  for (const giveUpAt = Date.now() + 30_000; !(await isDone()); await wait(50))
    assert.ok(Date.now() < giveUpAt, `It never happened: ${isDone}`);
}

export function assertRefused({ status, body }, expectedStatus, error) {
  assert.deepEqual([status, body?.error], [expectedStatus, error], JSON.stringify(body));
  assert.deepEqual(Object.keys(body), ['error', 'message']);
  assert.match(body.message, /\w.*\.$/);
}

/** Give another server's `sandbox` and `clock` to start a second copy, or to restart. */
export async function startCampaign(
  t,
  changes = {},
  { sandbox, clock = { time: Date.parse('2027-03-03T12:00Z') }, adminPassword = '' } = {},
) {
  sandbox ??= await createSandbox(t);
  const campaign = {
    ...CAMPAIGN,
    database: sandbox.database,
    ...changes,
    limits: { workers: 1, ...changes.limits },
  };
  const file = join(sandbox.folder, `${campaign.name}.json`);
  writeFileSync(file, JSON.stringify(campaign));
  const logs = [];
  const { databaseUrl } = sandbox;
  const server = await createCampaignServer(file, {
    databaseUrl,
    adminPassword,
    now: () => clock.time,
    log: { write: (line) => logs.push(line) },
  });
  const store = await openStore(campaign, { databaseUrl });
  sandbox.closers.push(server.close, store.close);

  async function send(path, { address, ...init } = {}) {
    const response = await server.fetch(new Request(`http://localhost${path}`, init), { address });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }
  const base = `/campaigns/${campaign.name}`;
  const post = (path, body, init) =>
    send(base + path, { method: 'POST', body: JSON.stringify(body), ...init });
  const ticket = async (player = 'ann') => (await post('/runs', { player })).body;
  const result = ({ runId, token }, replay) => post(`/runs/${runId}/result`, { token, replay });

  /** Takes a ticket, plays it and lets its time pass, but sends nothing. A `seed` pins the outcome. */
  async function play(player, seed) {
    const issued = await ticket(player);
    if (seed) {
      issued.seed = seed;
      await store.db.updateTable('tickets').set({ seed }).where('run_id', '=', issued.runId).execute();
    }
    const played = playWithBot(campaign.game, issued);
    clock.time += ticksToMs(played.replay.ticks);
    return { ...issued, ...played };
  }

  return {
    ...{ sandbox, clock, file, logs, server, store, send, post, ticket, result, play },
    /** For the domain's functions, as a command calls them. */
    context: { campaign, store, now: () => clock.time },
    claim: ({ runId, token }, more) => post(`/runs/${runId}/claim`, { token, ...more }),
    leaderboard: async (query = '') => (await send(`${base}/leaderboard?${query}`)).body,
    rows: (table) => store.db.selectFrom(table).selectAll().execute(),
    addCodes: (reward, codes) =>
      store.db
        .insertInto('codes')
        .values(codes.map((code) => ({ campaign: campaign.name, reward, code })))
        .execute(),
    async finish(player, seed) {
      const run = await play(player, seed);
      const { status, body } = await result(run, run.replay);
      assert.equal(status, 200, JSON.stringify(body));
      return { ...run, answer: body };
    },
  };
}
