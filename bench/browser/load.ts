/** From navigation to a drawn, playable game on a slow phone's network and processor, beside the peers. */
import { PredefinedNetworkConditions, type Page } from 'puppeteer-core';
import { median } from '../measure.js';
import type { Load } from './in-page/load.js';
import { CPU_SLOWDOWN, withBrowser, type Open } from './harness.js';
import { checkLimit, printTable, rounds, spread } from './report.js';
import { GAMES, isPeer, labelOf } from './subjects.js';

const SUBJECTS = [...GAMES, 'floor', 'phaser'];
const TARGET = 0.35;

async function throttle(page: Page): Promise<void> {
  await page.emulateNetworkConditions(PredefinedNetworkConditions['Slow 4G']);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
}

async function load(open: Open, name: string, withoutSnippet = false): Promise<Load> {
  const tab = await open(name, { probe: 'load', prepare: throttle, withoutSnippet });
  return tab.call<Load>('result').finally(tab.close);
}

export const run = (): Promise<boolean> => withBrowser(SUBJECTS, compareLoads);

/** The same with Canvas 2D painted by the GPU's process, as WebGL is, and not by the page's thread. */
export const runWithGpuCanvas = (): Promise<boolean> =>
  withBrowser(SUBJECTS, compareLoads, { gpuCanvas: true });

async function compareLoads(open: Open): Promise<boolean> {
  // A browser's first page is slow, whatever is on it.
  await load(open, 'floor');
  const loads = new Map(SUBJECTS.map((name) => [name, [] as Load[]]));
  for (let round = rounds(); round > 0; round--)
    for (const name of SUBJECTS) loads.get(name)!.push(await load(open, name));
  const { shift } = await load(open, GAMES[0]!, true);
  if (!shift) throw new Error('No layout shift was seen without the snippet, so none would be with it.');

  const all = (name: string, figure: keyof Load): number[] => loads.get(name)!.map((each) => each[figure]);
  const phaserMs = median(all('phaser', 'readyMs'));
  return printTable(
    [
      'Page',
      'Ready, ms',
      'Blocking, ms',
      'Just after, ms',
      `Ready ÷ Phaser's, ≤ ${TARGET}`,
      'Layout shift, 0',
    ],
    SUBJECTS.map((name) => {
      const worstShift = Math.max(...all(name, 'shift'));
      const results = [
        checkLimit(median(all(name, 'readyMs')) / phaserMs, TARGET),
        checkLimit(worstShift, 0, String(Number(worstShift.toPrecision(2)))),
      ];
      return [
        labelOf(name),
        spread(all(name, 'readyMs')),
        spread(all(name, 'blockingMs')),
        median(all(name, 'laterBlockingMs')).toFixed(),
        ...results.map((verdict) => (isPeer(name) ? verdict.text : verdict)),
      ];
    }),
  );
}
