/** Moves a kiosk's frames, timers and time of day by hand, and sends visitors through it. */
import type { GameElement } from '../../../src/element/game-element.js';
import type { GameKiosk } from '../../../src/placements/kiosk/kiosk.js';

const FRAME_MS = 250;

const { setTimeout, clearTimeout } = window;
const frames = new Map<number, FrameRequestCallback>();
const timers = new Map<number, { at: number; callback(): void }>();
let now = Date.parse('2027-03-03T10:00Z');
let lastId = 0;
let resets = 0;

Date.now = (): number => now;
Object.assign(window, {
  requestAnimationFrame: (callback: FrameRequestCallback) => frames.set(--lastId, callback) && lastId,
  cancelAnimationFrame: (id: number) => frames.delete(id),
  setTimeout: (callback: () => void, ms = 0) =>
    ms < 1000 ? setTimeout(callback, ms) : timers.set(--lastId, { at: now + ms, callback }) && lastId,
  clearTimeout: (id: number) => timers.delete(id) || clearTimeout(id),
});
addEventListener('KioskReset', () => resets++);

const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

async function pass(seconds: number): Promise<void> {
  for (let frame = 1; frame <= (seconds * 1000) / FRAME_MS; frame++) {
    now += FRAME_MS;
    for (const [id, { at, callback }] of [...timers]) if (at <= now && timers.delete(id)) callback();
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
    // Painting, which happens between tasks, would take most of the benchmark's time.
    await (frame % 20 ? Promise.resolve() : nextTask());
  }
}

async function until(isDone: () => unknown): Promise<void> {
  for (const giveUpAt = performance.now() + 20_000; !isDone(); await nextTask())
    if (performance.now() > giveUpAt) throw new Error(`It never happened: ${isDone}`);
}

/** Two minutes each: the idle screen, then a visitor who plays, wins a code and walks off. Returns the resets so far. */
export async function visitors(count: number): Promise<number> {
  const kiosk = document.querySelector<GameKiosk>('game-kiosk')!;
  const game = document.querySelector<GameElement>('#game')!;
  const form = document.forms[0]!;
  for (let visitor = 0; visitor < count; visitor++) {
    await pass(50);
    kiosk.shadowRoot!.querySelector<HTMLElement>('[part=invite]')!.click();
    game.start();
    await until(() => game.state === 'playing');
    await pass(10);
    await until(() => form.checkVisibility());
    form.querySelector('input')!.value = `visitor${resets}@example.com`;
    form.requestSubmit();
    await until(() => document.querySelector('game-reward > div'));
    await pass(60);
  }
  return resets;
}
