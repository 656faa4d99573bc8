/** Installs the package as a user would, in a temporary folder. */
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { fromRoot, ROOT } from '../../scripts/paths.js';

const BUILT = ['dist', 'lib', 'site'];
const NOT_COPIED = ['.git', 'node_modules', 'screenshots'];

/**
 * Without what `npm test`, `node --test` and git hooks set, which would point the commands back at the checkout.
 * A developer's own database is not for tests either.
 */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(GIT_|NODE_TEST|npm_config_local_prefix$|DATABASE_URL$)/.test(name),
  ),
);

async function run(cwd, command, args, options) {
  try {
    return await promisify(execFile)(command, args, { cwd, env, ...options });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const shell = async (cwd, line) => (await run(cwd, line, [], { shell: true })).stdout;

export const node = (cwd, ...args) => run(cwd, process.execPath, args);

/** The line that the docs give. */
export const command = (cwd, words) => shell(cwd, `npx --no arcade-elements ${words}`);

/**
 * Starts a command that serves on a free port until the test `t` ends, and gives the first address that it prints.
 * `place` is a folder, or `{ cwd, env }`.
 */
export async function startCommand(t, place, ...args) {
  const { cwd = place, env: added } = place;
  const folder = join(cwd, 'node_modules/arcade-elements');
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const child = spawn(process.execPath, [join(folder, bin['arcade-elements']), ...args, '--port', '0'], {
    cwd,
    env: { ...env, ...added },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => child.kill());
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const [address] = /http:\S+/.exec(line) ?? assert.fail(`${args[0]} printed no address.`);
  return { address, child, exited };
}

/** What an attempt that must fail wrote to standard error. */
export const failureOf = (attempt) =>
  attempt.then(
    () => assert.fail('It did not fail.'),
    ({ cause }) => cause.stderr,
  );

// npm 12 installs from a git URL only when allowed to. Older versions take the variable, but not the flag.
const NPM = { env: { ...env, npm_config_allow_git: 'root' } };

// On Windows npm is a batch file, which only a shell can start.
const npm = (cwd, ...args) =>
  process.platform === 'win32'
    ? run(
        cwd,
        'npm',
        args.map((arg) => `"${arg}"`),
        { ...NPM, shell: true },
      )
    : run(cwd, 'npm', args, NPM);

export const npmInstall = (folder, ...packages) =>
  npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);

/** The working tree, so that uncommitted work is tested. */
function copyProject(folder, leftOut) {
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !leftOut.includes(relative(ROOT, path)) });
}

/** Packs the last build in `folder`, and gives the tarball. The install from git shows that `prepare` builds. */
export async function packTarball(folder) {
  copyProject(folder, NOT_COPIED);
  // npm 10 runs `prepare` even with --ignore-scripts.
  const file = join(folder, 'package.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), scripts: {} }));
  await npm(folder, 'pack');
  return join(
    folder,
    readdirSync(folder).find((name) => /^arcade-elements-.*\.tgz$/.test(name)),
  );
}

/** Makes `folder` a repository with nothing built, and gives its URL. */
export async function commitToGit(folder) {
  copyProject(folder, [...NOT_COPIED, ...BUILT]);
  const config = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((pair) => [
    '-c',
    pair,
  ]);
  for (const args of [['init'], ['add', '.'], ['commit', '--no-verify', '--message', 'Test']]) {
    await run(folder, 'git', [...config, ...args]);
  }
  return `git+${pathToFileURL(folder)}`;
}

/** Copies the project test/package/`name` to `folder`, and installs it with the package from `specifier`. */
export async function install(name, folder, specifier) {
  cpSync(fromRoot('test/package', name), folder, { recursive: true });
  await npmInstall(folder, await specifier);
  return folder;
}
