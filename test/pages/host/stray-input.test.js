/** Taps and keys that come at the edges of a run: twice, late, or beside another finger. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';
import { AGAIN, openCampaign, REWARD, START } from '../campaign/support.js';
import { gameTag, script, TAGS } from './all-games.js';
import { fingersOn, PHONE } from './fixtures/fingers.js';

const STYLE = '<style>body { margin: 0; height: 3000px } .game { width: 360px; height: 600px }</style>';
const part = (name) => `.game >>> [part~=${name}]`;

async function openPhone(t, markup) {
  const host = await openPage(t, (cdn) => STYLE + script(`${cdn}/arcade.js`) + markup, {
    ...PHONE,
    clock: true,
  });
  await host.ready();
  const game = (read) => host.page.$eval('.game', read);
  return {
    ...host,
    ...(await fingersOn(host)),
    game,
    state: () => game(({ state }) => state),
    async playToEnd() {
      await game(async (game) => {
        game.restart();
        while (game.state === 'playing') await window[Symbol.for('clock')].frame(250);
      });
      await host.settle();
    },
  };
}

for (const tag of TAGS) {
  test(`<${tag}> makes no move for a double tap on Play, and obeys a second finger`, async (t) => {
    const host = await openPhone(t, gameTag(tag));
    const inputs = () => host.advance(1000, 4).then(() => host.game((game) => game.replay().inputs));
    const play = await host.centreOf(START);
    await host.tap(play);
    await host.fired('GameStarted');
    await host.advance(200, 10);
    await host.tap({ x: play.x + 6, y: play.y - 6 });
    assert.equal(await inputs(), '', 'Play');

    const holding = { ...(await host.centreOf(part('board'))), id: 1 };
    async function tapWithSecondFinger(name) {
      const second = { ...(await host.centreOf(part(name))), id: 2 };
      await host.send('touchStart', holding, second);
      await host.send('touchEnd', second);
      await host.settle();
    }
    await host.send('touchStart', holding);
    await tapWithSecondFinger('mute');
    assert.equal(await host.game((game) => game.muted), false);
    await tapWithSecondFinger('pause');
    await host.send('touchEnd');
    await host.settle();
    assert.equal(await host.state(), 'paused');

    const restart = await host.centreOf('.game >>> button[value=restart]');
    await host.tap(restart);
    await host.fired('GameStarted', 2);
    await host.tap(restart);
    assert.equal(await inputs(), '', 'Start over');
    assert.deepEqual(host.errors, []);
  });
}

test('a tap elsewhere counts at once after Play, and one in the same place half a second later', async (t) => {
  const host = await openPhone(t, gameTag('food-catch'));
  const inputs = () => host.frame(50).then(() => host.game((game) => game.replay().inputs));
  const play = await host.centreOf(START);
  for (const [wait, y] of [
    [0, play.y - 150],
    [600, play.y],
  ]) {
    await host.game((game) => game.stop());
    await host.tap(play);
    await host.frame(0);
    await host.advance(wait, 10);
    await host.tap({ x: play.x, y });
    assert.notEqual(await inputs(), '', `after ${wait} ms`);
  }
});

test('swipes and Space that go on past the end neither scroll nor skip the result', async (t) => {
  const host = await openPhone(t, gameTag('candy-pop'));
  const { keyboard } = host.page;
  const view = async () => [await host.state(), await host.page.evaluate('scrollY')];
  for (const [way, go] of Object.entries({
    swipes: () => host.swipe({ x: 20, y: 400 }, 0, -200, 'touchCancel'),
    presses: () => keyboard.press('Space'),
  })) {
    await host.playToEnd();
    for (let ms = 0; ms < 2500; ms += 250) {
      await go();
      await host.frame(250);
      assert.deepEqual(await view(), ['over', 0], `${way} at ${ms} ms`);
    }
  }
  await host.advance(500, 4);
  await keyboard.press('Space');
  assert.equal(await host.state(), 'playing', 'a press that was meant');

  await keyboard.down('Space');
  while ((await host.state()) === 'playing') await host.frame(250);
  for (let ms = 0; ms < 4000; ms += 250) {
    await keyboard.down('Space');
    await host.frame(250);
  }
  await keyboard.up('Space');
  assert.deepEqual(await view(), ['over', 0], 'held');
  await host.swipe({ x: 20, y: 400 }, 0, -200, 'touchCancel');
  await host.until(() => scrollY > 0);
});

test('in a campaign, late Space leaves the result in view, and a double tap on Play again makes no move', async (t) => {
  const host = await openCampaign(t, '', `${REWARD}<p style="height: 3000px"></p>`, {
    ...PHONE,
    tag: 'food-catch',
  });
  const { tap, centreOf } = await fingersOn(host);
  await tap(await centreOf(START));
  await host.playing();
  while ((await host.state()) === 'playing') await host.frame(250);
  for (let ms = 0; ms < 2750; ms += 250) {
    await host.page.keyboard.press('Space');
    await host.frame(250);
    await host.skip(250);
  }
  await host.see(AGAIN);
  await host.settle();
  assert.equal(await host.page.evaluate('scrollY'), 0);

  const again = await centreOf(AGAIN);
  await tap(again);
  await host.playing();
  await tap(again);
  await host.advance(1000, 4);
  assert.equal(await host.page.$eval('.game', (game) => game.replay().inputs), '');
});

const GAME = gameTag('snake-game');
const OVERLAYS = {
  'a modal dialog': [`<dialog id="box">${GAME}</dialog><script>box.showModal()</script>`, 'box.open'],
  'a popover': [
    `<div id="box" popover>${GAME}</div><script>box.showPopover()</script>`,
    'box.matches(":popover-open")',
  ],
  'a component’s dialog': [
    `<div id="box"><template shadowrootmode="open"><dialog><slot></slot></dialog></template>${GAME}</div>
    <script>box.shadowRoot.firstChild.showModal()</script>`,
    'box.shadowRoot.firstChild.open',
  ],
  'a library’s dialog': [
    `<div id="box" role="dialog" onkeydown="if (event.key === 'Escape') hidden = true">${GAME}</div>`,
    '!box.hidden',
  ],
};

for (const [name, [markup, isOpen]] of Object.entries(OVERLAYS)) {
  test(`in ${name} the first Escape pauses and the second closes`, async (t) => {
    const host = await openPhone(t, markup);
    const { keyboard } = host.page;
    const view = async () => [await host.state(), await host.page.evaluate(isOpen)];
    await host.tap(await host.centreOf(START));
    await host.fired('GameStarted');
    for (let repeats = 0; repeats < 3; repeats++) await keyboard.down('Escape');
    await keyboard.up('Escape');
    assert.deepEqual(await view(), ['paused', true], 'held');
    await keyboard.press('p');
    assert.deepEqual(await view(), ['playing', true]);
    await keyboard.press('Escape');
    assert.deepEqual(await view(), ['paused', true]);
    await keyboard.press('Escape');
    assert.deepEqual(await view(), ['paused', false]);
  });
}

test('a record is shown after Stop, and kept after Start over or Stop during the run', async (t) => {
  const stop = '<button id="stop" commandfor="candy-pop" command="--stop">Stop</button>';
  const host = await openPhone(t, gameTag('candy-pop', 'max-seconds="20"') + stop);
  const score = async (options) => (await host.play({ selector: '.game', ...options })).score;
  const tapOn = async (selector) => host.tap(await host.centreOf(selector));
  const shownBest = () => host.page.$eval(part('best'), ({ textContent }) => textContent.trim());
  const label = (best) => `Best ${best.toLocaleString('en')}`;

  const first = await score({ until: 'ScoreChanged' });
  await tapOn(part('pause'));
  await tapOn('.game >>> button[value=restart]');
  await host.fired('GameStarted', 2);
  assert.deepEqual([first > 0, await host.game((game) => game.bestScore)], [true, first]);

  const second = await score({ seconds: 8 });
  await tapOn('#stop');
  assert.deepEqual([second > first, await shownBest()], [true, label(second)]);

  const third = await score();
  assert.equal((await host.events('GameOver'))[0].detail.newBest, true);
  await tapOn('#stop');
  assert.equal(await shownBest(), label(third));
  await host.page.reload();
  await host.ready();
  assert.equal(await shownBest(), label(third));
});
