/** The script time of one tick and one draw in 2D, beside the peers' for their 80 sprites. */
import { range } from '../../src/core/math.js';
import type { GameTag } from '../../src/rules.js';
import { median } from '../measure.js';
import type { Step } from './in-page/stepper.js';
import { withBrowser } from './harness.js';
import { checkLimit, percentile, printTable, rounds } from './report.js';
import { createPlayer } from './steps.js';
import { GAMES, isPeer, labelOf, PEERS } from './subjects.js';

const SUBJECTS = [...GAMES, ...Object.keys(PEERS)];
/** The peers make no sound, so each game is timed with its effects and without. */
const ROWS = SUBJECTS.flatMap((name) =>
  (isPeer(name) ? [false] : [false, true]).map((isMuted) => ({ name, isMuted })),
);
/** In each round. The untimed frames warm the engine up, and move the game on. */
const [UNTIMED, TIMED] = [180, 60];
const TARGET = 2;

export const run = (): Promise<boolean> =>
  withBrowser(SUBJECTS, async (open) => {
    const subjects = [];
    for (const { name, isMuted } of ROWS) {
      // The tune follows the audio clock, which cannot be stepped by hand.
      const attributes = `music="off" muted="${isMuted}" ${name.includes('candy') ? 'renderer="2d"' : ''}`;
      const tab = await open(name, { probe: 'stepper', attributes });
      await tab.call('ready');
      const player = isPeer(name) ? undefined : createPlayer(name as GameTag);
      const next = player?.next ?? ((ticks: number): Step[] => range(ticks).map(() => ({})));
      subjects.push({ name, isMuted, tab, player, next, times: [] as number[], draws: 0 });
    }
    for (let round = rounds(); round > 0; round--) {
      for (const { tab, next, times } of subjects) {
        await tab.page.bringToFront();
        await tab.call('play', next(UNTIMED));
        times.push(...(await tab.call<number[]>('time', next(TIMED))));
      }
    }
    for (const subject of subjects) {
      await subject.tab.page.bringToFront();
      subject.draws = median(await subject.tab.call<number[]>('countDraws', subject.next(UNTIMED)));
    }

    const phaserMs = percentile(subjects.find(({ name }) => name === 'phaser')!.times, 0.95);
    const { rulesMs } = subjects.find(({ name }) => name === 'candy-blast')!.player!;
    const figures = (times: number[]): string[] =>
      [median(times), percentile(times, 0.95)].map((ms) => ms.toFixed(2));
    return printTable(
      ['A frame of', 'Canvas 2D draws', 'Median, ms', '95th percentile, ms', `÷ Phaser's, ≤ ${TARGET}`],
      [
        ...subjects.map(({ name, isMuted, times, draws }) => {
          const verdict = checkLimit(percentile(times, 0.95) / phaserMs, TARGET);
          const label = labelOf(name) + (isMuted ? ', muted' : '');
          return [label, String(draws), ...figures(times), isPeer(name) ? verdict.text : verdict];
        }),
        ["Candy Blast's rules and physics alone, in Node", '', ...figures(rulesMs), ''],
      ],
    );
  });
