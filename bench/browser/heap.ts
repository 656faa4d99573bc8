/** Whether a game's heap grows: over ten minutes of play, and then over 50 restarts. */
import type { Page } from 'puppeteer-core';
import { range, secondsToTicks } from '../../src/core/math.js';
import type { Step } from './in-page/stepper.js';
import { withBrowser } from './harness.js';
import { checkLimit, printTable, type CheckedCell } from './report.js';
import { createPlayer, inFramesOf } from './steps.js';
import { GAMES, labelOf } from './subjects.js';

const MINUTES = 10;
const RESTARTS = 50;
const SECONDS_PER_RESTART = 1;
/** Drawing every tick of 50 minutes without a GPU would take most of the benchmark's time. */
const TICKS_PER_FRAME = 10;
const MAX_GROWTH = 0.1;

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** Bytes by the kind of thing that holds them. A snapshot collects the garbage first. */
export async function heapOf(page: Page): Promise<{ data: number; code: number }> {
  const session = await page.createCDPSession();
  let json = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (json += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  await session.detach();
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const heap = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[nodes[at + fields.indexOf('type')]!];
    if (type !== 'native')
      heap[type === 'code' ? 'code' : 'data'] += nodes[at + fields.indexOf('self_size')]!;
  }
  return heap;
}

export const run = (): Promise<boolean> =>
  withBrowser(GAMES, async (open) => {
    const rows = [];
    for (const tag of GAMES) {
      const tab = await open(tag, {
        probe: 'stepper',
        prepare: (page) => page.setViewport({ ...page.viewport()!, deviceScaleFactor: 1 }),
      });
      await tab.call('ready');
      const player = createPlayer(tag);
      const play = (steps: Step[]): Promise<void> => tab.call('play', inFramesOf(TICKS_PER_FRAME, steps));
      const minute = (): Step[] => player.next(secondsToTicks(60));
      const shortRun = (): Step[] => {
        player.restart();
        return player.next(secondsToTicks(SECONDS_PER_RESTART));
      };
      await play(minute());
      const first = await heapOf(tab.page);
      await play(range(MINUTES - 1).flatMap(minute));
      const played = await heapOf(tab.page);
      await play(range(RESTARTS).flatMap(shortRun));
      const restarted = await heapOf(tab.page);
      await tab.close();
      const growth = ({ data }: typeof first): CheckedCell =>
        checkLimit(data / first.data - 1, MAX_GROWTH, `${(100 * (data / first.data - 1)).toFixed(1)}%`);
      const kilobytes = (bytes: number): string => (bytes / 1000).toFixed();
      rows.push([
        labelOf(tag),
        kilobytes(first.data),
        growth(played),
        growth(restarted),
        [first, played, restarted].map(({ code }) => kilobytes(code)).join(', '),
      ]);
    }
    const target = `≤ ${100 * MAX_GROWTH}%`;
    return printTable(
      [
        'Game',
        'After a minute, kB',
        `Growth by ${MINUTES} minutes, ${target}`,
        `And ${RESTARTS} restarts, ${target}`,
        'Compiled code at each, kB',
      ],
      rows,
    );
  });
