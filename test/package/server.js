/** The campaign server, from the installed package. package.test.js calls this, so that it packs only once. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/paths.js';
import { ticksToMs } from '../../src/core/math.js';
import { createRun } from '../../src/rules.js';
import { command, failureOf, node, npmInstall, startCommand } from './install.js';

const CAMPAIGN = {
  name: 'crunch',
  game: 'snake-game',
  settings: { maxSeconds: 5 },
  rewards: [{ name: 'box' }],
};

/** Each is a major version behind the one that the server is built with. */
const HOST_LIBRARIES = ['hono@3.12.12', 'zod@3.22.4'];

const evaluate = (site, code) => node(site, '--input-type=module', '--eval', code);

const open = (site, options) =>
  evaluate(
    site,
    `import { createCampaignServer } from 'arcade-elements/server';
    await createCampaignServer('campaign.json', ${JSON.stringify(options)}).catch(({ message }) => console.log(message));`,
  );

async function assertServes(t, site) {
  const { address: endpoint, child: server, exited } = await startCommand(t, site, 'serve', 'campaign.json');
  const post = async (path, body) =>
    (await fetch(endpoint + path, { method: 'POST', body: JSON.stringify(body) })).json();

  const { runId, token, seed, settings } = await post('/runs', { player: 'ana' });
  const run = createRun('snake-game', { seed, settings });
  while (!run.step().some(({ name }) => name === 'GameOver'));
  // The server takes no result sooner than it could be played. The codes go in meanwhile.
  const played = wait(ticksToMs(run.replay().ticks));
  assert.match(await command(site, 'import-codes campaign.json box codes.csv'), /Imported 1 code /);
  await played;

  assert.deepEqual(await post(`/runs/${runId}/result`, { token, replay: run.replay() }), {
    score: run.snapshot().score,
    prizes: [],
    rewards: ['box'],
    unavailable: [],
    rank: 1,
  });
  assert.deepEqual(await post(`/runs/${runId}/claim`, { token }), {
    rewards: [{ name: 'box', code: '0001' }],
  });
  server.kill();
  if (process.platform !== 'win32') assert.deepEqual(await exited, [0, null]);
}

/** `install` gives the folder where the package is installed, with nothing added. */
export function describeServer(install) {
  describe('the campaign server', () => {
    let site;
    before(async () => {
      site = await install;
      writeFileSync(join(site, 'campaign.json'), JSON.stringify(CAMPAIGN));
      writeFileSync(join(site, 'codes.csv'), 'Code\n0001\n');
    });

    test('the documented lines print its own help', async () => {
      assert.match(await command(site, 'help'), /^Usage: arcade-elements[^]*import-codes[^]*studio/);
      assert.match(await command(site, 'serve --help'), /^Usage: arcade-elements serve[^]*--port/);
    });

    test('without libsql, SQLite gives one line that says what to install', async () => {
      const advice = /^.*npm install libsql.*\n$/;
      assert.match(await failureOf(command(site, 'serve campaign.json')), advice);
      assert.match((await open(site, {})).stdout, advice);
    });

    test('PostgreSQL needs nothing added', async (t) => {
      let greeting = '';
      const database = createServer((socket) =>
        socket.once('data', (data) => {
          greeting = data.toString();
          socket.end();
        }),
      );
      t.after(() => database.close());
      await once(database.listen(0, '127.0.0.1'), 'listening');
      const databaseUrl = `postgres://ana@127.0.0.1:${database.address().port}/promo`;
      assert.match((await open(site, { databaseUrl })).stdout, /cannot be opened/);
      assert.match(greeting, /user\0ana\0database\0promo/);
    });

    test("it shares no settings with a host's Zod 4", async () => {
      const { stdout } = await evaluate(
        site,
        `import { z } from '${pathToFileURL(fromRoot('node_modules/zod/index.js'))}';
        z.config(z.locales.fr());
        z.config({ customError: ({ expected }) => (expected === 'string' ? undefined : 'From the host') });
        const { createCampaignServer } = await import('arcade-elements/server');
        const campaign = { ...${JSON.stringify(CAMPAIGN)}, origins: 1, blockedWords: [1] };
        const ours = await createCampaignServer(campaign).catch(({ message }) => message);
        console.log(JSON.stringify({ ours, hosts: z.string().safeParse(1).error.issues[0].message }));`,
      );
      const { ours, hosts } = JSON.parse(stdout);
      assert.match(hosts, /^Entrée invalide/);
      assert.match(ours, /origins/);
      assert.doesNotMatch(ours, /Entrée|From the host/);
    });

    describe("with libsql, beside a host's older Hono and Zod", () => {
      before(() => npmInstall(site, 'libsql', ...HOST_LIBRARIES));

      test('it serves, imports codes and verifies a run', (t) => assertServes(t, site));

      test("the handler answers from the same database, inside the host's app", async () => {
        const { stdout } = await evaluate(
          site,
          `import { createCampaignServer } from 'arcade-elements/server';
          import { Hono } from 'hono';
          const server = await createCampaignServer('campaign.json', { log: false });
          const app = new Hono().all('/campaigns/*', (context) => server.fetch(context.req.raw));
          console.log(await (await app.request('/campaigns/crunch/leaderboard')).text());
          await server.close();`,
        );
        assert.equal(JSON.parse(stdout).entries.length, 1);
      });
    });
  });
}
