/** `npm run build` makes lib/, dist/ and site/. Names pick parts: `npm run build -- snake-game lib`. */
import { rmSync } from 'node:fs';
import { buildScripts } from './build/dist.js';
import { compileLib } from './build/lib.js';
import { bundleKioskLibrary } from './build/lib-libraries.js';
import { writeLanguageFiles } from './build/locales.js';
import { buildManager } from './build/manager.js';
import { SCRIPT_NAMES, scriptNamed } from './build/scripts.js';
import { bundleServer } from './build/server.js';
import { buildSkins } from './build/skins.js';
import { MODULE_NAMES } from './build/modules.js';
import { fromRoot } from './paths.js';
import { buildSite } from './site/build.js';

const FOLDERS = ['lib', 'manager', 'skins', 'locales', 'site'];
const PARTS = [...SCRIPT_NAMES, ...MODULE_NAMES, ...FOLDERS];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name) && !scriptNamed(name));
if (unknown !== undefined) {
  console.error(`Cannot build "${unknown}": the parts are ${PARTS.join(', ')}.`);
  process.exit(1);
}
const parts = asked.length ? asked : PARTS;

const remove = (folder: string): void => rmSync(fromRoot(folder), { recursive: true, force: true });

async function buildForNode(): Promise<void> {
  if (parts.includes('lib')) {
    remove('lib');
    await compileLib();
    await bundleKioskLibrary();
    await bundleServer();
  }
  if (parts.includes('lib') || parts.includes('manager')) await buildManager();
}

async function buildForBrowsers(): Promise<void> {
  if (!asked.length) remove('dist');
  const scripts = parts.filter((name) => !FOLDERS.includes(name));
  if (scripts.length && !(await buildScripts(scripts))) process.exitCode = 1;
  if (parts.includes('skins')) {
    for (const { fits, report } of buildSkins(fromRoot('skins'), fromRoot('dist/skins'))) {
      console.log(report);
      if (!fits) process.exitCode = 1;
    }
  }
  if (parts.includes('locales')) writeLanguageFiles();
  if (parts.includes('site')) await buildSite(fromRoot('site'));
}

// After a failure the other half still finishes, so that no compiler is left writing to lib/.
for (const result of await Promise.allSettled([buildForNode(), buildForBrowsers()])) {
  if (result.status === 'fulfilled') continue;
  console.error((result.reason as Error).message);
  process.exitCode = 1;
}
