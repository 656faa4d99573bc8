/** Minifying drops licence comments, so the notices ship in a file beside the scripts. */
import { writeFileSync } from 'node:fs';
import { fromRoot, readFromRoot } from '../paths.js';

export const NOTICES_FILE = 'LICENSES.txt';

const BUNDLED_PACKAGES = ['lit', 'lit-html', 'three'];

const notice = (name: string, folder: string): string =>
  `${name}\n${'='.repeat(name.length)}\n\n${readFromRoot(folder, 'LICENSE').trim()}\n`;

export function writeNotices(): void {
  const bundled = BUNDLED_PACKAGES.map((name) => notice(name, `node_modules/${name}`));
  writeFileSync(fromRoot('dist', NOTICES_FILE), [notice('Arcade Elements', '.'), ...bundled].join('\n\n'));
}
