import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import fc from 'fast-check';
import { SignJWT } from 'jose';
import {
  campaignFileOf,
  GAMES,
  newProject,
  oddsInputOf,
  secretsOf,
  setCampaign,
  setSetting,
  TAGS,
  valuesOf,
} from '../../../src/configurator/model/index.js';
import { mapValues } from '../../../src/core/settings.js';
import { setupOf } from '../../../src/odds/play.js';
import { parseCampaign } from '../../../src/server/domain/campaign-file.js';
import { BIN } from '../../support/command.js';
import { anyProject, hostileProject } from '../../support/projects.js';

const ORIGIN = 'https://brand.example';

async function serve(t, text, secrets) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-configurator-'));
  const file = join(folder, 'campaign.json');
  writeFileSync(file, text);
  const env = { ...process.env, ...secrets };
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
    const { project } = setCampaign(setSetting(hostileProject(game), 'scoreIncrement', 7).project, {
      server: { origins: [`${ORIGIN}/promotion`], timeZone: 'Europe/Madrid' },
    });
    // A prize with no codes in stock is switched off in tickets.
    project.campaign.rewards[0].settings.for = 'prize-two';
    const { text, notes } = campaignFileOf(project);
    assert.deepEqual(notes, []);
    const response = await fetch(`${await serve(t, text)}/runs`, {
      method: 'POST',
      headers: { origin: ORIGIN, 'content-type': 'application/json' },
      body: JSON.stringify({ player: 'one' }),
    });
    assert.equal(response.status, 201);
    const values = valuesOf(project);
    assert.deepEqual(
      (await response.json()).settings,
      mapValues(GAMES[game].rules.settings, (_, name) => values[name]),
    );
  });

  test(`${game}: the server accepts the campaign.json of any project`, () =>
    fc.assert(
      fc.property(anyProject(game), (project) =>
        assert.equal(parseCampaign(JSON.parse(campaignFileOf(project).text)).game, game),
      ),
      { seed: 9, numRuns: 60 },
    ));
}

test('with the variables that the page lists, a member signs in and a webhook is signed', async (t) => {
  const receiver = createServer().listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  t.after(() => receiver.close().closeAllConnections());
  const host = `127.0.0.1:${receiver.address().port}`;
  const { project } = setCampaign(newProject(), {
    on: true,
    settings: { name: '2027-autumn', endpoint: `http://${host}/campaigns/2027-autumn` },
    form: { fields: [{ name: 'email', label: 'Email', type: 'email', required: true }] },
    server: { origins: [ORIGIN] },
    promotion: { members: 'required', emailFrom: 'promo@brand.example' },
    webhooks: [{ url: `http://${host}/hook`, events: ['lead.created'] }],
  });
  const [member, smtp, hook] = secretsOf(project).map(({ variable }) => variable);
  const key = Buffer.from('k'.repeat(32));
  const endpoint = await serve(t, campaignFileOf(project).text, {
    [member]: String(key),
    // With no reward, no mail is sent.
    [smtp]: `smtp://${host}`,
    [hook]: `whsec_${key.toString('base64')}`,
  });
  const token = await new SignJWT({ sub: 'one' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(key);
  const delivery = once(receiver, 'request');
  const response = await fetch(`${endpoint}/leads`, {
    method: 'POST',
    headers: { origin: ORIGIN, 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ player: 'one', lead: { email: 'one@brand.example' } }),
  });
  assert.ok(response.ok, await response.text());
  const [request, answer] = await delivery;
  const { headers } = request;
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${Buffer.concat(await request.toArray())}`;
  answer.end();
  assert.equal(
    headers['webhook-signature'],
    `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
  );
});

test("a run on the server lasts as long as on the page, up to the server's limit", () => {
  const seconds = (project) => parseCampaign(JSON.parse(campaignFileOf(project).text)).settings.maxSeconds;
  assert.equal(seconds(newProject('candy-pop')), 300);
  const { project } = setSetting(newProject(), 'maxSeconds', 900);
  assert.equal(seconds(project), 600);
  assert.match(campaignFileOf(project).notes[0], /at most 600/);
});

test('with a server, the odds play the settings that the server would issue', () => {
  const inCampaign = (project, settings, on = true) => setCampaign(project, { on, settings }).project;
  const played = (project) => setupOf(oddsInputOf(project)).settings;
  const served = { endpoint: '/campaigns/crunch' };
  for (const game of TAGS) {
    for (const seconds of [undefined, 30, 900]) {
      const project = inCampaign(setSetting(newProject(game), 'maxSeconds', seconds).project, served);
      assert.deepEqual(played(project), parseCampaign(JSON.parse(campaignFileOf(project).text)).settings);
    }
  }
  const { project } = setSetting(newProject(), 'maxSeconds', 900);
  assert.deepEqual(
    [inCampaign(project, served), inCampaign(project, {}), inCampaign(project, served, false)].map(
      (each) => played(each).maxSeconds,
    ),
    [600, 900, 900],
  );
});
