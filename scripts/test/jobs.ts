/** A job is one process that runs test files. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from '../paths.js';
import { suiteOf } from './files.js';

export interface Counts {
  passed: number;
  failed: number;
}

export interface Job {
  name: string;
  /** Node's arguments. */
  args: string[];
  /** Whether it connects to the worker's browser, through test/support/browser.js. */
  sharesBrowser: boolean;
  countTests(output: string): Counts;
}

/** The number in the last match, since a runner may also print its progress. */
const lastNumber = (output: string, pattern: RegExp): number =>
  Number([...output.matchAll(pattern)].at(-1)?.[1] ?? 0);

const WITH_TYPESCRIPT = ['--enable-source-maps', '--import', new URL('register.js', import.meta.url).href];

const nodeJob = (file: string): Job => ({
  name: file,
  args: [...WITH_TYPESCRIPT, '--test-reporter=spec', file],
  sharesBrowser: ['pages', 'package', 'wordpress'].includes(suiteOf(file)),
  countTests: (output) => ({
    passed: lastNumber(output, /^ℹ pass (\d+)$/gm),
    failed: lastNumber(output, /^ℹ fail (\d+)$/gm) + lastNumber(output, /^ℹ cancelled (\d+)$/gm),
  }),
});

const elementsJob = (files: string[]): Job => ({
  name: 'test/elements',
  args: ['--import', 'tsx', 'node_modules/@web/test-runner/dist/bin.js', ...files],
  sharesBrowser: false,
  countTests: (output) => ({
    passed: lastNumber(output, /(\d+) passed, \d+ failed/g),
    failed: lastNumber(output, /\d+ passed, (\d+) failed/g),
  }),
});

/** One job for each file, except that the elements run together in Web Test Runner. */
export function jobsFor(files: string[]): Job[] {
  const elements = files.filter((file) => suiteOf(file) === 'elements');
  return files.flatMap((file) => {
    if (!elements.includes(file)) return nodeJob(file);
    return file === elements[0] ? elementsJob(elements) : [];
  });
}

/** Prints the job's output in one piece when it ends, since others run beside it. */
export async function runJob(job: Job, env: NodeJS.ProcessEnv): Promise<Counts> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, job.args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  const [status] = await once(child, 'close');
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  console.log(`\n== ${job.name} (${seconds} s)\n${output.trimEnd()}`);

  const { passed, failed } = job.countTests(stripVTControlCharacters(output));
  // A file that crashes, or holds no test, counts as one failure.
  return { passed, failed: failed || (status === 0 && passed > 0 ? 0 : 1) };
}
