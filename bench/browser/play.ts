/** From a tap on Play to the next paint on a slow phone's processor, and the longest task until the game is under way. */
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../measure.js';
import { CPU_SLOWDOWN, withBrowser, type Open } from './harness.js';
import type { Play } from './in-page/play.js';
import { printTable, rounds, spread } from './report.js';
import { GAMES, labelOf } from './subjects.js';

const TARGET_MS = 200;
/** The player looks at the start screen for this long. */
const LOOK_MS = 1000;

/** Each as it plays on a phone with a GPU. */
const rendererOf = (name: string): string => (name.includes('candy') ? '3d' : '2d');

async function play(open: Open, name: string): Promise<Play> {
  const { page, call, close } = await open(name, { probe: 'play' });
  await call('renameGpu');
  const { x, y } = await call<{ x: number; y: number }>('findPlay');
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await sleep(LOOK_MS);
  await page.touchscreen.tap(x, y);
  return call<Play>('result', rendererOf(name)).finally(close);
}

export const run = (): Promise<boolean> =>
  withBrowser([...GAMES, 'arcade-3d'], async (open) => {
    // A browser's first page is slow, whatever is on it.
    await play(open, GAMES[0]!);
    const plays = new Map(GAMES.map((name) => [name, [] as Play[]]));
    for (let round = rounds(); round > 0; round--)
      for (const name of GAMES) plays.get(name)!.push(await play(open, name));
    return printTable(
      ['Game', 'Plays in', `To the next paint, ms, < ${TARGET_MS}`, `Longest task, ms, < ${TARGET_MS}`],
      GAMES.map((name) => [
        labelOf(name),
        rendererOf(name).toUpperCase(),
        ...(['paintMs', 'longestTaskMs'] as const).map((figure) => {
          const values = plays.get(name)!.map((each) => each[figure]);
          return { text: spread(values), isMet: median(values) < TARGET_MS };
        }),
      ]),
    );
  });
