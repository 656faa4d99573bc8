/** Real libraries that take over a page's swipes, taps, wheel and keys, each in its own way. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../../scripts/paths.js';
import { openPage } from '../../support/pages.js';
import { AGAIN, campaignTag, CODE, FORM, openCampaign, REWARD, START } from '../campaign/support.js';
import { gameTag, script, TAGS } from './all-games.js';
import { fingersOn, PHONE } from './fixtures/fingers.js';

const installed = (file) => readFileSync(fromRoot('node_modules', file));
const files = {
  '/swiper.js': installed('swiper/swiper-bundle.min.js'),
  '/swiper.css': installed('swiper/swiper-bundle.min.css'),
  '/splide.js': installed('@splidejs/splide/dist/js/splide.min.js'),
  '/splide.css': installed('@splidejs/splide/dist/css/splide-core.min.css'),
  '/embla.js': installed('embla-carousel/embla-carousel.umd.js'),
  '/fastclick.js': installed('fastclick/lib/fastclick.js'),
};

const slides = (className, contents) =>
  contents.map((content) => `<div class="${className}" style="flex: 0 0 100%">${content}</div>`).join('');

/** Each gives the page `slide()`, the number of the slide that shows. */
const CAROUSELS = {
  // Pointer events, heard as they bubble.
  Swiper: (contents, direction = 'horizontal') => `<link rel="stylesheet" href="/swiper.css">
    <div class="swiper" style="height: 520px"><div class="swiper-wrapper">${slides('swiper-slide', contents)}</div></div>
    ${script('/swiper.js')}<script>
      const swiper = new Swiper('.swiper', { direction: '${direction}', speed: 0, keyboard: true, mousewheel: true });
      const slide = () => swiper.activeIndex;
    </script>`,
  // Touch events, heard while capturing. Without `flickPower`, a fast machine's swipe would turn two slides.
  Splide: (contents) => `<link rel="stylesheet" href="/splide.css">
    <div class="splide"><div class="splide__track"><div class="splide__list">${slides('splide__slide', contents)}</div></div></div>
    ${script('/splide.js')}<script>
      const splide = new Splide('.splide', { speed: 0, flickPower: 1, arrows: false, pagination: false, keyboard: 'global' }).mount();
      const slide = () => splide.index;
    </script>`,
  // It swallows the first click after a swipe.
  Embla: (contents) => `
    <div id="view" style="overflow: hidden"><div style="display: flex">${slides('', contents)}</div></div>
    ${script('/embla.js')}<script>
      const embla = EmblaCarousel(view);
      embla.on('select', () => queueMicrotask(() => embla.scrollTo(embla.selectedScrollSnap(), true)));
      const slide = () => embla.selectedScrollSnap();
    </script>`,
};

const STYLE = '<style>body { margin: 0 } .game { width: 360px; height: 520px }</style>';
const BOARD = '.game >>> [part~=board]';

async function openSlides(t, markup, games = 1) {
  const host = await openPage(t, (cdn) => STYLE + script(`${cdn}/arcade.js`) + markup, {
    ...PHONE,
    clock: true,
    files,
  });
  await host.ready(games);
  const game = (read) => host.page.$eval('.game', read);
  return {
    ...host,
    ...(await fingersOn(host)),
    game,
    slide: () => host.page.evaluate('slide()'),
    inputs: () => host.frame(250).then(() => game((game) => game.replay().inputs)),
    playing: () => host.until(() => document.querySelector('.game').state === 'playing'),
  };
}

for (const [name, carousel] of Object.entries(CAROUSELS)) {
  test(`in ${name}, swipes, drags and the wheel turn the slide at all times but during play`, async (t) => {
    const host = await openSlides(t, carousel(['', gameTag('snake-game', 'max-seconds="60"'), '']));
    const { mouse, keyboard } = host.page;
    await host.swipe({ x: 320, y: 200 }, -280, 0);
    await host.advance(2000, 10);
    assert.equal(await host.slide(), 1);
    await host.tap(await host.centreOf(START));
    await host.playing();
    await host.advance(1000, 4);

    await keyboard.press('ArrowUp');
    const { y } = await host.centreOf(BOARD);
    const steer = {
      swipe: () => host.swipe({ x: 320, y }, -280, 0),
      async drag() {
        await mouse.move(320, y);
        await mouse.down();
        await mouse.move(40, y, { steps: 4 });
        await mouse.up();
      },
    };
    for (const [way, turn] of Object.entries(steer)) {
      await keyboard.press('ArrowUp');
      const before = await host.inputs();
      await turn();
      assert.deepEqual([(await host.inputs()) !== before, await host.slide()], [true, 1], way);
    }
    await mouse.move(180, y);
    await mouse.wheel({ deltaY: 200 });
    await host.settle();
    assert.equal(await host.slide(), 1, 'wheel');

    await host.tap(await host.centreOf('.game >>> [part~=pause]'));
    await host.fired('GamePaused');
    await host.swipe({ x: 330, y: 80 }, -290, 0);
    assert.equal(await host.slide(), 2, 'while paused');
    assert.deepEqual(host.errors, []);
  });
}

test('no game’s swipe or on-screen button turns a Swiper slide', async (t) => {
  const games = TAGS.map((tag) => gameTag(tag));
  const host = await openSlides(t, CAROUSELS.Swiper([...games, '']), TAGS.length);
  for (const [index, tag] of TAGS.entries()) {
    await host.page.evaluate(`void swiper.slideTo(${index})`);
    await host.settle();
    await host.page.$eval(tag, (game) => game.start());
    await host.advance(1000, 4);
    const places = [`${tag} >>> [part~=board]`, `${tag} >>> [part~=pad-button]`];
    for (const place of places) {
      if (await host.page.$(place)) await host.swipe(await host.centreOf(place), -60, 0);
      if (await host.page.$(place)) await host.swipe({ ...(await host.centreOf(place)), x: 330 }, -300, 0);
      assert.equal(await host.slide(), index, place);
    }
  }
});

const LONG_FORM = FORM.replace('<label>', '<p id="terms" style="height: 700px; margin: 0">Terms</p><label>');

test('in an upright Swiper a campaign’s step scrolls, and its form is sent by an unsteady mouse', async (t) => {
  const campaign = campaignTag('lead-form="before-reward"', LONG_FORM + REWARD);
  const host = await openCampaign(t, '', '', {
    ...PHONE,
    files,
    markup: CAROUSELS.Swiper([campaign, ''], 'vertical'),
  });
  const { page } = host;
  const { swipe, centreOf } = await fingersOn(host);
  const scrolled = () => page.$eval('game-campaign >>> [part~=cover]', ({ scrollTop }) => scrollTop);
  await host.run();
  await host.see('form');
  await centreOf('#terms');

  await page.mouse.move(160, 300);
  await page.mouse.wheel({ deltaY: 60 });
  await host.settle();
  assert.equal(await page.evaluate('slide()'), 0, 'wheel');
  await host.until(
    () => document.querySelector('game-campaign').shadowRoot.querySelector('.cover').scrollTop,
  );
  const afterWheel = await scrolled();
  await swipe({ x: 160, y: 500 }, 0, -300, 'touchCancel');
  assert.deepEqual([await page.evaluate('slide()'), (await scrolled()) > afterWheel], [0, true], 'swipe');

  await page.type('form input', 'ann@example.com');
  await page.hover('form button');
  const { x, y } = await centreOf('form button');
  await page.mouse.down();
  await page.mouse.move(x + 8, y + 8, { steps: 2 });
  await page.mouse.up();
  await host.see(CODE, /^CRUNCH20$/);
  assert.equal(host.newsletter.posts.length, 1);
  host.assertWarned();
});

test('under FastClick, taps work on a game’s buttons and on every step of a campaign', async (t) => {
  const fastClick = `${script('/fastclick.js')}<script>FastClick.notNeeded = () => false; FastClick.attach(document.body);</script>`;
  const host = await openCampaign(t, '', '', {
    ...PHONE,
    files,
    markup: campaignTag('lead-form="before-reward"', FORM + REWARD) + fastClick,
  });
  const fingers = await fingersOn(host);
  async function tap(selector) {
    await host.see(selector);
    await fingers.tap(await fingers.centreOf(selector));
  }
  await tap(START);
  await host.finish();
  await tap('form input');
  await host.page.keyboard.sendCharacter('ann@example.com');
  await tap('form button');
  await host.see(CODE, /^CRUNCH20$/);
  await tap(AGAIN);
  await host.fired('GameStarted', 2);
  host.assertWarned();
});

test('in Swiper, arrow keys in a nickname move the caret and not the slide', async (t) => {
  const campaign = campaignTag('', '<game-leaderboard></game-leaderboard>');
  const host = await openCampaign(t, '', '', { files, markup: CAROUSELS.Swiper([campaign, '']) });
  await host.play({ selector: '.game', seconds: 10 });
  await host.skip(2000);
  await host.click('game-leaderboard >>> input');
  await host.page.keyboard.type('An');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'n']) await host.page.keyboard.press(key);
  assert.deepEqual(
    [
      await host.page.evaluate('slide()'),
      await host.page.$eval('game-leaderboard >>> input', (n) => n.value),
    ],
    [0, 'Ann'],
  );
});
