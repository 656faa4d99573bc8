/** Watches a tap on Play, and the frames that follow it. */
export interface Play {
  /** From the tap to the next paint, as Interaction to Next Paint counts it. */
  paintMs: number;
  /** Another tap in the first frames, or during the change to 3D, could wait this long. */
  longestTaskMs: number;
}

type Game = HTMLElement & { whenReady: Promise<void>; activeRenderer: string; state: string };

/** The browser reports no shorter interaction or task. */
const SHORTEST = { interactionMs: 16, taskMs: 50 };
const LATER_FRAMES = 5;
const TIMEOUT_MS = 20_000;
const UNMASKED_RENDERER = 0x9246;

const entries: PerformanceEntry[] = [];
const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
observer.observe({ type: 'event', durationThreshold: SHORTEST.interactionMs } as PerformanceObserverInit);
observer.observe({ type: 'first-input' });
observer.observe({ type: 'longtask' });

const game = (): Game => document.querySelector<Game>('#game')!;

/** A game stays in 2D on a software GPU, so this gives the GPU a phone's name. */
export function renameGpu(): void {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name): unknown {
    const value: unknown = getParameter.call(this, name);
    return name === UNMASKED_RENDERER ? 'Adreno (TM) 740' : value;
  };
}

export async function findPlay(): Promise<{ x: number; y: number }> {
  await game().whenReady;
  const { x, y, width, height } = game().shadowRoot!.querySelector('[value=start]')!.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function result(renderer: string): Promise<Play> {
  const deadline = performance.now() + TIMEOUT_MS;
  const tap = (): PerformanceEntry | undefined =>
    entries.find(({ entryType }) => entryType === 'first-input');
  while (!tap() || game().state !== 'playing' || game().activeRenderer !== renderer) {
    if (performance.now() > deadline) throw new Error(`${game().localName} did not play in ${renderer}.`);
    await new Promise(requestAnimationFrame);
  }
  for (let frames = 0; frames < LATER_FRAMES; frames++) await new Promise(requestAnimationFrame);
  entries.push(...observer.takeRecords());
  const longest = (isCounted: (entry: PerformanceEntry) => boolean): number =>
    Math.max(0, ...entries.filter(isCounted).map(({ duration }) => duration));
  return {
    paintMs: longest((entry) => 'interactionId' in entry && !!entry.interactionId),
    longestTaskMs:
      longest(
        ({ entryType, startTime, duration }) =>
          entryType === 'longtask' && startTime + duration > tap()!.startTime,
      ) || SHORTEST.taskMs,
  };
}
