/** Bundling drops licence comments, so the notices of the packages that a bundle holds ship in a file beside it. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../paths.js';

export const NOTICES_FILE = 'LICENSES.txt';

const SEPARATOR = `\n\n${'-'.repeat(100)}\n\n`;

/** The folder and the name of the package that a module belongs to. The project's own modules have none. */
export function packageOf(moduleId: string): { folder: string; name: string } | undefined {
  const match = /^\0?(.*\/node_modules\/((?:@[^/]+\/)?[^/]+))\//.exec(moduleId.replaceAll('\\', '/'));
  return match ? { folder: match[1]!, name: match[2]! } : undefined;
}

/** Adds to `folders` each package of which some code is left in the output. */
export const collectPackages = (folders: Set<string>): Plugin => ({
  name: 'collect-packages',
  generateBundle(_, bundle): void {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      for (const [id, { renderedLength }] of Object.entries(file.modules)) {
        const folder = packageOf(id)?.folder;
        if (folder && renderedLength) folders.add(folder);
      }
    }
  },
});

function licenceIn(folder: string): string {
  const files = readdirSync(folder).sort();
  const read = (pattern: RegExp): string[] =>
    files.filter((file) => pattern.test(file)).map((file) => readFileSync(join(folder, file), 'utf8').trim());
  // A few packages keep their licence at the end of the README.
  const text =
    read(/^(licen[cs]e|copying|notice)/i).join('\n\n') ||
    /^#+ licen[cs]e\s+([^]*copyright[^]*)/im.exec(read(/^readme/i).join('\n'))?.[1];
  if (!text) throw new Error(`${folder} is bundled, but has no licence text to ship with it.`);
  return text;
}

function notice(folder: string): string {
  const { name } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { name: string };
  return `${name}\n${'='.repeat(name.length)}\n\n${licenceIn(folder)}`;
}

/** Notices that the file holds already stay, since a build of one script leaves the other scripts in place. */
export function writeNotices(outFolder: string, packageFolders: Iterable<string>): void {
  const file = join(outFolder, NOTICES_FILE);
  const earlier = existsSync(file) ? readFileSync(file, 'utf8').trim().split(SEPARATOR).slice(1) : [];
  const notices = [...new Set([...earlier, ...[...packageFolders].map(notice)])].sort();
  writeFileSync(file, `${[notice(ROOT), ...notices].join(SEPARATOR)}\n`);
}
