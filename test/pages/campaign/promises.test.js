/** What a player sees, on the game's own screens too, when something cannot be given. SCREENSHOTS names a folder for pictures. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openServed } from './served.js';
import { AGAIN, CODE, FORM, KEY, NOTICE, openCampaign, RANKING, START } from './support.js';

const BOX = '<game-reward name="box">A free box</game-reward>';
const THANKS = '<game-reward name="thanks">20% off</game-reward>';
const BADGE = 'game-campaign >>> [part~=practice]';
const PRIZES = '.game >>> [part~=prize]';
const TITLE = 'game-campaign >>> h2';
const WITH_PRIZE = {
  settings: { maxSeconds: 5, snakeBaseSpeed: 8, prizeOneVisibleProbability: 10, prizeOneVisibleDuration: 10 },
  rewards: [{ name: 'thanks' }, { name: 'box', for: 'prize-one' }],
};
const game = 'prize-one-visible-probability="10" prize-two-visible-probability="0"';

async function picture({ page, advance }, name) {
  if (!process.env.SCREENSHOTS) return;
  await advance(100);
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

test('sold out is said before the run and before the form, and a restock brings the code', async (t) => {
  const { line, host, server } = await openServed(
    t,
    'lead-form="before-reward" analytics="datalayer"',
    FORM + BOX + THANKS + RANKING + '<game-leaderboard period="day"></game-leaderboard>',
    WITH_PRIZE,
    { game },
  );
  await host.see(PRIZES, /Gold prize/);
  await host.click(START);
  await host.see(BADGE, /all gone: A free box, 20% off/);
  assert.deepEqual([await host.state(), await host.texts(PRIZES)], ['starting', []]);
  assert.equal(
    await host.page.$eval('.game', (game) => game.replay().settings.prizeOneVisibleProbability),
    0,
  );
  await picture(host, '1-sold-out-at-play');
  await host.skip(2000);
  await host.playing();
  server.clock.time += 5000;
  await host.finish();
  await host.see('game-reward[name=thanks] >>> p', /all gone/);
  await host.see('game-leaderboard >>> form');
  assert.deepEqual(
    [await host.texts('form'), (await host.texts('game-leaderboard >>> form')).length],
    [[], 1],
  );
  line.isDown = true;
  await host.giveNickname('Ann');
  await host.see('game-leaderboard >>> [part~=status]', /nickname could not be sent/);
  await picture(host, '2-sold-out-result');
  line.isDown = false;

  await server.addCodes('thanks', ['RESTOCKED']);
  await host.reload();
  await host.see(TITLE, /You won/);
  await picture(host, '3-restocked');
  await host.submit();
  await host.see(CODE, /RESTOCKED/);
  await host.see('game-reward >>> [part~=keep]', /Keep this code/);
  await picture(host, '4-code');
  await host.assertAccessible();
  assert.equal(
    await host.page.evaluate(() => window.dataLayer.filter(({ event }) => event === 'game_reward').length),
    1,
  );
  assert.deepEqual(await host.page.$eval('.game', (game) => game.hiddenPrizes), [
    'prize-one',
    'prize-two',
    'prize-three',
  ]);

  line.isDown = true;
  await host.click(AGAIN);
  await host.see(BADGE, /Practice/);
  assert.equal(
    await host.page.$eval('.game', (game) => game.replay().settings.prizeOneVisibleProbability),
    0,
  );
  host.assertWarned(/Runs are practice/);
});

test('a hidden prize leaves the start screen’s board', async (t) => {
  const host = await openCampaign(t, '', '', { game: `${game} seed="crunch"` });
  const boardWith = (properties) =>
    host.page.$eval(
      '.game',
      async (game, properties) => {
        await Object.assign(game, properties).updateComplete;
        await window[Symbol.for('clock')].frame(0);
        return [...game.shadowRoot.querySelectorAll('.layers canvas')].map((each) => each.toDataURL()).join();
      },
      properties,
    );
  const offered = await boardWith({ prizeOneScoreIncrement: 1 });
  const hidden = await boardWith({ hiddenPrizes: ['prize-one'] });
  const absent = await boardWith({
    hiddenPrizes: [],
    prizeOneVisibleProbability: 0,
    prizeOneScoreIncrement: 0,
  });
  assert.ok(hidden !== offered, 'the gift was drawn, and has gone');
  assert.ok(hidden === absent, 'the board is that of a game without the prize');
});

test('the form says what is sold out and follows another tab; then unsaved, refused and closed', async (t) => {
  const { line, host, server, begin } = await openServed(
    t,
    'lead-form="before-game"',
    FORM + BOX + THANKS + RANKING,
    { ...WITH_PRIZE, endsAt: '2027-03-04' },
  );
  await server.addCodes('thanks', ['ONE']);
  await host.click(START);
  await host.see(NOTICE, /all gone: A free box$/);
  await picture(host, '5-gate');
  await host.assertAccessible();
  // A frame of the same origin stands for the other tab, since only that fires `storage` here.
  await host.page.evaluate((key) => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.hidden = true;
    frame.contentWindow.localStorage[key] = JSON.stringify({ version: 1, lead: 'sent' });
  }, `${KEY}:served`);
  await host.until(() => !document.querySelector('form').checkVisibility());

  await host.set('game-campaign', 'storage', 'none');
  await begin();
  line.isDown = true;
  await host.finish();
  await host.see(NOTICE, /Keep this page open/);
  await host.see('game-leaderboard >>> [part~=status]', /cannot be reached/);
  assert.deepEqual(
    [
      await host.texts('game-campaign >>> button:not(.main)'),
      await host.texts('game-leaderboard >>> button'),
    ],
    [['Try again'], []],
  );
  await picture(host, '6-unsaved');

  server.clock.time += 48 * 3_600_000;
  line.isDown = false;
  await host.click('game-campaign >>> button', /Try again/);
  await host.see(NOTICE, /could not be counted/);
  await host.click(AGAIN);
  await host.see(TITLE, /has closed/);
  await host.see('game-leaderboard >>> [part~=status]', /^No scores\.$/);
  await picture(host, '7-closed');
});
