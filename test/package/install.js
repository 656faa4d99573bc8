/** Installs the package as a user would, in a temporary folder. */
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { fromRoot, ROOT } from '../../scripts/paths.js';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'dist', 'lib', 'site', 'screenshots'];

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

// On Windows npm is a batch file, which only a shell can start.
const npm = (cwd, ...args) =>
  process.platform === 'win32'
    ? run(
        cwd,
        'npm',
        args.map((arg) => `"${arg}"`),
        { shell: true },
      )
    : run(cwd, 'npm', args);

/** The working tree with nothing built, so that uncommitted work is tested and `prepare` has to do its job. */
function copyProject(folder) {
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)) });
}

/** Each puts the package in `folder`, and returns what to hand to `npm install`. */
export const SOURCES = {
  async tarball(folder) {
    copyProject(folder);
    symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
    await npm(folder, 'pack');
    return join(
      folder,
      readdirSync(folder).find((file) => /^arcade-elements-.*\.tgz$/.test(file)),
    );
  },
  async git(folder) {
    copyProject(folder);
    const config = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap(
      (pair) => ['-c', pair],
    );
    for (const args of [['init'], ['add', '.'], ['commit', '--no-verify', '--message', 'Test']]) {
      await run(folder, 'git', [...config, ...args]);
    }
    return `git+${pathToFileURL(folder)}`;
  },
};

/** Copies the project test/package/`name` to `folder`, and installs it with the package from `specifier`. */
export async function install(name, folder, specifier) {
  cpSync(fromRoot('test/package', name), folder, { recursive: true });
  await npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', await specifier);
  return folder;
}
