import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from '../../support/pages.js';

/** A tenth of a second of silence: a WAV header for 800 bytes of 8-bit mono at 8 kHz, and those bytes. */
const WAV = Buffer.concat([
  Buffer.from(
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000',
    'hex',
  ),
  Buffer.alloc(800, 128),
]);

/** Runs in the page. Records the files that load and play, and counts the built-in notes. */
function listenToSound() {
  const heard = (window.heard = { loaded: 0, files: [], notes: 0 });
  const { load, play } = HTMLMediaElement.prototype;
  const { createOscillator } = BaseAudioContext.prototype;
  HTMLMediaElement.prototype.load = function () {
    this.addEventListener('loadedmetadata', () => heard.loaded++);
    load.call(this);
  };
  HTMLMediaElement.prototype.play = function () {
    heard.files.push(new URL(this.src).pathname);
    return play.call(this);
  };
  BaseAudioContext.prototype.createOscillator = function () {
    heard.notes++;
    return createOscillator.call(this);
  };
}

test('a brand’s file replaces an effect, one that fails leaves it, and effects="off" silences both', async (t) => {
  const host = await openPage(
    t,
    (cdn) => `<script src="${cdn}/snake-game.js"></script>
      <snake-game id="game" seed="a" music="off" max-seconds="20" collect-sound-src="${cdn}/eat.wav" game-over-sound-src="/none.wav"></snake-game>`,
    {
      clock: true,
      viewport: { width: 320, height: 480 },
      assets: { '/eat.wav': WAV },
      prepare: (page) => page.evaluateOnNewDocument(listenToSound),
    },
  );
  const { page } = host;
  const takeHeard = () => page.evaluate('[heard.files.splice(0), [heard.notes, (heard.notes = 0)][0] > 0]');
  async function finish() {
    while (await page.evaluate('game.state === "playing"')) await host.frame(250);
  }
  await host.ready();
  await page.click('#game >>> [part~=main-button]');
  await host.until('heard.loaded');
  await host.fired('GameWarning');
  await host.play({ until: 'FoodCollected' });
  assert.deepEqual((await takeHeard())[0], ['/eat.wav']);
  await finish();
  const [files, hasNotes] = await takeHeard();
  assert.deepEqual([files.includes('/none.wav'), hasNotes], [false, true]);

  await page.evaluate('game.effects = false; game.start()');
  await host.play({ until: 'FoodCollected' });
  await finish();
  assert.deepEqual(await takeHeard(), [[], false]);
  assert.deepEqual(host.warnings, [
    '<snake-game> The sound /none.wav could not be played; using the built-in one.',
  ]);
  assert.deepEqual(host.errors, []);
});
