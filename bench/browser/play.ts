/** From a tap on Play to the next paint on a slow phone's processor, and the longest task in the change to 3D. */
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../measure.js';
import { CPU_SLOWDOWN, withBrowser, type Open } from './harness.js';
import { printTable, rounds, spread, type CheckedCell } from './report.js';
import { GAMES, labelOf } from './subjects.js';

const TARGET_MS = 200;
/** The player looks at the start screen for this long. */
const LOOK_MS = 1000;
const SCRIPTS = [...GAMES, 'arcade-3d'];
const GAMES_IN_3D = GAMES.filter((name) => name.includes('candy'));

type Figure = 'paintMs' | 'longestTaskMs';

async function play(open: Open, name: string, figure: Figure): Promise<number> {
  const { page, call, close } = await open(name, { probe: 'play' });
  await call('renameGpu');
  const { x, y } = await call<{ x: number; y: number }>('findPlay');
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await sleep(LOOK_MS);
  await page.touchscreen.tap(x, y);
  return call<number>(figure).finally(close);
}

async function playEach(open: Open, names: string[], figure: Figure): Promise<Map<string, number[]>> {
  // A browser's first page is slow, whatever is on it.
  await play(open, names[0]!, figure);
  const times = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = rounds(); round > 0; round--)
    for (const name of names) times.get(name)!.push(await play(open, name, figure));
  return times;
}

const cellOf = (times?: number[]): string | CheckedCell =>
  times ? { text: spread(times), isMet: median(times) < TARGET_MS } : '';

export async function run(): Promise<boolean> {
  // A software GPU takes long to composite a page, but without it every WebGL frame is read back on the page's thread.
  const paints = await withBrowser(SCRIPTS, (open) => playEach(open, GAMES, 'paintMs'), {
    gpuCompositing: false,
  });
  const tasks = await withBrowser(SCRIPTS, (open) => playEach(open, GAMES_IN_3D, 'longestTaskMs'));
  return printTable(
    ['Game', `Play to the next paint, ms, < ${TARGET_MS}`, `Longest task until 3D, ms, < ${TARGET_MS}`],
    GAMES.map((name) => [labelOf(name), cellOf(paints.get(name)), cellOf(tasks.get(name))]),
  );
}
