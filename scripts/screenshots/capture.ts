/** Plays one game with its bot, and takes a screenshot of each state. */
import type { Page, Viewport } from 'puppeteer-core';
import { playInPage } from '../../test/support/bot.js';
import { installClock } from '../../test/support/in-page/clock.js';

export interface Scene {
  tag: string;
  attributes: Record<string, string>;
  viewport: Viewport;
  /** How long the bot plays before the pictures of play. */
  seconds?: number;
  /** The event that the burst's picture waits for, and how long after it the picture is taken. */
  burst?: { until: string; afterMs: number };
}

export interface Screenshot {
  name: string;
  /** A `data:` URL. */
  url: string;
}

const clock = (method: string): string => `window[Symbol.for('clock')].${method}`;

/** Frames of a tenth of a second, since a software GPU is slow to draw them. */
export const advance = (page: Page, ms: number): Promise<unknown> =>
  page.evaluate(clock(`advance(${ms}, 10)`));

/** Frames between screenshots are not drawn, since software rendering would take nearly all the time. */
const SKIP_DRAWING = `{
  const undo = [
    [CanvasRenderingContext2D, 'drawImage', 'clearRect'],
    [WebGL2RenderingContext, 'drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced', 'clear', 'blitFramebuffer'],
  ].flatMap(([{ prototype }, ...names]) => names.map((name) => {
    const real = prototype[name];
    prototype[name] = function (...args) { if (!this.canvas.isConnected) real.apply(this, args); };
    return () => (prototype[name] = real);
  }));
  window.resumeDrawing = () => undo.forEach((restore) => restore());
}`;

export async function openScene(
  page: Page,
  origin: string,
  { tag, attributes, viewport }: Scene,
): Promise<void> {
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(installClock);
  await page.goto(`${origin}/blank`);
  await page.addScriptTag({ url: `/arcade/${tag}.js` });
  await page.evaluate(
    (name, settings) => {
      const game = document.body.appendChild(document.createElement(name));
      for (const [attribute, value] of Object.entries(settings)) game.setAttribute(attribute, value);
    },
    tag,
    { id: 'game', storage: 'none', ...attributes },
  );
  await page.evaluate(clock('settle()'));
  await advance(page, 100);
  await page.waitForNetworkIdle({ idleTime: 250 });
  await advance(page, 200);
}

/** Holds each CSS animation at `animationMs`. */
export async function takeScreenshot(page: Page, name: string, animationMs: number): Promise<Screenshot> {
  await page.evaluate((time) => {
    for (const { shadowRoot } of document.querySelectorAll('*')) {
      // A scripted start shows the focus ring that a player with a pointer would not see.
      (shadowRoot?.activeElement as HTMLElement | null)?.blur();
      for (const animation of shadowRoot?.getAnimations() ?? []) {
        animation.pause();
        animation.currentTime = time;
      }
    }
  }, animationMs);
  const image = await page.screenshot({ encoding: 'base64', optimizeForSpeed: true });
  return { name, url: `data:image/png;base64,${image}` };
}

/** Lets the bot play, with the options of `playWithBot`, and draws only the last frame. */
export async function play(page: Page, options: object): Promise<void> {
  await page.evaluate(SKIP_DRAWING);
  await playInPage(page, '#game', options);
  await page.evaluate('resumeDrawing()');
  await page.evaluate(clock('frame()'));
}

/** Plays on until points are scored or another event fires, and takes the burst. */
export async function takeBurst(
  page: Page,
  { until, afterMs } = { until: 'ScoreChanged', afterMs: 133 },
): Promise<Screenshot> {
  await play(page, { until });
  await page.evaluate(clock(`advance(${afterMs}, 30)`));
  return takeScreenshot(page, 'burst', 150);
}

export async function captureScene(page: Page, origin: string, scene: Scene): Promise<Screenshot[]> {
  await openScene(page, origin, scene);
  const ready = await takeScreenshot(page, 'ready', 600);
  await play(page, { seconds: scene.seconds ?? 33 });
  const playing = await takeScreenshot(page, 'playing', 2000);
  const burst = await takeBurst(page, scene.burst);
  await page.evaluate('game.pause()');
  await advance(page, 100);
  const paused = await takeScreenshot(page, 'paused', 600);
  await play(page, { skill: 'beginner', seconds: 60 });
  await page.evaluate(clock('advance(2000, 4)'));
  return [ready, playing, burst, paused, await takeScreenshot(page, 'over', 1250)];
}
