/** Builds scripts of dist/ side by side, and holds each to its size limit. */
import { readFileSync } from 'node:fs';
import { build, mergeConfig } from 'vite';
import configFor from '../../vite.config.js';
import { fromRoot, ROOT } from '../paths.js';
import { collectPackages, writeNotices } from './notices.js';
import { weigh } from './sizes.js';

/** Tells whether every script is within its limit. */
export async function buildScripts(names: string[]): Promise<boolean> {
  const packages = new Set<string>();
  // The configuration is imported once. Given its file, Vite would bundle it again for each script.
  const buildScript = (mode: string): Promise<unknown> =>
    build(
      mergeConfig(configFor({ command: 'build', mode }), {
        configFile: false,
        root: ROOT,
        mode,
        plugins: [collectPackages(packages)],
        // Builds that share the processor would each warn that their plugins are slow.
        build: { rolldownOptions: { checks: { bundlerTimings: false } } },
      }),
    );
  await Promise.all(names.map(buildScript));
  writeNotices(fromRoot('dist'), packages);
  const sizes = names.map((name) => weigh(`${name}.js`, readFileSync(fromRoot('dist', `${name}.js`))));
  for (const { report } of sizes) console.log(report);
  return sizes.every(({ fits }) => fits);
}
