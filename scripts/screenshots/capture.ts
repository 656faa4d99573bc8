/** Plays one game with its bot, and takes a screenshot of each state. */
import type { Page, Viewport } from 'puppeteer-core';
import { playInPage } from '../../test/support/bot.js';
import { installClock } from '../../test/support/in-page/clock.js';

export interface Scene {
  tag: string;
  attributes: Record<string, string>;
  viewport: Viewport;
}

export interface Screenshot {
  name: string;
  /** A `data:` URL. */
  url: string;
}

const clock = (method: string): string => `window[Symbol.for('clock')].${method}`;

/** Frames of a tenth of a second, since a software GPU is slow to draw them. */
const advance = (page: Page, ms: number): Promise<unknown> => page.evaluate(clock(`advance(${ms}, 10)`));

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

async function open(page: Page, origin: string, { tag, attributes, viewport }: Scene): Promise<void> {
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

export async function captureScene(page: Page, origin: string, scene: Scene): Promise<Screenshot[]> {
  const screenshots: Screenshot[] = [];
  const take = async (name: string, animationMs: number): Promise<void> => {
    await page.evaluate((time) => {
      const root = document.querySelector('#game')!.shadowRoot!;
      // A scripted start shows the focus ring that a player with a pointer would not see.
      (root.activeElement as HTMLElement | null)?.blur();
      for (const animation of root.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
    }, animationMs);
    const image = await page.screenshot({ encoding: 'base64', optimizeForSpeed: true });
    screenshots.push({ name, url: `data:image/png;base64,${image}` });
  };
  const play = async (options: object): Promise<void> => {
    await page.evaluate(SKIP_DRAWING);
    await playInPage(page, '#game', options);
    await page.evaluate('resumeDrawing()');
    await page.evaluate(clock('frame()'));
  };

  await open(page, origin, scene);
  await take('ready', 600);
  await play({ seconds: 33 });
  await take('playing', 2000);
  await play({ until: 'ScoreChanged' });
  await page.evaluate(clock('advance(133, 30)'));
  await take('burst', 150);
  await page.evaluate('game.pause()');
  await advance(page, 100);
  await take('paused', 600);
  await play({ skill: 'beginner', seconds: 60 });
  await page.evaluate(clock('advance(2000, 4)'));
  await take('over', 1250);
  return screenshots;
}
