/** Who gets into the manager's page. */
import assert from 'node:assert/strict';
import test from 'node:test';
import { openAdmin } from '../../lib/server/admin/app.js';
import { ADMIN_API_PATH, ADMIN_ENDPOINTS } from '../../src/protocol/admin.js';
import { adminClient, PASSWORD } from './admin-support.js';
import { assertRefused, HOUR_MS, ORIGIN, startCampaign } from './support.js';

const NAMES = Object.keys(ADMIN_ENDPOINTS);
const GUARDED = NAMES.filter((name) => name !== 'logIn');

test("the manager's page", async (t) => {
  const api = await startCampaign(t, {}, { adminPassword: PASSWORD });
  const { sandbox, clock } = api;
  const startCopy = (adminPassword) => startCampaign(t, {}, { sandbox, clock, adminPassword });
  const admin = adminClient(api);
  async function assertAllRefused(client, names, status, error, options) {
    for (const name of names) assertRefused(await client.send(name, {}, options), status, error);
  }

  await t.test('does not exist without a password, and a short one stops the start', async () => {
    await assert.rejects(startCopy('elevenchars'), /ADMIN_PASSWORD must have 12 characters or more/);
    const closed = await startCopy('');
    assertRefused(await closed.send('/admin/'), 404, 'not-found');
    await assertAllRefused(adminClient(closed), NAMES, 404, 'not-found');
  });

  await t.test('has no route outside the table, but for its files', async () => {
    const { routes, close } = openAdmin({ ...api.context, password: PASSWORD });
    await close();
    assert.deepEqual(
      routes.routes.map(({ method, path }) => `${method} ${path}`),
      [
        'ALL /admin/*',
        ...Object.values(ADMIN_ENDPOINTS).map(({ method, path }) => `${method} ${ADMIN_API_PATH}${path}`),
        'GET /admin',
        'GET /admin/*',
      ],
    );
    for (const path of ['..%2Fapp.js', '%2e%2e/app.js', '/etc/hostname', 'missing.js'])
      assertRefused(await api.send(`/admin/${path}`), 404, 'not-found');
    const redirect = await api.send('/admin');
    assert.deepEqual([redirect.status, redirect.headers.get('location')], [302, '/admin/']);
  });

  await t.test('refuses every route with no session, or an invented one', async () => {
    await assertAllRefused(admin, GUARDED, 401, 'bad-identity');
    await assertAllRefused(adminClient(api, 'arcade-admin-crunch=guess'), GUARDED, 401, 'bad-identity');
  });

  await t.test('sets a guarded cookie and a strict policy', async () => {
    const behindTls = await admin.logIn({ headers: { origin: 'https://localhost' } });
    assert.match(behindTls.headers.get('set-cookie'), /; Secure/);
    const { headers } = await admin.logIn();
    assert.match(headers.get('set-cookie'), /; Max-Age=43200; Path=\/admin; HttpOnly; SameSite=Strict$/);
    const policy = headers.get('content-security-policy');
    assert.match(policy, /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
    assert.doesNotMatch(policy, /unsafe|\*/);
    assert.ok(!JSON.stringify(await api.rows('admin_sessions')).includes(admin.cookie.split('=')[1]));
  });

  await t.test("refuses every route from another origin, the campaign's own sites included", async () => {
    for (const headers of [
      { origin: ORIGIN },
      { origin: 'http://localhost:8080' },
      { origin: 'null' },
      { origin: null, 'sec-fetch-site': 'cross-site' },
      { origin: null, 'sec-fetch-site': 'same-site' },
    ])
      await assertAllRefused(admin, NAMES, 403, 'unlisted-origin', { headers });
    const changes = NAMES.filter((name) => ADMIN_ENDPOINTS[name].method !== 'GET');
    await assertAllRefused(admin, changes, 403, 'unlisted-origin', { headers: { origin: null } });
    const { headers } = await api.send('/admin/api/erase', {
      method: 'OPTIONS',
      headers: { origin: ORIGIN, 'access-control-request-method': 'POST' },
    });
    assert.equal(headers.get('access-control-allow-origin'), null);
    const viaProxy = { origin: 'https://promo.example', 'sec-fetch-site': 'same-origin' };
    await admin.call('searchLeads', {}, { headers: viaProxy });
  });

  await t.test('shares a session with another copy, until a logout or a new password', async () => {
    const onCopy = adminClient(await startCopy(PASSWORD), admin.cookie);
    assert.equal((await onCopy.call('campaign')).name, 'crunch');
    const changed = adminClient(await startCopy('another long password'), admin.cookie);
    assertRefused(await changed.send('campaign'), 401, 'bad-identity');
    await onCopy.call('logOut');
    assertRefused(await admin.send('campaign'), 401, 'bad-identity');
  });

  await t.test('refuses every route once the session has expired', async () => {
    await admin.logIn();
    clock.time += 12 * HOUR_MS - 1;
    await admin.call('campaign');
    clock.time += 1;
    await assertAllRefused(admin, GUARDED, 401, 'bad-identity');
  });

  await t.test('makes an address wait after five wrong passwords', async () => {
    const from = { address: '192.0.2.1' };
    for (let attempt = 0; attempt < 5; attempt++)
      assertRefused(await admin.send('logIn', { password: 'wrong' }, from), 401, 'bad-identity');
    assertRefused(await admin.logIn(from), 429, 'too-many-requests');
    assert.equal((await admin.logIn({ address: '192.0.2.2' })).status, 200);
    clock.time += 12_000;
    assert.equal((await admin.logIn(from)).status, 200);
    assert.ok(!api.logs.join().includes(PASSWORD));
  });
});
