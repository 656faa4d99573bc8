/** `npm run build` makes lib/ and all of dist/. `npm run build -- snake-game` makes only that script. */
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'vite';
import { writeNotices } from './build/notices.js';
import { SCRIPT_NAMES, scriptNamed } from './build/scripts.js';
import { weigh } from './build/sizes.js';
import { THREE_MODULE } from './build/three-module.js';
import { fromRoot, ROOT } from './paths.js';
import { runNode } from './run-node.js';

async function buildScript(name: string): Promise<void> {
  await build({ root: ROOT, mode: name });
  const { fits, report } = weigh(`${name}.js`, readFileSync(fromRoot('dist', `${name}.js`)));
  console.log(report);
  if (!fits) process.exitCode = 1;
}

const names = process.argv.slice(2);
const unknown = names.find((name) => name !== THREE_MODULE && !scriptNamed(name));
if (unknown !== undefined) {
  console.error(`Cannot build "${unknown}": the scripts are ${[...SCRIPT_NAMES, THREE_MODULE].join(', ')}.`);
  process.exit(1);
}

if (!names.length) {
  for (const folder of ['lib', 'dist']) rmSync(fromRoot(folder), { recursive: true, force: true });
  if (!runNode('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json')) process.exitCode = 1;
  names.push(...SCRIPT_NAMES, THREE_MODULE);
}
for (const name of names) await buildScript(name);
writeNotices();
