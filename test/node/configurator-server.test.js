import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  campaignFileOf,
  GAMES,
  newWork,
  questionOf,
  setCampaign,
  setSetting,
  TAGS,
  valuesOf,
} from '../../src/configurator/model/index.js';
import { mapValues } from '../../src/core/settings.js';
import { setupOf } from '../../src/odds/play.js';
import { parseCampaign } from '../../src/server/domain/campaign-file.js';
import { BIN } from '../support/command.js';
import { anyWork, hostileWork } from '../support/works.js';

const ORIGIN = 'https://brand.example';

async function serve(t, text) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-configurator-'));
  const file = join(folder, 'campaign.json');
  writeFileSync(file, text);
  const env = { ...process.env };
  delete env.DATABASE_URL;
  const args = [BIN, 'serve', file, '--port', '0'];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  t.after(async () => {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  });
  for await (const line of createInterface(server.stdout))
    if (line.startsWith('Serving ')) return line.split(' ')[1];
  assert.fail('The server did not start.');
}

for (const game of TAGS) {
  test(`${game}: serve starts on campaign.json, and a ticket has the settings`, async (t) => {
    const { work } = setCampaign(setSetting(hostileWork(game), 'scoreIncrement', 7).work, {
      server: { origins: [`${ORIGIN}/promotion`], timeZone: 'Europe/Madrid' },
    });
    // A prize with no codes in stock is switched off in tickets.
    work.campaign.rewards[0].settings.for = 'prize-two';
    const { text, notes } = campaignFileOf(work);
    assert.deepEqual(notes, []);
    const response = await fetch(`${await serve(t, text)}/runs`, {
      method: 'POST',
      headers: { origin: ORIGIN, 'content-type': 'application/json' },
      body: JSON.stringify({ player: 'one' }),
    });
    assert.equal(response.status, 201);
    const values = valuesOf(work);
    assert.deepEqual(
      (await response.json()).settings,
      mapValues(GAMES[game].rules.settings, (_, name) => values[name]),
    );
  });

  test(`${game}: the server accepts the campaign.json of any work`, () =>
    fc.assert(
      fc.property(anyWork(game), (work) =>
        assert.equal(parseCampaign(JSON.parse(campaignFileOf(work).text)).game, game),
      ),
      { seed: 9, numRuns: 60 },
    ));
}

test("a run on the server lasts as long as on the page, up to the server's limit", () => {
  const seconds = (work) => parseCampaign(JSON.parse(campaignFileOf(work).text)).settings.maxSeconds;
  assert.equal(seconds(newWork('candy-pop')), 300);
  const { work } = setSetting(newWork(), 'maxSeconds', 900);
  assert.equal(seconds(work), 600);
  assert.match(campaignFileOf(work).notes[0], /at most 600/);
});

test('with a server, the odds play the settings that the server would issue', () => {
  const inCampaign = (work, settings, on = true) => setCampaign(work, { on, settings }).work;
  const played = (work) => setupOf(questionOf(work)).settings;
  const served = { endpoint: '/campaigns/crunch' };
  for (const game of TAGS) {
    for (const seconds of [undefined, 30, 900]) {
      const work = inCampaign(setSetting(newWork(game), 'maxSeconds', seconds).work, served);
      assert.deepEqual(played(work), parseCampaign(JSON.parse(campaignFileOf(work).text)).settings);
    }
  }
  const { work } = setSetting(newWork(), 'maxSeconds', 900);
  assert.deepEqual(
    [inCampaign(work, served), inCampaign(work, {}), inCampaign(work, served, false)].map(
      (each) => played(each).maxSeconds,
    ),
    [600, 900, 900],
  );
});
