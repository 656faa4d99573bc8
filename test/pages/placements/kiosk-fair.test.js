/** A day at a fair, with the real server and a connection that fails in several ways. */
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { eventually, startCampaign } from '../../server/support.js';
import { serve } from '../../support/pages.js';
import { CODE, NICKNAME, START } from '../campaign/support.js';
import { DIALOG, DONE, form, INVITE, NOTICE, openKiosk, STAFF } from './kiosk-support.js';

const CONTENT = `${form()}<game-reward name="thanks" code="STAND10">10% off</game-reward><game-leaderboard period="day"></game-leaderboard>`;

/**
 * `start`, `result` and `form` are the connection at those moments, where it changes. With `lost` the server takes the
 * lead and its answer goes missing, and with `stalled` that answer never comes. `leaves` is Done by default.
 */
const VISITORS = [
  { nickname: 'Comet' },
  { leaves: 'idle' },
  { leaves: 'reload' },
  { start: 'down' },
  { leaves: 'reload' },
  { leaves: 'idle' },
  { start: 'up' },
  { result: 'down' },
  { start: 'up', form: 'down', leaves: 'reload' },
  { start: 'up', form: 'lost' },
  { start: 'up', form: 'stalled', leaves: 'reload while sending' },
  { start: 'up', form: 'stalled', leaves: 'while sending' },
  { start: 'up', result: 'stopped' },
  { leaves: 'back' },
  { start: 'restarted' },
  { form: 'restarted' },
  { form: 'lost', leaves: 'reload' },
  { start: 'down', form: 'up' },
  { leaves: 'back' },
  { start: 'down' },
];

test('twenty visitors: each lead arrives once, and nobody sees anything of another', async (t) => {
  let server;
  let connection = 'up';
  let leadsTaken = 0;
  let resultsTaken = 0;
  const origin = await serve(t, async (request, response) => {
    const { url, method, headers } = request;
    const state = connection;
    if (state === 'down' || state === 'stopped') return request.socket.destroy();
    const body = method === 'POST' ? await text(request) : undefined;
    const answer = await server.server.fetch(new Request(origin + url, { method, headers, body }));
    const isLead = body && url.endsWith('/leads');
    if (isLead) leadsTaken++;
    if (body && url.endsWith('/result')) resultsTaken++;
    if (isLead && state === 'lost') request.socket.destroy();
    else if (!isLead || state !== 'stalled')
      response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  const host = await openKiosk(t, `endpoint="${origin}/campaigns/crunch"`, CONTENT, {
    files: { '/elsewhere': '<!doctype html><title>Elsewhere</title>' },
  });
  const { page } = host;
  const campaign = {
    origins: [host.origin],
    settings: { maxSeconds: 5, snakeBaseSpeed: 10 },
    form: { email: 'email', required: ['email'] },
  };
  server = await startCampaign(t, campaign);
  await server.addCodes(
    'thanks',
    VISITORS.map((_, index) => `UNIQUE-${100 + index}`),
  );

  async function connect(state) {
    if (!state) return;
    const isRunning = connection !== 'stopped';
    connection = state === 'restarted' ? 'stopped' : state;
    if (connection === 'stopped' && isRunning) await server.server.close();
    if (state !== 'restarted') return;
    server = await startCampaign(t, campaign, server);
    connection = 'up';
  }

  const secrets = [];
  const codes = [];
  async function assertPrivate(...own) {
    const shown = await host.everything();
    assert.deepEqual(
      secrets.filter((secret) => !own.includes(secret) && shown.includes(secret)),
      [],
    );
    return shown;
  }

  for (const [index, { start, result, form, nickname, leaves }] of VISITORS.entries()) {
    const lead = { name: `Visitor ${100 + index}`, email: `v${100 + index}@example.com` };
    await connect(start);
    await host.click(INVITE);
    await host.see(START);
    assert.doesNotMatch(await assertPrivate(), /own-row|<figure|part="best"|STAND10</);
    assert.equal(await page.$eval('.game', (game) => game.bestScore), 0);

    await host.click(START);
    await host.playing();
    server.clock.time += 5000;
    await connect(result);
    const resultsBefore = resultsTaken;
    await host.finish();
    // The form shows before the result is answered, and a restart at the form must not cut that off.
    if (connection === 'up') await eventually(() => resultsTaken > resultsBefore);
    await host.see('form');
    await assertPrivate();
    await host.type(lead);
    assert.deepEqual(
      await page.$$eval('form, form input', (all) => all.map((each) => each.getAttribute('autocomplete'))),
      ['off', 'off', 'off'],
    );
    secrets.push(lead.name, lead.email);
    await connect(form);
    const takenBefore = leadsTaken;
    await page.keyboard.press('Enter');

    if (leaves?.endsWith('while sending')) await eventually(() => leadsTaken > takenBefore);
    else {
      await host.see(CODE, /\w/);
      const [code] = await host.texts(CODE);
      await assertPrivate(lead.name, lead.email);
      codes.push(code);
      if (code !== 'STAND10') secrets.push(code);
      if (connection !== 'up') await host.see(NOTICE, /details wait on this device/);
      if (start === 'down') await host.see(NOTICE, /not in the ranking/);
    }
    if (nickname) {
      await host.giveNickname(nickname);
      await host.see('game-leaderboard >>> [part~=own-row]', /Comet/);
      assert.deepEqual(await host.texts(NICKNAME), []);
    }

    if (leaves?.startsWith('reload')) await host.reload();
    else if (leaves === 'back') {
      await page.goto(`${host.origin}/elsewhere`);
      await page.goBack();
      await host.ready();
    } else if (leaves === 'idle') {
      await host.skip(45_000);
      await host.see(DIALOG, /Still there\?/);
      await host.skip(10_000);
    } else await host.click(DONE);
    await host.see(INVITE);
    await assertPrivate();
    if (index === 5) await host.see(STAFF, /^Leads waiting: 3$/);
  }

  await connect('up');
  await eventually(async () => {
    await host.skip(15_000);
    return (await host.kiosk('waitingLeads')) === 0;
  });
  const emails = (await server.rows('leads')).map(({ email }) => email).sort();
  assert.deepEqual(
    emails,
    VISITORS.map((_, index) => `v${100 + index}@example.com`),
  );
  assert.ok(leadsTaken > VISITORS.length, 'Some leads should have been sent twice.');
  // A code of the server's for whoever was connected throughout, and the page's own for the rest.
  assert.equal(codes.map((code) => code[0]).join(''), 'UUUSSSUSSSSSUUSSUS');
  const unique = codes.filter((code) => code !== 'STAND10');
  assert.equal(new Set(unique).size, unique.length);
  assert.equal(await host.kiosk('refusedLeads'), 0);
  assert.doesNotMatch(
    await page.evaluate(() => JSON.stringify(localStorage)),
    /Visitor|example\.com|UNIQUE|Comet/,
  );
  assert.deepEqual(host.errors, []);
});
