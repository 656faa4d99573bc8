/** Copies skins/ to dist/skins/, and holds what each game fetches of a skin to the size limit. */
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { splitUrls } from '../../src/core/parse.js';
import { weighSkin, type Verdict } from './sizes.js';

interface Section {
  settings?: Record<string, unknown>;
}

interface SkinFile extends Section {
  games: Record<string, Section>;
}

const SKIN_FILE = 'skin.json';

const readSkin = (folder: string): SkinFile =>
  JSON.parse(readFileSync(join(folder, SKIN_FILE), 'utf8')) as SkinFile;

/** The names of the files that one game fetches from a skin's folder. */
export function filesOf(folder: string, tag: string): string[] {
  const { settings, games } = readSkin(folder);
  const images = Object.entries({ ...settings, ...games[tag]?.settings })
    .filter(([name]) => name.endsWith('-image'))
    .flatMap(([, urls]) => splitUrls(urls as string));
  return [SKIN_FILE, ...new Set(images)];
}

/** Reports on each skin's heaviest game. */
export function buildSkins(from: string, to: string): Verdict[] {
  rmSync(to, { recursive: true, force: true });
  return readdirSync(from, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const folder = join(to, name);
      cpSync(join(from, name), folder, { recursive: true });
      const downloads = Object.keys(readSkin(folder).games).map((tag) =>
        filesOf(folder, tag).map((file) => readFileSync(join(folder, file))),
      );
      return weighSkin(name, downloads);
    });
}
