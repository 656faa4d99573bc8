import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast } from '../../../src/browser/color.js';
import { openPage } from '../../support/pages.js';

const svg = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0z" fill="${color}"/></svg>`;
const FILES = { '/cream.svg': svg('#f4ede1'), '/bean.svg': svg('#b5532f') };
const FORM = `<form slot="lead" action=""><label>Email <input name="email"></label>
  <label><input type="checkbox" name="terms"> <a href="/terms">Terms</a></label><button>Send</button></form>`;

/** Runs in the page. */
function installHelpers() {
  window.find = (selector, host = window.game) => host.shadowRoot.querySelector(selector);
  window.styleOf = (selector, host) => getComputedStyle(window.find(selector, host));
  window.boxOf = (selector) => window.find(selector).getBoundingClientRect().toJSON();
  window.roundedIn = (root) =>
    [...root.querySelectorAll('*')]
      .filter((each) => getComputedStyle(each).borderRadius !== '0px')
      .map((each) => `${each.localName}.${each.getAttribute('class')}`);
}

/** Under a strict policy, so the variables come in a style sheet of the page's origin. */
async function open(t, tag, { attributes = '', variables = '', wrap = (game) => game, height = 700 }) {
  const game = `<${tag} id="game" seed="look" max-seconds="5" muted prize-one-visible-probability="10" ${attributes}></${tag}>`;
  const host = await openPage(
    t,
    (cdn) => `<link rel="stylesheet" href="/page.css"><script src="${cdn}/${tag}.js"></script>
      <script src="${cdn}/campaign.js"></script>${wrap(game)}`,
    {
      clock: true,
      viewport: { width: 320, height },
      files: { ...FILES, '/page.css': `body { margin: 0; ${variables} } #game { height: ${height}px }` },
      headers: (cdn) => ({
        'content-security-policy': `default-src 'none'; script-src ${cdn}; style-src 'self'; img-src 'self'`,
      }),
      prepare: (page) => page.evaluateOnNewDocument(installHelpers),
    },
  );
  await host.ready();
  const read = (code) => host.page.evaluate(code);
  const call = async (method) => {
    await read(`void game.${method}()`);
    await host.frame();
  };
  return { ...host, read, call };
}

test("a playful game follows a brand's title, radius, light backdrop and pictures", async (t) => {
  const { read, call, until, play, advance, errors, consoleErrors } = await open(t, 'food-catch', {
    attributes: 'background-image="/cream.svg" life-image="/bean.svg" particle-image="/bean.svg"',
    variables: '--game-title: #1b1714; --game-radius: 0; --game-danger: #0000ff',
  });
  const assertScreen = async () => {
    const [color, plaque] = await read(`[styleOf('h2').color, styleOf('h2').backgroundColor]`);
    assert.equal(color, 'rgb(27, 23, 20)');
    assert.ok(plaque.startsWith('rgb(') && contrast(color, plaque) >= 4.5, `the plaque is ${plaque}`);
    assert.deepEqual(await read('roundedIn(game.shadowRoot)'), []);
  };
  await assertScreen();
  assert.ok((await read(`find('li canvas').offsetWidth`)) >= 64, 'a prize on offer can be recognised');

  await call('start');
  await until(`game.shadowRoot.querySelectorAll('[part~=lives] img[src$="bean.svg"]').length === 3`);
  assert.equal(await read(`styleOf('[part~=time]').backgroundColor`), 'rgb(0, 0, 255)');
  assert.deepEqual(await read('roundedIn(game.shadowRoot)'), []);

  await call('pause');
  await assertScreen();
  await until(`styleOf('.screen').backgroundColor.startsWith('rgba(244, 237, 225,')`);

  await call('start');
  await play({ until: 'GameOver' });
  await advance(3000, 4);
  await assertScreen();
  assert.ok((await read(`find('li canvas').offsetWidth`)) >= 88, 'what was won can be recognised');
  assert.equal(await read(`game.shadowRoot.querySelectorAll('.confetti img').length`), 14);
  await read(`document.body.style.setProperty('--game-particles', 'none')`);
  await until(`!find('.confetti')`);
  assert.deepEqual([errors, consoleErrors], [[], []]);
});

test('"Get ready" lies clear of the HUD, and a long score stays in its chip when it flashes', async (t) => {
  const { read, call } = await open(t, 'snake-game', { height: 640 });
  await call('start');
  await read('game.shadowRoot.getAnimations().forEach((animation) => animation.finish())');
  const [banner, hud] = await read(`[boxOf('.get-ready'), boxOf('.hud')]`);
  assert.ok(banner.top >= hud.bottom - 0.5, `the banner is at ${banner.top}, the HUD ends at ${hud.bottom}`);

  const [score, chip, isFlashing] = await read(`{
    const score = Object.assign(find('.score b'), { className: 'flash', textContent: '1,234,567' });
    const [flash] = score.getAnimations();
    flash.pause();
    flash.currentTime = 120;
    [boxOf('.score b'), boxOf('.score'), styleOf('.score b').color !== styleOf('.score').color];
  }`);
  assert.ok(isFlashing);
  assert.ok(score.left >= chip.left && score.right <= chip.right && score.bottom <= chip.bottom);
});

test("a campaign's steps follow the game's backdrop and look, also after a change", async (t) => {
  const { read, call, until, errors, consoleErrors } = await open(t, 'snake-game', {
    attributes: 'background-image="/cream.svg"',
    variables: '--game-paper: #102030; --game-ink: #ffffff; --game-accent: #ffcc00; --game-radius: 0',
    wrap: (game) => `<game-campaign id="campaign" lead-form="before-game">${game}${FORM}</game-campaign>`,
  });
  const formStyle = (selector, name) =>
    read(`getComputedStyle(document.querySelector('${selector}')).${name}`);
  assert.equal(await read(`styleOf('.cover', campaign).backgroundImage`), 'none', 'the game shows');
  await call('start');
  await until(`find('.cover.lead', campaign)`);
  assert.match(await read(`styleOf('.cover', campaign).backgroundImage`), /^url\(".*\/cream\.svg"\)$/);
  assert.equal(await read(`styleOf('.cover', campaign).backgroundSize`), 'cover');
  assert.equal(await formStyle('a', 'color'), 'rgb(255, 204, 0)');
  assert.equal(await formStyle('[name=terms]', 'appearance'), 'auto');

  await read(`game.look = 'plain'`);
  await until(`styleOf('h2', campaign).rotate === 'none'`);
  assert.equal(await formStyle('[name=email]', 'backgroundColor'), 'rgb(16, 32, 48)');
  assert.equal(await formStyle('[name=terms]', 'appearance'), 'none');
  assert.deepEqual(await read('[...roundedIn(campaign.shadowRoot), ...roundedIn(campaign)]'), []);
  assert.deepEqual([errors, consoleErrors], [[], []]);
});
