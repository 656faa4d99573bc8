/** Takes over a page's animation frames, and plays a game or a peer by hand. */
import { TICK_MS } from '../../../src/core/math.js';
import type { GameElement } from '../../../src/element/game-element.js';

/** One frame of play, a tick long unless told. `seed` starts a run first, and `score` is what it must end on. */
export interface Step {
  seed?: string;
  inputs?: unknown[];
  ticks?: number;
  score?: number;
}

/** The whole game-over animation, in the longest frames that a game accepts. */
const ENDING = { frames: 14, ms: 250 };

const COMPOSITING_MS = 60;

const nativeFrame = requestAnimationFrame.bind(window);
const realFrame = (): Promise<unknown> => new Promise((resolve) => nativeFrame(() => setTimeout(resolve)));
const callbacks = new Map<number, FrameRequestCallback>();
let lastId = 0;
let now = 0;
let isReady = false;

window.requestAnimationFrame = (callback): number => (callbacks.set(++lastId, callback), lastId);
window.cancelAnimationFrame = (id): void => void callbacks.delete(id);
addEventListener('GameReady', () => (isReady = true), true);

const game = (): GameElement => document.querySelector('#game')!;

/** Returns the script time, with the microtask in which Lit updates the HUD. */
async function frame(ms: number): Promise<number> {
  const due = [...callbacks.values()];
  callbacks.clear();
  now += ms;
  const start = performance.now();
  for (const callback of due) callback(now);
  await Promise.resolve();
  return performance.now() - start;
}

async function settle(isDone = (): boolean => true): Promise<void> {
  for (let frames = 0; frames < 3 || !isDone(); frames++) {
    await realFrame();
    // PixiJS skips a frame whose time is behind the page's own clock.
    if (!isReady) now = performance.now();
    await frame(0);
  }
}

export const ready = (): Promise<void> => settle(() => isReady);

export const readyIn3d = (): Promise<void> => settle(() => game().activeRenderer === '3d');

async function begin(seed: string): Promise<void> {
  if (game().state === 'over') for (let count = 0; count < ENDING.frames; count++) await frame(ENDING.ms);
  game().setAttribute('seed', seed);
  game().restart();
  // Any input, even one that is ignored, ends the get-ready delay.
  game().act({});
  await frame(0);
  // A display's frames fall anywhere between two ticks. These fall halfway.
  await frame(TICK_MS / 2);
}

async function step({ seed, inputs = [], ticks = 1, score }: Step): Promise<number> {
  if (seed) await begin(seed);
  for (const input of inputs) game().act(input);
  const ms = await frame(ticks * TICK_MS);
  if (score !== undefined && game().score !== score) throw new Error('The game left the run it was given.');
  return ms;
}

/** As fast as it can. */
export async function play(steps: Step[]): Promise<void> {
  for (const each of steps) await step(each);
  await realFrame();
}

/**
 * Times the last step of every `stride`. What came before is shown first, so that no script waits for the software
 * GPU, or for a core that it holds.
 */
export async function time(steps: Step[], stride = 1): Promise<number[]> {
  const times: number[] = [];
  for (let end = stride - 1; end < steps.length; end += stride) {
    await play(steps.slice(end + 1 - stride, end));
    await new Promise((resolve) => setTimeout(resolve, COMPOSITING_MS));
    times.push(await step(steps[end]!));
  }
  return times;
}

/** The sprites, shapes and texts that each step draws on Canvas 2D. Counting slows the page for good, so it comes last. */
export async function countDraws(steps: Step[]): Promise<number[]> {
  const context = CanvasRenderingContext2D.prototype as unknown as Record<string, () => void>;
  let count = 0;
  for (const name of ['drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'])
    context[name] = new Proxy(context[name]!, {
      apply: (...call): unknown => (count++, Reflect.apply(...call)),
    });
  const counts: number[] = [];
  for (const each of steps) {
    count = 0;
    await step(each);
    counts.push(count);
  }
  return counts;
}

/** What a new element's moving layer shows after each of `shown`, as a checksum. */
export async function captureFrames(setupSteps: Step[], shown: Step[]): Promise<string[]> {
  game().replaceWith(game().cloneNode());
  await settle();
  // Particles fly the same way in every capture.
  Math.random = (): number => 0.5;
  await play(setupSteps);
  const checksums: string[] = [];
  for (const each of shown) {
    await step(each);
    const layer = game().shadowRoot!.querySelectorAll('canvas')[1]!;
    const { data } = layer.getContext('2d')!.getImageData(0, 0, layer.width, layer.height);
    checksums.push(new Uint8Array(await crypto.subtle.digest('SHA-1', data)).join());
  }
  return checksums;
}
