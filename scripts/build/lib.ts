/** Compiles src/ to the modules and type declarations of lib/, in a process of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fromRoot, ROOT } from '../paths.js';

/** Types are not checked here, since `npm run typecheck` does that and it would double the time. */
export async function compileLib(): Promise<void> {
  const args = [fromRoot('node_modules/typescript/bin/tsc'), '--project', 'tsconfig.build.json', '--noCheck'];
  const [status] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');
  if (status !== 0) throw new Error('TypeScript could not compile lib/.');
}
