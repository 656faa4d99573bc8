/**
 * Runs a group of tests (quick, slow or all) or one suite, on the last build.
 * Words after it pick files: `npm run test:node -- replay`.
 */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { findBrowser, launchBrowser } from './browser.js';
import { withCleanUp } from './clean-up.js';
import { fromRoot } from './paths.js';
import { findTestFiles, suiteOf } from './test/files.js';
import { jobsFor, runJob, type Counts, type Job } from './test/jobs.js';

/** A browser is many processes, so a large machine gets a worker for every two cores. */
const WORKERS = Math.max(2, Math.floor(availableParallelism() / 2));

type Result = Counts & { name: string };

/** Takes jobs until none is left. They use its browser in turn, so that none loses the focus to another. */
async function runWorker(queue: Job[]): Promise<Result[]> {
  const results: Result[] = [];
  let browser: Browser | undefined;
  for (let job; (job = queue.shift());) {
    if (job.sharesBrowser && !browser) {
      browser = await launchBrowser();
      // While connected, this process would be sent the events of every page.
      await browser.disconnect();
    }
    const counts = await runJob(job, { ...process.env, TEST_BROWSER_URL: browser?.wsEndpoint() });
    results.push({ name: job.name, ...counts });
    // A failed job may have left pages open.
    if (counts.failed || !queue.some(({ sharesBrowser }) => sharesBrowser)) {
      await browser?.close();
      browser = undefined;
    }
  }
  await browser?.close();
  return results;
}

async function runTests(files: string[]): Promise<boolean> {
  if (!existsSync(fromRoot('lib'))) throw new Error('Nothing is built. Run `npm run build`.');
  if (files.some((file) => !['node', 'server'].includes(suiteOf(file))))
    process.env.CHROME_PATH = findBrowser();

  // Test files share what is slow to make through this folder.
  const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'arcade-test-')));
  const queue = jobsFor(files);
  const results = await withCleanUp(
    () => rmSync(scratch, { recursive: true, force: true }),
    async () => (await Promise.all(Array.from({ length: WORKERS }, () => runWorker(queue)))).flat(),
  );
  const total = (count: keyof Counts): number => results.reduce((sum, result) => sum + result[count], 0);
  console.log();
  for (const { name, failed } of results) if (failed) console.log(`Failed: ${name}`);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  return total('failed') === 0;
}

const [group = 'quick', ...words] = process.argv.slice(2);
try {
  process.exitCode = (await runTests(findTestFiles(group, words))) ? 0 : 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
