/** Runs every benchmark, or those named: `npm run bench -- physics`. It fails when a target is missed. */
import { cpus } from 'node:os';
import type { DialectName } from '../src/server/store/schema.js';

/** Each prints its figures, and returns whether it met its targets. */
type Benchmark = () => Promise<boolean>;

const onEachDatabase = (
  name: string,
  load: () => Promise<{ run(dialect: DialectName): Promise<boolean> }>,
): [string, Benchmark][] =>
  (['sqlite', 'postgres'] as const).map((dialect) => [
    `${name}-${dialect}`,
    async (): Promise<boolean> => (await load()).run(dialect),
  ]);

const BENCHMARKS = new Map<string, Benchmark>([
  // First, since it times a solver that the others would warm up.
  ['physics', async (): Promise<boolean> => (await import('./physics.js')).run()],
  ['size', async (): Promise<boolean> => (await import('./browser/size.js')).run()],
  ['load', async (): Promise<boolean> => (await import('./browser/load.js')).run()],
  ['load-gpu', async (): Promise<boolean> => (await import('./browser/load.js')).runWithGpuCanvas()],
  ['lighthouse', async (): Promise<boolean> => (await import('./browser/lighthouse.js')).run()],
  ['play', async (): Promise<boolean> => (await import('./browser/play.js')).run()],
  ['frame', async (): Promise<boolean> => (await import('./browser/frame.js')).run()],
  ['frame-3d', async (): Promise<boolean> => (await import('./browser/frame-3d.js')).run()],
  ['input', async (): Promise<boolean> => (await import('./browser/input.js')).run()],
  ['heap', async (): Promise<boolean> => (await import('./browser/heap.js')).run()],
  ['kiosk', async (): Promise<boolean> => (await import('./browser/kiosk.js')).run()],
  ['verify', async (): Promise<boolean> => (await import('./verify.js')).run()],
  ['requests', async (): Promise<boolean> => (await import('./requests/index.js')).run()],
  ...onEachDatabase('export', () => import('./server-export.js')),
  ...onEachDatabase('overview', () => import('./overview.js')),
  ...onEachDatabase('ranking', () => import('./ranking.js')),
  ...onEachDatabase('results', () => import('./server-results.js')),
  ...onEachDatabase('webhooks', () => import('./server-webhooks.js')),
  ...onEachDatabase('memory', () => import('./server-memory.js')),
  ...onEachDatabase('promotion', () => import('./server-promotion.js')),
]);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
const unknown = names.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a benchmark. They are: ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`);
const missed: string[] = [];
for (const name of names) {
  console.log(`\n== ${name}`);
  try {
    if (!(await BENCHMARKS.get(name)!())) missed.push(name);
  } catch (error) {
    console.error((error as Error).message);
    missed.push(name);
  }
}
console.log(missed.length ? `\nMissed a target: ${missed.join(', ')}.` : '\nEvery target was met.');
process.exitCode = missed.length ? 1 : 0;
