import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { fromRoot, ROOT } from '../../scripts/paths.js';
import { serve } from '../support/pages.js';

async function printedLogin(server) {
  let address;
  for await (const line of createInterface(server.stdout)) {
    address ??= /http:\S+/.exec(line)?.[0];
    const [, password] = /password (\S+)/.exec(line) ?? [];
    if (password) return { address, password };
  }
  assert.fail("The server ended without printing its address and the manager's password.");
}

test('the whole site is served, with its forms and its campaign server, even when its port is taken', async (t) => {
  const taken = new URL(await serve(t, (_, response) => response.end()));
  const server = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts'], {
    cwd: ROOT,
    env: { ...process.env, PORT: taken.port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const { address, password } = await printedLogin(server);
  const text = async (path) => (await fetch(new URL(path, address))).text();
  const gallery = await text('/');
  assert.match(gallery, /href="campaigns\/league.html"/);
  assert.match(await text(/src="(\.\/assets\/[^"]+)"/.exec(gallery)[1]), /game-demo/);
  const [, editor] = /src="\.\/(assets\/[^"]+)"/.exec(await text('/configurator/'));
  assert.match(await text(`/configurator/${editor}`), /game-configurator/);
  assert.match(await text('/docs/'), /<h1[^>]*>Arcade Elements/);
  assert.match(await text('/campaigns/league.html'), /endpoint="swirl-league"/);
  assert.match(await text('/campaigns/fernhill.html'), /action="leads"/);
  const post = (path, body, headers) =>
    fetch(new URL(path, address), {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  assert.equal((await post('/campaigns/leads', {})).status, 204);
  const startRun = (headers) =>
    post('/campaigns/swirl-league/runs', { player: crypto.randomUUID() }, headers);
  assert.equal((await startRun()).status, 401);
  const ticket = await startRun({ authorization: `Bearer ${await text('/campaigns/demo-token?member=7')}` });
  assert.equal((await ticket.json()).playsLeft, 2);
  const login = await post('/admin/api/login', { password }, { origin: new URL(address).origin });
  const headers = { cookie: login.headers.get('set-cookie').split(';')[0] };
  const overview = await fetch(new URL('/admin/api/overview', address), { headers });
  assert.equal((await overview.json()).totals.starts, 1);
  assert.equal(await text('/arcade/snake-game.js'), readFileSync(fromRoot('dist/snake-game.js'), 'utf8'));
});
