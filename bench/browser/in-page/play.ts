/** Watches a tap on Play, and the frames that follow it. */
type Game = HTMLElement & { whenReady: Promise<void>; activeRenderer: string; state: string };

/** The browser reports no shorter one. */
const SHORTEST_INTERACTION_MS = 16;
const LATER_FRAMES = 5;
const TIMEOUT_MS = 20_000;
const UNMASKED_RENDERER = 0x9246;

const entries: PerformanceEntry[] = [];
const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
observer.observe({ type: 'event', durationThreshold: SHORTEST_INTERACTION_MS } as PerformanceObserverInit);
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

const tap = (): PerformanceEntry | undefined => entries.find(({ entryType }) => entryType === 'first-input');

/** The longest of the entries that count, a few frames after the game has begun to play and `isDone` holds. */
async function longest(
  isDone: () => boolean,
  isCounted: (entry: PerformanceEntry) => boolean,
): Promise<number> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!tap() || game().state !== 'playing' || !isDone()) {
    if (performance.now() > deadline) throw new Error(`${game().localName} did not play, or not in 3D.`);
    await new Promise(requestAnimationFrame);
  }
  for (let frames = 0; frames < LATER_FRAMES; frames++) await new Promise(requestAnimationFrame);
  entries.push(...observer.takeRecords());
  return Math.max(0, ...entries.filter(isCounted).map(({ duration }) => duration));
}

/** From the tap to the next paint, as Interaction to Next Paint counts it. */
export const paintMs = (): Promise<number> =>
  longest(
    () => true,
    (entry) => 'interactionId' in entry && !!entry.interactionId,
  );

/** Another tap during the change to 3D could wait this long. It is 0 where no task reaches 50 ms. */
export const longestTaskMs = (): Promise<number> =>
  longest(
    () => game().activeRenderer === '3d',
    ({ entryType, startTime, duration }) =>
      entryType === 'longtask' && startTime + duration > tap()!.startTime,
  );
