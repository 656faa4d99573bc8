/** The script time of one tick and one draw in 2D, with boosters and sound effects, beside Phaser's for its 80 sprites. */
import { range, TICKS_PER_SECOND } from '../../src/core/math.js';
import type { GameTag } from '../../src/rules.js';
import { median } from '../measure.js';
import type { Step } from './in-page/stepper.js';
import { withBrowser, type Open, type Tab } from './harness.js';
import { checkLimit, percentile, printTable, rounds } from './report.js';
import { createPlayer } from './steps.js';
import { GAMES, labelOf } from './subjects.js';

const WARM_UP_FRAMES = 180;
const TIMED_PER_ROUND = 60;
/** One frame in this many is timed, so that the sample spans whole runs. A prime keeps out of step with a game's rhythm. */
const STRIDE = 17;
const TARGET = 2;

interface Subject {
  name: string;
  tab: Tab;
  /** Of each timed frame so far. */
  times: number[];
  timeRound(): Promise<number[]>;
  /** The cells that say what was timed. Call it last. */
  describe(): Promise<string[]>;
}

async function openGame(open: Open, tag: GameTag): Promise<Subject> {
  // The tune follows the audio clock, which cannot be stepped by hand.
  const attributes = `boosters music="off" ${tag.includes('candy') ? 'renderer="2d"' : ''}`;
  const tab = await open(tag, { probe: 'stepper', attributes });
  const player = createPlayer(tag, { boosters: true });
  const times: number[] = [];
  await tab.call('ready');
  await tab.call('play', player.next(WARM_UP_FRAMES));
  return {
    name: tag,
    tab,
    times,
    timeRound: () => tab.call('time', player.next(TIMED_PER_ROUND * STRIDE), STRIDE),
    async describe(): Promise<string[]> {
      const timedTicks = times.map((_, index) => WARM_UP_FRAMES + (index + 1) * STRIDE - 1);
      const boosted = timedTicks.filter((tick) =>
        player.boosterTicks.some((start) => tick >= start && tick < start + TICKS_PER_SECOND),
      );
      if (!boosted.length) throw new Error(`No timed frame of ${tag} followed a booster.`);
      const draws = await tab.call<number[]>('countDraws', player.next(WARM_UP_FRAMES));
      return [`${boosted.length} of ${times.length}`, String(median(draws))];
    },
  };
}

/** Its frames are all alike, so its untimed ones come first. Between the others they would keep the software GPU busy. */
async function openPhaser(open: Open): Promise<Subject> {
  const tab = await open('phaser', { probe: 'stepper' });
  const frames = (count: number): Step[] => range(count).map(() => ({}));
  await tab.call('ready');
  return {
    name: 'phaser',
    tab,
    times: [],
    async timeRound(): Promise<number[]> {
      await tab.call('play', frames(WARM_UP_FRAMES));
      return tab.call('time', frames(TIMED_PER_ROUND));
    },
    describe: async () => ['', ''],
  };
}

export const run = (): Promise<boolean> =>
  withBrowser([...GAMES, 'phaser'], async (open) => {
    const subjects: Subject[] = [];
    for (const tag of GAMES) subjects.push(await openGame(open, tag as GameTag));
    const phaser = await openPhaser(open);
    subjects.push(phaser);
    for (let round = rounds(); round > 0; round--) {
      for (const { tab, times, timeRound } of subjects) {
        await tab.page.bringToFront();
        times.push(...(await timeRound()));
      }
    }

    const rows = [];
    for (const { name, tab, times, describe } of subjects) {
      await tab.page.bringToFront();
      const slowMs = percentile(times, 0.95);
      rows.push([
        labelOf(name),
        ...(await describe()),
        median(times).toFixed(2),
        slowMs.toFixed(2),
        checkLimit(slowMs / percentile(phaser.times, 0.95), TARGET),
      ]);
    }
    return printTable(
      [
        'A frame of',
        'Within 1 s of a booster',
        'Canvas 2D draws',
        'Median, ms',
        '95th percentile, ms',
        `÷ Phaser's, ≤ ${TARGET}`,
      ],
      rows,
    );
  });
