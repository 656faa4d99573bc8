/** Builds the manager's page into lib/, from where the server sends it. */
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { fromRoot } from '../paths.js';
import { dropDocs } from './drop-docs.js';
import { fetchModules } from './modules.js';
import { collectPackages, writeNotices } from './notices.js';
import { THREE_MODULE } from './three-module.js';

const SOURCE = fromRoot('src/manager');
const OUT = fromRoot('lib/server/admin/page');

export async function buildManager(): Promise<void> {
  const packages = new Set<string>();
  await build({
    configFile: false,
    root: SOURCE,
    publicDir: false,
    logLevel: 'warn',
    // Replays are drawn in 2D, so three.js stays out.
    plugins: [dropDocs(), fetchModules([THREE_MODULE]), collectPackages(packages)],
    resolve: { conditions: ['browser', 'production'] },
    build: {
      target: 'safari16.4',
      outDir: OUT,
      emptyOutDir: true,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: join(SOURCE, 'campaign-manager.ts'),
        checks: { bundlerTimings: false },
        output: { codeSplitting: false, entryFileNames: 'manager.js', assetFileNames: 'manager[extname]' },
      },
    },
  });
  copyFileSync(join(SOURCE, 'index.html'), join(OUT, 'index.html'));
  writeNotices(OUT, packages);
}
