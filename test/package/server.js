/** The campaign server, from the installed package. package.test.js calls this, so that it packs only once. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { before, describe, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { ticksToMs } from '../../src/core/math.js';
import { createRun } from '../../src/rules.js';
import { env, node, shell } from './install.js';

const CAMPAIGN = {
  name: 'crunch',
  game: 'snake-game',
  settings: { maxSeconds: 5 },
  rewards: [{ name: 'box' }],
};
const SERVE = 'serve campaign.json';
const IMPORT_CODES = 'import-codes campaign.json box codes.csv';

const command = (site, words) => shell(site, `npx --no -- arcade-elements ${words}`);
const evaluate = (site, code) => node(site, '--input-type=module', '--eval', code);

/** The packages, with their versions, that a failed attempt says to install. */
async function adviceOf(attempt) {
  const { message } = await attempt.then(
    () => assert.fail('It ran without its libraries.'),
    (error) => error,
  );
  return (/^ {2}npm install((?: \S+@[\d.]+)+)$/m.exec(message) ?? assert.fail(message))[1].trim().split(' ');
}
const namesIn = (advice) => advice.map((each) => each.replace(/@[\d.]+$/, ''));

function assertBringsOnlyLitAndThree(site) {
  const { packages } = JSON.parse(readFileSync(join(site, 'package-lock.json'), 'utf8'));
  const names = Object.keys(packages)
    .filter(Boolean)
    .map((path) => path.replace('node_modules/', ''));
  const partOfLit = /^(lit-|@lit|@types\/trusted-types$)/;
  assert.deepEqual(
    names.filter((name) => !partOfLit.test(name)),
    ['arcade-elements', 'lit', 'three'],
  );
}

/** The advice of `serve` is followed alone, so that it is shown to be enough. */
async function assertServes(t, site) {
  const follow = async (words) => {
    const advice = await adviceOf(command(site, words));
    await shell(site, `npm install ${advice.join(' ')} --prefer-offline --no-audit --no-fund`);
  };
  await follow(SERVE);
  const bin = 'node_modules/arcade-elements/lib/server/cli/bin.js';
  const server = spawn(process.execPath, [bin, ...SERVE.split(' '), '--port', '0'], {
    cwd: site,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const exited = once(server, 'exit');
  const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
  const [endpoint] = /http:\S+/.exec(line);
  const post = async (path, body) =>
    (await fetch(endpoint + path, { method: 'POST', body: JSON.stringify(body) })).json();

  const { runId, token, seed, settings } = await post('/runs', { player: 'ana' });
  const run = createRun('snake-game', { seed, settings });
  while (!run.step().some(({ name }) => name === 'GameOver'));
  // The server takes no result sooner than it could be played. The codes go in meanwhile.
  const played = wait(ticksToMs(run.replay().ticks));
  await follow(IMPORT_CODES);
  assert.match(await command(site, IMPORT_CODES), /Imported 1 code /);
  await played;

  assert.deepEqual(await post(`/runs/${runId}/result`, { token, replay: run.replay() }), {
    score: run.snapshot().score,
    prizes: [],
    rewards: ['box'],
    rank: 1,
  });
  assert.deepEqual(await post(`/runs/${runId}/claim`, { token }), {
    rewards: [{ name: 'box', code: '0001' }],
  });
  server.kill();
  if (process.platform !== 'win32') assert.deepEqual(await exited, [0, null]);
}

/** `consumers` give, by source, the folder where the package is installed. */
export function describeServer(consumers) {
  describe('the campaign server', () => {
    const sites = {};
    before(async () => {
      for (const [source, folder] of Object.entries(consumers)) {
        sites[source] = await folder;
        writeFileSync(join(sites[source], 'campaign.json'), JSON.stringify(CAMPAIGN));
        writeFileSync(join(sites[source], 'codes.csv'), 'Code\n0001\n');
      }
    });

    test('a plain install brings only lit and three', () =>
      Object.values(sites).forEach(assertBringsOnlyLitAndThree));

    test('without the libraries, help works and the rest name what to install', async () => {
      const site = sites.tarball;
      assert.match(await command(site, '--help'), /import-codes/);
      assert.match(await command(site, 'serve --help'), /--port/);
      const forHandler = ['hono', 'kysely', 'libsql', 'pino', 'piscina', 'zod'];
      assert.deepEqual(
        namesIn(await adviceOf(evaluate(site, "import 'arcade-elements/server'"))),
        forHandler,
      );
      assert.deepEqual(namesIn(await adviceOf(command(site, SERVE))), ['@hono/node-server', ...forHandler]);
    });

    describe('with what was named, it serves, imports codes and verifies a run', { concurrency: 2 }, () => {
      for (const source of Object.keys(consumers))
        test(`from ${source}`, (t) => assertServes(t, sites[source]));
    });

    test('the handler answers from the same database, and names a missing driver', async () => {
      const open = (options) =>
        evaluate(
          sites.tarball,
          `import { createCampaignServer } from 'arcade-elements/server';
          const server = await createCampaignServer('campaign.json', ${JSON.stringify(options)});
          console.log(await (await server.fetch(new Request('http://localhost/campaigns/crunch/leaderboard'))).text());
          await server.close();`,
        );
      assert.equal(JSON.parse((await open({ log: false })).stdout).entries.length, 1);
      assert.deepEqual(namesIn(await adviceOf(open({ databaseUrl: 'postgres://127.0.0.1:0/none' }))), ['pg']);
    });
  });
}
