/** Puts the kiosk's QR library into the modules of lib/ that import it, so that the package depends only on Lit and three. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { fromRoot } from '../paths.js';
import { collectPackages, writeNotices } from './notices.js';

const LIBRARY = 'lean-qr';
const FOLDER = fromRoot('lib/placements/kiosk');

export async function bundleKioskLibrary(): Promise<void> {
  const packages = new Set<string>();
  const importers = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((file) => join(FOLDER, file))
    .filter((file) => file.endsWith('.js') && readFileSync(file, 'utf8').includes(`from '${LIBRARY}`));
  for (const file of importers) {
    await build({
      input: file,
      tsconfig: false,
      checks: { bundlerTimings: false },
      external: (id, importer) => importer === file && !id.includes(LIBRARY),
      makeAbsoluteExternalsRelative: false,
      plugins: [collectPackages(packages) as Plugin],
      output: { file },
    });
  }
  writeNotices(FOLDER, packages);
}
