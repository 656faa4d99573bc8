/** In the plain look no pixel has a hue that the brand did not give, and all text reaches 4.5:1. FUZZ_SEED gives other palettes. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';
import { CODE, NICKNAME, openCampaign, RANKING, REWARD, START } from '../campaign/support.js';
import { script, STAGED, TAGS } from '../host/all-games.js';
import { seededPalettes } from './colors.js';
import { installInspector } from './in-page.js';
import { canvasColors, hueFaults, inspect, setPalette } from './inspect.js';

const PALETTES = seededPalettes(process.env.FUZZ_SEED ?? '1');
const [LIGHT, GREY] = [PALETTES[0], PALETTES.at(-1)];
const VIEWPORT = { width: 320, height: 568 };
const prepare = (page) => page.evaluateOnNewDocument(installInspector);

const PRIZES = ['one', 'two', 'three']
  .map(
    (n) =>
      `prize-${n}-visible-probability="10" prize-${n}-visible-duration="10" prize-${n}-max-visible-times="9"`,
  )
  .join(' ');
const SNAKE_ITEMS = ['trap', 'speed-up', 'speed-down']
  .map((item) => `${item}-visible-probability="10" ${item}-visible-duration="10"`)
  .join(' ');

/** Settings that crowd a short run with all that a game can show. */
const CROWDED = {
  'snake-game': `${SNAKE_ITEMS} walls="solid" snake-base-speed="6" horizontal-grid-size="12" vertical-grid-size="12"`,
  'food-catch': 'spawn-interval="0.25" max-level="1" fall-speed="9" trash-percent="45" bonus-percent="20"',
  'candy-pop': 'time-limit="8" bronze-score="10" silver-score="50" gold-score="100"',
  'falling-candy': 'candy-kinds="3" vertical-grid-size="8"',
  'candy-blast': 'start-fill="70" spawn-speed="10" candy-size="9"',
};

/** A page that one game fills. */
async function openStage(t, css = '') {
  const style = `<style>body { margin: 0 } .game { height: 100vh } ${css}</style>`;
  const host = await openPage(t, (cdn) => `${style}${script(`${cdn}/arcade.js`)}<body>`, {
    clock: true,
    viewport: VIEWPORT,
    prepare,
  });
  let shown = 0;
  return {
    ...host,
    async show(tag, attributes) {
      const renderer = STAGED.includes(tag) ? 'renderer="2d"' : '';
      const markup = `<${tag} id="game" class="game" ${attributes} ${renderer} ${CROWDED[tag] ?? ''} ${PRIZES}
        seed="plain" max-seconds="12" controls="always" storage="none" muted></${tag}>`;
      await host.page.evaluate((markup) => (document.body.innerHTML = markup), markup);
      await host.ready(++shown);
    },
    /** From the start to just after points are scored, while their burst is in the air. */
    async playToBurst() {
      await host.page.evaluate('game.stop()');
      await host.play({ seconds: 1 });
      await host.play({ until: 'ScoreChanged' });
      await host.advance(100, 30);
    },
  };
}

/** Inspects screens, and gathers their faults so that one run reports them all. */
function createReport(host) {
  const faults = [];
  async function check(screen, palette, expected, options) {
    const found = await inspect(host, palette, options);
    const name = `${screen}, ${Object.values(palette).join(' ')}`;
    faults.push(...found.faults.map((fault) => `${name}: ${fault}`));
    if (!found.texts.some(({ text }) => expected.test(text)))
      faults.push(`${name}: ${expected} was not measured`);
  }
  return {
    faults,
    check,
    async checkEachPalette(screen, expected) {
      for (const palette of PALETTES) {
        await setPalette(host, palette);
        await check(screen, palette, expected);
      }
    },
  };
}

const POINTS = /^\+\d/;
const IN_PLAY = { isCanvasOnTop: true };

for (const tag of TAGS) {
  test(`each screen of ${tag} keeps to the brand’s hues, with readable text`, async (t) => {
    const host = await openStage(t);
    const { faults, check, checkEachPalette } = createReport(host);
    await host.show(tag, 'look="plain"');
    await checkEachPalette(`${tag} ready`, /^Play$/);
    // A new palette clears the effects, so each has a run of its own.
    for (const palette of PALETTES) {
      await setPalette(host, palette);
      await host.playToBurst();
      await check(`${tag} playing`, palette, POINTS, IN_PLAY);
    }
    const { items, boardPrizes = items } = await host.page.evaluate('game.snapshot()');
    const prizesWon = await host.events('PrizeCollected');
    if (!/prize/.test(JSON.stringify([boardPrizes, prizesWon]))) faults.push(`${tag} showed no prize`);
    if (items && !items.some(({ kind }) => /trap|trash/.test(kind))) faults.push(`${tag} showed no hazard`);

    await host.page.evaluate('game.pause()');
    await checkEachPalette(`${tag} paused`, /^Resume$/);

    // Grey allows no hue at all, so the rest of the run is sampled in it, with nobody playing, for damage and danger.
    await setPalette(host, GREY);
    await host.page.evaluate('game.start()');
    while ((await host.page.evaluate('game.state')) === 'playing') {
      await host.advance(250, 8);
      faults.push(
        ...hueFaults(await canvasColors(host), GREY).map((fault) => `${tag} later in the run: ${fault}`),
      );
    }
    await host.advance(3000, 4);
    await checkEachPalette(`${tag} over`, /^Play again$/);
    assert.deepEqual([...faults, ...host.errors, ...host.warnings], []);
  });
}

test('so does a frame in 3D', async (t) => {
  const host = await openStage(t);
  const { faults, check } = createReport(host);
  await host.show('candy-pop', 'look="plain" renderer="3d"');
  await host.page.evaluate('game.start()');
  for (const palette of PALETTES) {
    await setPalette(host, palette);
    await host.until(async () => {
      await window[Symbol.for('clock')].frame(0);
      return window.game.activeRenderer === '3d';
    });
    await host.advance(500, 4);
    await check('3D', palette, /^Score$/, IN_PLAY);
  }
  assert.deepEqual([...faults, ...host.errors, ...host.warnings], []);
});

const FORM = `<form slot="lead" action="/newsletter" method="post">
  <label>Email <input name="email" type="email" value="ann@example.com"></label>
  <label><input name="terms" type="checkbox" checked> I accept the <a href="/terms">terms</a></label>
  <button>Show my reward</button></form>`;

test('so does each step of a campaign', async (t) => {
  const host = await openCampaign(t, 'lead-form="before-reward" share-url="/"', FORM + REWARD + RANKING, {
    tag: 'food-catch',
    game: 'look="plain" trash-percent="0" fall-speed="10" spawn-interval="0.25" max-level="1"',
    viewport: VIEWPORT,
    prepare,
  });
  const { faults, checkEachPalette } = createReport(host);
  const scrollTo = (selector) =>
    host.page.$eval(selector, (each) => each.scrollIntoView({ block: 'center' }));
  await host.page.$eval('h1', (heading) => heading.remove());
  await host.click(START);
  await host.finish();
  await host.see('form');
  await checkEachPalette('form', /^terms$/);
  await host.click('form button');
  await host.see(CODE);
  await checkEachPalette('reward', /^CRUNCH20$/);
  await host.see(NICKNAME);
  await scrollTo(NICKNAME);
  await checkEachPalette('nickname', /^Save$/);
  await host.giveNickname('Ann');
  await host.see('game-leaderboard >>> tbody tr', /Ann/);
  await scrollTo('game-leaderboard');
  await checkEachPalette('ranking', /^Ann$/);
  await host.set('game-campaign', 'ends-at', '2027-03-01');
  await host.see('game-campaign >>> [part~=panel]', /has closed/);
  await checkEachPalette('closed', /has closed/);
  assert.deepEqual(faults, []);
  host.assertWarned();
});

test('the same check finds the playful look’s hues, and faint text in the DOM and on the canvas', async (t) => {
  const host = await openStage(
    t,
    '.faint { --game-points: var(--game-paper) } .faint::part(score) { opacity: 0.3 }',
  );
  const faultsInPlay = async () => {
    await setPalette(host, LIGHT);
    await host.playToBurst();
    return (await inspect(host, LIGHT, IN_PLAY)).faults.join('\n');
  };
  for (const tag of TAGS) {
    await host.show(tag, 'look="playful"');
    assert.match(await faultsInPlay(), /foreign hue/, tag);
  }
  await host.show('candy-pop', 'look="plain"');
  await host.page.evaluate('game.classList.add("faint")');
  const faults = await faultsInPlay();
  assert.match(faults, /"Score" has a contrast of/);
  assert.match(faults, /"\+\d+" has a contrast of/);
});
