/** The folder that `init` writes, and its Dockerfile's steps, followed in a plain folder with no Docker. */
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { command, failureOf, shell, startCommand } from './install.js';

/** Runs each COPY and RUN in `image`, and gives the words of CMD. */
async function followDockerfile(context, image) {
  const steps = [...readFileSync(join(context, 'Dockerfile'), 'utf8').matchAll(/^([A-Z]+) (.*)/gm)];
  mkdirSync(image);
  for (const [, step, rest] of steps) {
    if (step === 'COPY') await shell(image, `cp -R "${context}"/${rest.replace('--chown=node ', '')}`);
    else if (step === 'RUN') await shell(image, `npm_config_prefer_offline=true ${rest}`);
    else if (step === 'CMD') return JSON.parse(rest);
    else assert.match(step, /^(FROM|WORKDIR|ENV|USER|EXPOSE)$/);
  }
  assert.fail('The Dockerfile has no CMD.');
}

/** `install` gives a folder with the package and libsql. SQLite stands in for the compose file's PostgreSQL. */
export function describeDeploying(install, tarball) {
  test("init writes a folder, and its Dockerfile's steps serve the page, the campaign and /admin", async (t) => {
    const site = await install;
    const [folder, image] = [join(site, 'promo'), join(site, 'image')];
    await command(site, 'init promo --game food-catch --domain promo.example');
    assert.match(await failureOf(command(site, 'init promo')), /Nothing was written/);
    const [, password] = /^ADMIN_PASSWORD=(.*)/m.exec(readFileSync(join(folder, '.env'), 'utf8'));
    cpSync(await tarball, join(folder, basename(await tarball)));

    const [program, ...args] = await followDockerfile(folder, image);
    assert.equal(program, 'arcade-elements');
    const options = { cwd: image, env: { ADMIN_PASSWORD: password } };
    const { address } = await startCommand(t, options, ...args, '--host', '127.0.0.1');
    const get = (path) => fetch(new URL(path, address));
    const post = (path, body, headers) => fetch(new URL(path, address), { method: 'POST', body, headers });

    const page = await (await get('/')).text();
    assert.match(page, /<food-catch>/);
    const scripts = page.match(/(?<=<script src=")[^"]+/g);
    assert.deepEqual(scripts, ['/arcade/food-catch.js', '/arcade/campaign.js']);
    for (const path of [...scripts, '/health']) assert.equal((await get(path)).status, 200, path);
    for (const path of ['/campaign.json', '/..%2Fcampaign.json', '/arcade/..%2Fpackage.json'])
      assert.equal((await get(path)).status, 404, path);
    const [, endpoint] = /endpoint="([^"]+)"/.exec(page);
    const ticket = await post(`${endpoint}/runs`, '{"player":"ana"}', { origin: 'https://promo.example' });
    assert.equal(ticket.status, 201);

    const { origin } = new URL(address);
    const login = await post('/admin/api/login', JSON.stringify({ password }), { origin });
    const session = { origin, cookie: login.headers.get('set-cookie').split(';')[0] };
    const added = await post(
      '/admin/api/codes?reward=voucher',
      readFileSync(join(folder, 'codes.csv')),
      session,
    );
    assert.deepEqual(await added.json(), { added: 100, repeated: 0, existing: 0 });
  });
}
