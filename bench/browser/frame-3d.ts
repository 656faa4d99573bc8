/** What a frame in `3d` asks of a GPU. A software GPU's speed would say nothing about a phone's. */
import { THREE_MODULE } from '../../scripts/build/three-module.js';
import { watchWebGl } from '../../test/support/in-page/webgl.js';
import { median } from '../measure.js';
import { withBrowser } from './harness.js';
import { printTable } from './report.js';
import { createPlayer } from './steps.js';
import { GAMES, labelOf } from './subjects.js';

const CANDY_GAMES = GAMES.filter((tag) => tag.includes('candy'));
const FRAMES = 30;
const TAKE_COUNTS = `(() => {
  const watch = window[Symbol.for('webgl')];
  const { calls, triangles } = watch;
  watch.calls = watch.triangles = 0;
  return { calls, triangles };
})()`;

/** There is no target. It fails only if a frame is not drawn in 3D. */
export const run = (): Promise<boolean> =>
  withBrowser([...CANDY_GAMES, THREE_MODULE], async (open) => {
    const rows: string[][] = [];
    for (const tag of CANDY_GAMES) {
      const tab = await open(tag, {
        probe: 'stepper',
        attributes: 'renderer="3d"',
        prepare: (page) => page.evaluateOnNewDocument(`const __name = (named) => named; (${watchWebGl})({})`),
      });
      const player = createPlayer(tag);
      await tab.call('play', player.next(1));
      await tab.call('readyIn3d');
      const frames = [];
      for (const step of player.next(FRAMES)) {
        await tab.page.evaluate(TAKE_COUNTS);
        const [ms] = await tab.call<[number]>('time', [step]);
        frames.push({
          ms,
          ...((await tab.page.evaluate(TAKE_COUNTS)) as { calls: number; triangles: number }),
        });
      }
      await tab.close();
      if (frames.some(({ calls }) => !calls)) throw new Error(`A frame of ${tag} was not drawn in 3D.`);
      rows.push([
        labelOf(tag),
        median(frames.map(({ ms }) => ms)).toFixed(2),
        String(Math.max(...frames.map(({ calls }) => calls))),
        Math.max(...frames.map(({ triangles }) => triangles)).toFixed(),
      ]);
    }
    return printTable(['In `3d`', 'Median script time, ms', 'Most draw calls', 'Most triangles'], rows);
  });
