/** The last release, taken from this repository's history and built once, so that a benchmark can run it too. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, ROOT } from '../scripts/paths.js';

const COMMIT = '0130d91';

/** Returns the path of the release's built command. */
export function buildRelease(): string {
  // Outside any node_modules, where the release's own tools would take its source for a library's.
  const folder = fromRoot(`.cache/release-${COMMIT}`);
  const isBuilt = join(folder, '.built');
  if (!existsSync(isBuilt)) {
    console.log(`Installing and building the release, ${COMMIT}, in ${folder}`);
    const run = (cwd: string, program: string, ...args: string[]): unknown =>
      execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run(ROOT, 'git', 'archive', '--output', join(folder, 'source.tar'), COMMIT);
    run(folder, 'tar', '-xf', 'source.tar');
    // Vite sets NODE_ENV to production in an earlier benchmark, and npm would then leave out the compiler.
    run(folder, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
    // The part of its build that makes lib/. The browser's scripts are not needed.
    run(folder, process.execPath, 'node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json');
    writeFileSync(isBuilt, '');
  }
  return join(folder, 'lib/server/commands/bin.js');
}
