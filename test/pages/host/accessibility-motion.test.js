import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEffects } from '../../../src/stage/effects.js';
import { forAll, openRow, TAGS } from './all-games.js';
import { eventfulRuns, replaysOf } from './eventful-runs.js';

/** Counts the particles that are drawn, known by their shapes. */
function countParticles() {
  const shapes = ['M-1 0A1 1 0 0 0 1 0A', 'M0-1Q.2-.2 1 0', 'M-1-.6H1'];
  window.Path2D = class extends Path2D {
    constructor(shape) {
      super(shape);
      this.isParticle = shapes.some((start) => shape?.startsWith?.(start));
    }
  };
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...given) {
    if (given[0]?.isParticle) window.particles++;
    fill.apply(this, given);
  };
}

test('reduced motion drops particles, drifting scenery and CSS animation', async (t) => {
  const replays = replaysOf(eventfulRuns(10));
  const host = await openRow(t, '', { prepare: (page) => page.evaluateOnNewDocument(countParticles) });
  async function motionWith(value) {
    await host.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    await host.settle();
    return host.each(async (game, { pass, find }, replays) => {
      window.particles = 0;
      game.watch(replays[game.id]);
      while (game.state === 'playing') await window[Symbol.for('clock')].unpaintedFrame(250);
      // Once the run and its last effects are over, only scenery is left to move.
      await pass(1.75);
      const canvas = find(game, 'canvas + canvas');
      // Candy Blast's pieces are still coming to rest, so there only the strip beside the board is read.
      const width = game.id === 'candy-blast' ? find(game, '.board').offsetLeft - 4 : canvas.width;
      const pictures = [];
      while (pictures.length < 3) {
        await pass(0.25);
        const { data } = canvas.getContext('2d').getImageData(0, 0, width, canvas.height);
        pictures.push(new Uint32Array(data.buffer));
      }
      // A blinking eye gives a pixel two colours. It takes movement to give it three.
      const [first, second, third] = pictures;
      const drifts = first.some(
        (pixel, at) => pixel !== second[at] && second[at] !== third[at] && pixel !== third[at],
      );
      const isAnimated = [...game.shadowRoot.querySelectorAll('.frame :not(.banner)')].some(
        (element) => getComputedStyle(element).animationName !== 'none',
      );
      return { bursts: window.particles > 0, drifts, isAnimated };
    }, replays);
  }
  const usual = await motionWith('no-preference');
  for (const tag of ['candy-blast', 'falling-candy', 'food-catch']) assert.ok(usual[tag].drifts, tag);
  for (const kind of ['bursts', 'isAnimated'])
    assert.ok(
      Object.values(usual).some((motion) => motion[kind]),
      kind,
    );
  assert.deepEqual(await motionWith('reduce'), forAll({ bursts: false, drifts: false, isAnimated: false }));
  await host.assertUnharmed();
});

test('reduced motion drops the shake that all games share', () => {
  const shakeWith = (reducedMotion) => {
    const effects = createEffects({ reducedMotion, surface: {}, palette: {}, pictures: () => [] }, 20);
    let distance;
    effects.shake();
    effects.applyShake({ translate: (x, y) => (distance = Math.hypot(x, y)) });
    return distance;
  };
  assert.ok(shakeWith(false) > 0);
  assert.equal(shakeWith(true), 0);
});

const FILM_HZ = 15;

/** For each frame of a replay, the relative luminance of twelve patches of the game, and whether its score flashed. */
async function film(game, { find }, { replays, hz, strobes }) {
  const [columns, rows, samples] = [3, 4, 8];
  const sheet = new OffscreenCanvas(columns * samples, rows * samples).getContext('2d');
  sheet.imageSmoothingQuality = 'medium';
  const frames = [];
  let figure;
  game.watch(replays[game.id]);
  while (game.state === 'playing' && !(strobes && frames.length > hz)) {
    if (strobes) game.backgroundColor = frames.length % 2 ? 'black' : 'white';
    await window[Symbol.for('clock')].frame(1000 / hz);
    for (const layer of game.shadowRoot.querySelectorAll('.layers canvas'))
      sheet.drawImage(layer, 0, 0, sheet.canvas.width, sheet.canvas.height);
    const patches = Array.from({ length: columns * rows }, (_, index) => {
      const [x, y] = [(index % columns) * samples, Math.floor(index / columns) * samples];
      const { data } = sheet.getImageData(x, y, samples, samples);
      const weights = [0.2126, 0.7152, 0.0722, 0];
      return data.reduce((sum, value, at) => sum + weights[at % 4] * (value / 255) ** 2.2, 0) / samples ** 2;
    });
    frames.push({ patches, scoreFlashed: figure !== (figure = find(game, '.score b')) });
  }
  return frames;
}

const mostInASecond = (marks) =>
  Math.max(...marks.map((_, from) => marks.slice(from, from + FILM_HZ).filter(Boolean).length));

/** As WCAG counts them: a flash is a change of luminance by a tenth or more, and a change back. */
function flashesInASecond(frames) {
  const turnsOf = (patch) => {
    let [extreme, heading] = [frames[0].patches[patch], 0];
    return frames.map(({ patches }) => {
      const change = patches[patch] - extreme;
      const turns = change * heading <= 0 && Math.abs(change) >= 0.1;
      if (turns) heading = Math.sign(change);
      if (change * heading > 0) extreme = patches[patch];
      return turns;
    });
  };
  return Math.max(...frames[0].patches.map((_, patch) => mostInASecond(turnsOf(patch)))) / 2;
}

test('no part of a board flashes more than three times a second, and nor does the score', async (t) => {
  const options = { replays: replaysOf(eventfulRuns(10)), hz: FILM_HZ };
  const host = await openRow(t);
  const films = await host.each(film, options);
  for (const tag of TAGS) {
    assert.ok(flashesInASecond(films[tag]) <= 3, tag);
    assert.ok(mostInASecond(films[tag].map(({ scoreFlashed }) => scoreFlashed)) <= 3, tag);
  }
  const strobe = await host.one('food-catch', film, { ...options, strobes: true });
  assert.ok(flashesInASecond(strobe) > 3, 'A strobe should have been noticed.');
  await host.assertUnharmed();
});
