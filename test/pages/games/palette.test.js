import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';

const CSS = `
  :root { --cream: #f4ede1; --game-paper: var(--cream); --game-ink: #1b1714 }
  .night { --game-paper: oklch(0 0 0); --game-ink: white }
  @media (prefers-color-scheme: dark) { :root { --game-paper: #102030 } }`;

const open = (t, attributes) =>
  openPage(
    t,
    (cdn) =>
      `<style>${CSS}</style><script src="${cdn}/snake-game.js"></script>
      <main><snake-game id="game" ${attributes}></snake-game></main>`,
    { viewport: { width: 320, height: 480 } },
  );

/** Runs in the page. */
function cornerIs(expected) {
  const copy = new OffscreenCanvas(1, 1).getContext('2d');
  copy.drawImage(window.game.shadowRoot.querySelector('canvas'), 0, 0);
  return copy.getImageData(0, 0, 1, 1).data.join() === expected;
}

test('the canvas and the theme follow the page’s variables, however they change', async (t) => {
  const { page, ready, until, errors } = await open(t, 'look="plain"');
  const theme = () => page.evaluate(() => window.game.theme);
  const setStyle = (css) => page.$eval('main', (main, css) => (main.style.cssText = css), css);
  const privateIs = (name, value) =>
    until(
      (name, value) => window.game.shadowRoot.querySelector('.sizer').style.getPropertyValue(name) === value,
      name,
      value,
    );
  await ready();
  await until(cornerIs, '244,237,225,255');
  const { look, paper, accent, radius } = await theme();
  assert.deepEqual([look, paper, accent, radius], ['plain', '#f4ede1', '#1b1714', '4px']);

  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await until(cornerIs, '16,32,48,255');
  await page.$eval('main', (main) => main.classList.add('night'));
  await until(cornerIs, '0,0,0,255');
  await setStyle('--game-paper: transparent; --game-radius: 0px');
  await until(cornerIs, '0,0,0,0');
  assert.equal((await theme()).radius, '0px', 'an ancestor beats the default');

  await setStyle('');
  await until(cornerIs, '0,0,0,255');
  await setStyle('--game-particles: red, rgb(0, 0, 255), var(--cream)');
  await privateIs('--_particle-3', '#f4ede1');
  await setStyle('--game-particles: none');
  await privateIs('--_particle-1', '#0000');
  await setStyle('--game-particles: no-colour; --game-danger: no-colour');
  await privateIs('--_particle-1', '#ffffff');
  await privateIs('--_danger', '#ffffff');

  await page.evaluate(() => (window.game.look = 'playful'));
  await privateIs('--_danger', '');
  const playful = await theme();
  assert.deepEqual([playful.accent, playful.radius, playful.muted], ['rgb(255, 203, 46)', '20px', '']);
  assert.deepEqual(errors, []);
});
