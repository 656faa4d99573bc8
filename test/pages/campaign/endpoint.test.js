/** The campaign elements against the real server. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR_MS } from '../../server/support.js';
import { openLine, openServed } from './served.js';
import { AGAIN, CODE, EMAIL, FORM, KEY, NOTICE, openCampaign, RANKING, START } from './support.js';

const THANKS = '<game-reward name="thanks" code="FORGED" href="/shop?coupon={code}">20% off</game-reward>';
const STATUS = 'game-leaderboard >>> [part~=status]';
const SERVED_KEY = `${KEY}:served`;
const PRACTICE = 'game-campaign >>> [part~=practice]';

test('a real run, the form, a unique code and the own row, with no request before the start', async (t) => {
  const { line, host, server, begin } = await openServed(
    t,
    'lead-form="before-reward"',
    FORM + THANKS + RANKING,
    { blockedWords: ['rude'] },
  );
  await server.addCodes('thanks', ['ONLY-1']);
  await host.settle();
  assert.deepEqual(line.requests, []);
  await begin();
  await host.play({ selector: '.game', seconds: 4 });
  await host.skip(2000);
  if ((await host.state()) === 'playing') await host.finish();
  await host.see('form');
  assert.deepEqual(await server.rows('claims'), []);
  await host.submit();
  await host.see(CODE, /^ONLY-1$/);
  await host.giveNickname('rude');
  await host.see(STATUS, /another nickname/);
  await host.giveNickname('Ann');
  await host.see('game-leaderboard >>> bdi', /Ann/);
  const [{ detail }] = await host.events('GameOver');
  assert.deepEqual(await host.rows(), [`1 Ann ${detail.score} own`]);
  assert.deepEqual(
    (await server.rows('leads')).map(({ email }) => email),
    [EMAIL],
  );
  assert.deepEqual(host.newsletter.posts, []);
  await host.assertAccessible();

  await host.reload();
  await begin(AGAIN);
  await host.finish();
  await host.until((key) => !JSON.parse(localStorage[key]).errands.length, SERVED_KEY);
  assert.equal((await server.rows('claims')).length, 2);
  await host.see(CODE, /^ONLY-1$/);
  host.assertWarned();
});

test('with the server away a run is practice, and the lead arrives once it is back', async (t) => {
  const { line, host, server, begin } = await openServed(t, 'lead-form="before-game"', FORM + THANKS);
  await server.addCodes('thanks', ['IN-STOCK']);
  line.isDown = true;
  await host.click(START);
  await host.submit();
  await host.click('game-campaign >>> button', /Practice/);
  await host.see(PRACTICE, /Practice/);
  line.isDown = false;
  await host.finish();
  await host.until((key) => JSON.parse(localStorage[key]).lead === 'sent', SERVED_KEY);
  await host.advance(3000, 4);
  await begin();
  assert.deepEqual(await host.texts(PRACTICE), ['']);
  assert.deepEqual(
    (await server.rows('leads')).map(({ email }) => email),
    [EMAIL],
  );

  line.isDown = true;
  await host.page.$eval('.game', (game) => game.restart());
  await host.see(PRACTICE, /Practice/);
  await host.assertAccessible();
  line.isDown = false;
  await host.finish();
  assert.deepEqual(
    [await host.texts(CODE), await server.rows('runs'), (await host.stored(SERVED_KEY)).errands],
    [[], [], []],
  );
  host.assertWarned(/form could not be sent/, /Runs are practice/);
});

test('an after-game form that cannot be sent offers practice, and the code follows once it arrives', async (t) => {
  const { line, host, server, begin } = await openServed(t, 'lead-form="after-game"', FORM + THANKS);
  await server.addCodes('thanks', ['LATE-1']);
  await begin();
  await host.finish();
  await host.until((key) => JSON.parse(localStorage[key]).ticket, SERVED_KEY);
  line.isDown = true;
  await host.submit();
  await host.click('game-campaign >>> button', /Practice/);
  await host.see(PRACTICE, /Practice/);
  assert.deepEqual(await host.texts('form'), []);
  line.isDown = false;
  await host.finish();
  await host.see(CODE, /LATE-1/);
  await host.see(NOTICE, /Practice/);
  assert.deepEqual(
    [(await server.rows('runs')).length, (await server.rows('leads')).map(({ email }) => email)],
    [1, [EMAIL]],
  );
  host.assertWarned(/form could not be sent/);
});

test('a server that has not opened offers another try, and its reward with no element warns', async (t) => {
  const { line, host, server, begin } = await openServed(t, '', THANKS, {
    startsAt: '2027-03-03T13:00Z',
    rewards: [{ name: 'thanks' }, { name: 'mug' }],
  });
  const tryAgain = 'game-campaign >>> button';
  await server.addCodes('thanks', ['OPEN-1']);
  for (const button of [START, tryAgain]) {
    line.requests.length = 0;
    await host.click(button);
    await host.see('game-campaign >>> h2', /not opened/);
    assert.equal(await host.state(), 'ready');
    assert.ok(line.requests.includes('/campaigns/crunch/runs'));
  }
  assert.deepEqual(await host.texts(tryAgain), ['Try again']);
  host.assertWarned();

  server.clock.time += HOUR_MS;
  await begin(tryAgain);
  await host.finish();
  await host.see(CODE, /OPEN-1/);
  host.assertWarned(/reward "mug" has no <game-reward>/);
});

test('a finished run is kept, and sent again by itself and after a reload', async (t) => {
  const { line, host, server, begin } = await openServed(t, '', THANKS);
  await server.addCodes('thanks', ['KEPT-1']);
  await begin();
  line.isDown = true;
  await host.finish();
  await host.see(NOTICE, /will be sent again/);
  await host.assertAccessible();
  await host.reload();
  await host.see(NOTICE, /will be sent again/);
  assert.deepEqual(await server.rows('runs'), []);
  line.isDown = false;
  await host.skip(4000);
  await host.see(CODE, /KEPT-1/);

  await begin(AGAIN);
  line.isDown = true;
  await host.finish();
  await host.see(NOTICE, /will be sent again/);
  line.isDown = false;
  await host.reload();
  await host.until((key) => !JSON.parse(localStorage[key]).errands.length, SERVED_KEY);
  assert.equal((await server.rows('runs')).length, 2);
});

test('already claimed, sold out, expired and closed are each said clearly', async (t) => {
  const { host, server, begin } = await openServed(
    t,
    '',
    `${FORM}${THANKS}<game-reward name="mug">A mug</game-reward>`,
    {
      rewards: [{ name: 'thanks' }, { name: 'mug' }],
      endsAt: '2027-03-03T18:00Z',
    },
  );
  await server.addCodes('thanks', ['ONE', 'TWO']);
  await server.claim(await server.finish('other-phone'), { lead: { email: EMAIL } });
  await begin();
  await host.finish();
  await host.submit();
  await host.see('game-reward[name=thanks] >>> p', /already claimed/);
  await host.see('game-reward[name=mug] >>> p', /all gone/);
  assert.deepEqual(await host.texts('game-reward >>> code, a'), []);
  await host.assertAccessible();

  await begin(AGAIN);
  server.clock.time += 25 * HOUR_MS;
  await host.finish();
  await host.see(NOTICE, /could not be counted/);
  await host.click(AGAIN);
  await host.see('game-campaign >>> h2', /has closed/);
  assert.equal(await host.state(), 'over');
  host.assertWarned(/over 24 hours/);
});

test('a ranking stands alone: loading, empty, error, and rows that refresh', async (t) => {
  const line = await openLine(t);
  const host = await openCampaign(t, '', '', {
    scripts: ['campaign'],
    markup: `<h2>Ranking</h2><game-leaderboard ${line.attribute} period="week"></game-leaderboard>`,
  });
  await host.see(STATUS, /Loading/);
  const colorsWith = (variables) =>
    host.page.$eval(
      'game-leaderboard',
      (element, variables) => {
        element.style.cssText = variables;
        const { backgroundColor, color } = getComputedStyle(element.shadowRoot.querySelector('.board'));
        return [backgroundColor, color];
      },
      variables,
    );
  assert.deepEqual(await colorsWith('--game-paper: #000; --game-ink: #ff0'), [
    'color(srgb 0 0 0)',
    'color(srgb 1 1 0)',
  ]);
  // The default text could not be read on this paper.
  assert.deepEqual(await colorsWith('--game-paper: #000'), await colorsWith(''));
  const server = await line.start(host);
  await host.see(STATUS, /No scores/);
  line.isDown = true;
  await host.skip(15_000);
  await host.see(STATUS, /cannot be reached/);
  await host.assertAccessible();
  line.isDown = false;
  const run = await server.finish('ann', 'a');
  await host.click('game-leaderboard >>> button');
  await host.see('game-leaderboard >>> bdi', /Player/);
  await server.claim(run, { nickname: 'Ann' });
  await host.skip(15_000);
  await host.see('game-leaderboard >>> bdi', /Ann/);
  assert.deepEqual(await host.rows(), [`1 Ann ${run.score}`]);
  assert.deepEqual(await host.texts(STATUS), ['']);
  await host.assertAccessible();
  assert.equal(await host.page.evaluate('localStorage.length'), 0);
});
