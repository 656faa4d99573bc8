/** A members' promotion from sign-in to the next day, against the real server. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SignJWT } from 'jose';
import { HOUR_MS } from '../../server/support.js';
import { openServed } from './served.js';
import { AGAIN, CODE, EMAIL, NOTICE, NOW, RANKING, START } from './support.js';

const PLAYS = 'game-campaign >>> [part~=plays]';
const BUTTON = 'game-campaign >>> button';
const CONTENT = `<form slot="lead"><label>Email <input name="email"></label>
  <label><input name="terms" type="checkbox"> I accept</label><button>Send</button></form>
  <a slot="sign-in" href="/login">Sign in</a><p slot="no-plays">Come back</p>
  <game-reward name="thanks">A coffee</game-reward><game-reward name="voucher">A voucher</game-reward>
  <game-reward name="bike" min-score="900">A bike</game-reward>${RANKING}`;

const RULES = {
  startsAt: new Date(NOW).toISOString(),
  plays: { limit: 1, per: 'day' },
  identity: { secretEnv: 'SHOP_SECRET', required: true },
  form: { email: 'email', required: ['email', 'terms'], consents: { terms: 'I accept' } },
  rewards: [
    { name: 'thanks', per: 'day' },
    { name: 'voucher', release: { count: 1, per: 'day', between: '20:00-21:00' } },
    { name: 'bike', minScore: 900 },
  ],
};

process.env.SHOP_SECRET = 'a secret that only this test knows';

const tokenFor = (sub, hours) =>
  new SignJWT({ sub, exp: (NOW + hours * HOUR_MS) / 1000 })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new TextEncoder().encode(process.env.SHOP_SECRET));

test('a member signs in, mends the form, runs out of plays, and wins again the next day', async (t) => {
  const { host, server, begin } = await openServed(t, 'lead-optional', CONTENT, RULES);
  const { page } = host;
  await server.addCodes('thanks', ['DAY-1', 'DAY-2']);
  await server.addCodes('voucher', ['PACED']);
  await server.addCodes('bike', ['BIKE']);
  const signIn = async (...claims) => host.set('game-campaign', 'player-token', await tokenFor(...claims));
  const goal = () => page.$eval('.game', (game) => game.goalScore);
  const faults = () => page.$$eval('[aria-invalid=true]', (all) => all.map(({ name }) => name));

  // The page opened before the server did.
  await host.reload();
  await host.see('[slot=sign-in]');
  assert.deepEqual([await host.state(), await goal()], ['ready', 900]);

  await signIn('ann', 1);
  await page.$eval('.game', (game) => (game.goalScore = 50));
  await begin();
  await host.finish();
  // This is said before the form is sent.
  await host.see('game-reward >>> p', /None available right now/);
  await host.click(BUTTON, /Skip/);
  await host.until(() => {
    const { shadowRoot } = document.querySelector('game-campaign');
    return shadowRoot.querySelector('[name=lead]') && !shadowRoot.querySelector('button');
  });
  await host.submit(EMAIL.replace('.com', ''));
  await host.see(NOTICE, /marked fields/);
  assert.deepEqual(await faults(), ['email', 'terms']);
  await page.keyboard.sendCharacter('.com');
  await host.click('[name=terms]');
  await host.click('form button');
  await host.see(CODE, /^DAY-1$/);
  await host.see('game-reward >>> p', /None available right now/);
  await host.see('[slot=no-plays]');
  await host.see(PLAYS, /^Next play: Mar 4, 2027, 12:00\sAM$/);
  assert.deepEqual([await faults(), await host.texts(AGAIN), await goal()], [[], [], 50]);
  await host.assertAccessible();

  // The player's clock is ahead of the server's.
  await host.skip(12 * HOUR_MS);
  await host.click(BUTTON, /Try again/);
  await host.see('game-campaign >>> .cover.closed');
  await host.see('[slot=no-plays]');

  await signIn('bob', 1);
  await host.see(START, /^\s*Play\s*$/);
  assert.deepEqual([await host.texts(CODE), await page.$eval('form input', ({ value }) => value)], [[], '']);

  server.clock.time += 24 * HOUR_MS;
  await signIn('ann', 1);
  await host.click(AGAIN);
  await host.see('[slot=sign-in]');
  await signIn('ann', 48);
  await begin();
  await host.finish();
  await host.see(CODE, /^PACED$/);
  await host.see('game-reward >>> [part~=earlier]', /^Earlier codes: DAY-1$/);
  assert.deepEqual(await host.texts(CODE), ['DAY-2', 'PACED']);
  assert.deepEqual(
    (await server.rows('leads')).map(({ email }) => email),
    [EMAIL],
  );

  await page.$eval('game-campaign', (campaign) => campaign.reset());
  await host.see('[slot=sign-in]');
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /DAY-|PACED/);
  host.assertWarned(/terms must be ticked/, /token has expired/);
});
