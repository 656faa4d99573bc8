import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODE, EMAIL, FORM, NOTICE, openCampaign, RANKING, REWARD, START } from './support.js';

const MARKUP = '<img src=x>&"';

test('a post that fails, is cut or times out keeps what was typed and won; a double click sends once', async (t) => {
  const host = await openCampaign(t, 'lead-form="before-reward"', FORM + REWARD);
  const { newsletter } = host;
  const nextPost = () => new Promise((resolve) => (newsletter.answer = resolve));
  async function assertNothingLost() {
    await host.see(NOTICE, /could not be sent/);
    assert.equal(await host.page.$eval('form input', (input) => input.value), EMAIL);
    assert.deepEqual(Object.keys((await host.stored()).rewards), ['any-run']);
    assert.deepEqual(await host.texts(CODE), []);
  }
  await host.run();
  await host.click('form button');
  assert.deepEqual(await host.texts(NOTICE), [''], 'An empty form is not sent.');

  newsletter.answer = (response) => response.writeHead(503).end();
  await host.submit();
  await assertNothingLost();

  await host.page.setOfflineMode(true);
  await host.click('form button');
  await assertNothingLost();
  await host.page.setOfflineMode(false);

  await Promise.all([nextPost(), host.click('form button')]);
  await host.see(NOTICE, /Sending/);
  await host.skip(60_000);
  await assertNothingLost();

  const [response] = await Promise.all([nextPost(), host.click('form button', /^/, { count: 2 })]);
  response.end();
  await host.see(CODE);
  assert.equal(newsletter.posts.length, 3);
  assert.doesNotMatch(JSON.stringify(await host.stored()), /example/);
  host.assertWarned(/answered 503/, /Failed to fetch/, /timed out/);
});

test('blocked storage warns, and the page works', async (t) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const host = await openCampaign(t, '', FORM + REWARD + RANKING, {
    prepare: (page) => page.evaluateOnNewDocument(block),
  });
  await host.run();
  await host.submit();
  await host.see(CODE, /CRUNCH20/);
  assert.deepEqual(await host.rows(), ['1 Player 0 own']);
  host.assertWarned(/Storage is blocked/);
});

test('a missing game warns, as does one whose script never comes, and the rest of the page shows', async (t) => {
  const empty = await openCampaign(t, '', `<p>Terms</p>${FORM}${REWARD}`, { tag: '', scripts: ['campaign'] });
  await empty.see('p', /Terms/);
  empty.assertWarned(/no game inside/);

  const unloaded = await openCampaign(t, '', REWARD, { scripts: ['campaign'] });
  unloaded.assertWarned();
  await unloaded.skip(8000);
  unloaded.assertWarned(/no game inside.*load its script/);
});

test('an unknown prize, unreadable dates and other slips each warn once, and the page works', async (t) => {
  const host = await openCampaign(
    t,
    'starts-at="01/04/2027" ends-at="soon" lead-from="after-game" post-message-origin="*"',
    `<game-reward for="prize-four" code="A">A</game-reward><game-reward for="prize-two" code="B">B</game-reward>
     <game-reward min-score="lots" code="C">C</game-reward><game-reward code="D" href="javascript:void 0">D</game-reward>
     <game-reward min-score="5000" code="E">E</game-reward>`,
  );
  await host.click(START);
  await host.finish();
  await host.see(CODE);
  assert.deepEqual(await host.texts(CODE), ['D']);
  assert.deepEqual(await host.texts('game-reward >>> a'), []);
  host.assertWarned(
    /starts-at="01\/04\/2027" is not a date like 2027-03-01/,
    /ends-at="soon" is not a date/,
    /lead-from.*lead-form/,
    /"\*" is not one origin/,
    /for="prize-four" is never earned: it is not one of prize-one/,
    /prize-two-visible-probability is 0/,
    /min-score="lots"/,
    /min-score="5000" is never earned: the game's scoreLimit is \d+/,
    /href="javascript/,
  );
});

test('nicknames, codes and form values stay text, and a code is encoded in its link', async (t) => {
  const reward = `<game-reward code='${MARKUP} $&#' href="/shop?coupon={code}">Gift</game-reward>`;
  const host = await openCampaign(t, '', FORM.replace('type="email"', '') + reward + RANKING);
  await host.run();
  await host.submit(MARKUP);
  await host.giveNickname(MARKUP);
  await host.see('game-leaderboard >>> bdi', /img/);
  assert.deepEqual(await host.rows(), [`1 ${MARKUP} 0 own`]);
  assert.deepEqual(await host.texts(CODE), [`${MARKUP} $&#`]);
  const link = new URL(await host.page.$eval('game-reward >>> a', (a) => a.href));
  assert.deepEqual([...link.searchParams], [['coupon', `${MARKUP} $&#`]]);
  assert.equal(new URLSearchParams(host.newsletter.posts[0]).get('email'), MARKUP);
  assert.deepEqual(await host.page.$$('>>> img'), []);
});
