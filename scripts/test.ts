/** Runs the usual suites, or one. Words after the suite pick files: `npm run test:node -- replay`. */
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { fromRoot } from './paths.js';
import { runNode } from './run-node.js';

const nodeTest = (filesAtOnce: number): string[] => [
  ...['--import', 'tsx', '--test', '--test-reporter=spec'],
  `--test-concurrency=${filesAtOnce}`,
];
/** Node would leave one core free, which is half of a small machine. */
const WITHOUT_BROWSER = nodeTest(availableParallelism());
const WEB_TEST_RUNNER = ['--import', 'tsx', 'node_modules/@web/test-runner/dist/bin.js'];

const SUITES = new Map([
  ['node', WITHOUT_BROWSER],
  ['server', WITHOUT_BROWSER],
  ['elements', WEB_TEST_RUNNER],
  // A browser is many processes, so more of them would only starve each other.
  ['pages', nodeTest(2)],
  ['package', nodeTest(1)],
  ['engines', nodeTest(1)],
]);

/** Listed here because Node 20 takes no patterns, later versions take no folders, and shells differ. */
function testFiles(suite: string, words: string[]): string[] {
  const folder = fromRoot('test', suite);
  return (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((file) => `test/${suite}/${file.replaceAll('\\', '/')}`)
    .filter(
      (file) => file.endsWith('.test.js') && (!words.length || words.some((word) => file.includes(word))),
    )
    .sort();
}

function passes(suite: string, words: string[]): boolean {
  console.log(`\n== test/${suite}`);
  try {
    const command = SUITES.get(suite);
    const files = testFiles(suite, words);
    if (!command) throw new Error(`The suites are ${[...SUITES.keys()].join(', ')}.`);
    if (!files.length) throw new Error(`No test file was found in test/${suite}.`);
    if (!existsSync(fromRoot('lib'))) throw new Error('Nothing is built. Run `npm run build`.');
    if (command !== WITHOUT_BROWSER) process.env.CHROME_PATH = findBrowser();
    return runNode(...command, ...files);
  } catch (error) {
    console.error((error as Error).message);
    return false;
  }
}

// Test files share what is slow to make, such as the built site, through this folder.
const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'arcade-test-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const [only, ...words] = process.argv.slice(2);
// Firefox and WebKit are more than `npm test` may ask of a machine.
const usual = [...SUITES.keys()].filter((suite) => suite !== 'engines');
const failed = (only ? [only] : usual).filter((suite) => !passes(suite, words));
console.log(failed.length ? `\nFailed: ${failed.join(', ')}.` : '\nAll passed.');
process.exitCode = failed.length ? 1 : 0;
