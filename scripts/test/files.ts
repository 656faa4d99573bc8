/** Which test files there are, and which command runs them. The folder decides. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { fromRoot, readFromRoot } from '../paths.js';

/** These need an install of their own, so they run only when named. */
const NAMED_ONLY = ['engines', 'wordpress'];
/** The folders of test/, with those that take longest first, so that no core is left waiting at the end. */
const SUITES = ['package', 'elements', 'pages', 'server', 'node', ...NAMED_ONLY];
const GROUPS = ['quick', 'slow', 'all', ...SUITES];

/** What `npm test` runs. */
const isQuick = (file: string): boolean =>
  /^test\/(node|server|elements|pages\/games)\//.test(file) && !file.includes('/slow/');

/** A test gets its database from test/server/support.js, which reads this variable. */
const mayOpenDatabase = (file: string): boolean => /support\.js|TEST_DATABASE_URL/.test(readFromRoot(file));

export const suiteOf = (file: string): string => file.split('/')[1]!;

function isInGroup(file: string, group: string): boolean {
  if (NAMED_ONLY.includes(suiteOf(file))) return group === suiteOf(file);
  // These start PostgreSQL and PgBouncer, so only `npm run test:postgres` runs them.
  if (file.startsWith('test/server/postgres/') && !process.env.TEST_DATABASE_URL) return false;
  // `npm run test:postgres` leaves out the files that would only repeat their first run.
  if (process.env.TEST_ONLY_DATABASE && !mayOpenDatabase(file)) return false;
  return ['all', isQuick(file) ? 'quick' : 'slow', suiteOf(file)].includes(group);
}

/** Listed here because Node 20 takes no patterns, later versions take no folders, and shells differ. */
const filesOf = (suite: string): string[] =>
  readdirSync(fromRoot('test', suite), { recursive: true, encoding: 'utf8' })
    .map((file) => `test/${suite}/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.js'))
    .sort((one, other) => statSync(fromRoot(other)).size - statSync(fromRoot(one)).size);

/** The files of a group or suite. With `words`, only those whose path holds one of them. */
export function findTestFiles(group: string, words: string[]): string[] {
  if (!GROUPS.includes(group))
    throw new Error(`There is no suite "${group}". Use one of ${GROUPS.join(', ')}.`);
  const files = SUITES.filter((suite) => existsSync(fromRoot('test', suite)))
    .flatMap(filesOf)
    .filter((file) => isInGroup(file, group))
    .filter((file) => !words.length || words.some((word) => file.includes(word)));
  if (!files.length) throw new Error(`No test file was found for "${[group, ...words].join(' ')}".`);
  return files;
}
