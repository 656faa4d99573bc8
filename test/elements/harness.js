/** Runs a suite once for each game of the catalogue, under a clock that moves by hand. */
import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { catalogue } from '../../src/games/catalogue.js';
import { installClock } from '../support/in-page/clock.js';

export const clock = installClock();

const games = await Promise.all(
  catalogue.map(async ({ rules }) => {
    await import(`/src/games/${rules.tag}/element.ts`);
    const { game } = await import(`/src/games/${rules.tag}/game.ts`);
    return { tag: rules.tag, rules, definition: game };
  }),
);

export const STORAGE_KEY = 'arcade-elements';
/** The console's warnings in this test. */
export const warnings = [];
const errors = [];
const events = [];
const boxes = [];

const { dispatchEvent } = EventTarget.prototype;
EventTarget.prototype.dispatchEvent = function (event) {
  if (event.detail?.game) events.push(event);
  return dispatchEvent.call(this, event);
};
console.warn = (message) => warnings.push(message);
window.addEventListener('error', (event) => errors.push(event.message));
window.addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));

/** The events of this test so far: all, or those with these names. */
export const fired = (...names) => events.filter(({ type }) => !names.length || names.includes(type));
export const firedNames = (...names) => fired(...names).map(({ type }) => type);
export const details = (name) => fired(name).map(({ detail }) => detail);
export const forgetEvents = () => void events.splice(0);

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const textOf = (game, name) => part(game, name).textContent.trim();

/** Lets promises and renders finish, and gives a frame of no length. */
export const flush = () => clock.frame(0).then(() => clock.frame(0));
/** In the longest frames that the games take whole. */
export const pass = (ms) => flush().then(() => clock.advance(ms, 4));

/** Plays, with no input, until a short run ends. */
export async function finish(game) {
  for (let frames = 0; game.state === 'playing' && frames < 40; frames++) await clock.unpaintedFrame(250);
  await clock.endTask();
  expect(game.state).to.equal('over');
}

/** Takes a `ready` game to `state`. */
export async function reach(game, state) {
  if (state === 'starting')
    game.addEventListener('GameStarting', (event) => event.waitUntil(new Promise(() => {})), { once: true });
  if (state !== 'ready') game.start();
  if (state === 'paused') game.pause();
  if (state === 'over') await finish(game);
  await flush();
  expect(game.state).to.equal(state);
  forgetEvents();
}

/** A real click, on whatever is at the element's centre. */
export async function click(element) {
  // Screens slide in on the real clock, and a click must find them at rest.
  for (const animation of element.getRootNode().getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
  await flush();
}

/** Puts markup on the page until the test ends. */
export function place(markup) {
  const box = Object.assign(document.createElement('div'), { innerHTML: markup });
  box.style.cssText = 'position: absolute; top: 0; left: 0; width: 320px';
  boxes.push(document.body.appendChild(box));
  return box;
}

/** `mount` gives a ready game with five-second runs; earlier attributes win over later ones. */
export function forEachGame(topic, suite) {
  for (const entry of games) {
    const { tag } = entry;
    async function mount(attributes = '', { before = '', inside = '' } = {}) {
      const game = place(
        `${before}<${tag} id="game" ${attributes} seed="contract" max-seconds="5" music="off" style="height: 480px">${inside}</${tag}>`,
      ).querySelector(tag);
      await clock.settle();
      await flush();
      await game.whenReady;
      return game;
    }
    describe(`<${tag}> ${topic}`, () => {
      beforeEach(() => localStorage.clear());
      afterEach(async () => {
        boxes.splice(0).forEach((box) => box.remove());
        await flush();
        forgetEvents();
        warnings.length = 0;
        expect(errors.splice(0)).to.eql([]);
      });
      suite({ ...entry, mount });
    });
  }
}
