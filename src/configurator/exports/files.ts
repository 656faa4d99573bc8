/** Gathers the scripts, pictures, skin and language files that a project needs. */
import { strFromU8 } from 'fflate';
import { isDropped } from '../model/dropped.js';
import { TABLES } from '../model/games.js';
import { FILE_LANGUAGES, languagePath } from '../model/kit-files.js';
import type { Project } from '../model/project.js';
import { scriptsOf } from '../model/snippet.js';
import { addressesOf, isPacked } from './addresses.js';
import { picturesOf, skinForGame, type Skin } from './skin-format.js';

/** By path. */
export type Files = Record<string, Uint8Array>;

/** Returns a file of `arcade/` or `dropped/`, or undefined if there is none. */
export type Load = (path: string) => Promise<Uint8Array | undefined>;

export const THREE_SCRIPT = 'arcade/arcade-3d.js';
export const MODELS_SCRIPT = 'arcade/arcade-models.js';
export const LICENSES = 'arcade/LICENSES.txt';

/** What the pop-up's loader may ask for, by the language of the page. */
export const LANGUAGE_FILES = Object.keys(FILE_LANGUAGES).map(languagePath);

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const fileNameOf = (path: string): string => path.slice(folderOf(path).length);

export const jsonOf = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const has3d = (game: string): boolean => 'renderer' in TABLES[game]!;

/** If a file is missing, it rejects with a message for the user. */
export async function loadFiles(paths: string[], load: Load): Promise<Files> {
  const entries = [...new Set(paths)].map(async (path) => {
    const bytes = await load(path);
    if (bytes) return [path, bytes] as const;
    throw new Error(
      isDropped(path)
        ? `${path} is not in this browser. Drop it in again.`
        : `${path} could not be fetched. Try again.`,
    );
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** The path of the kit's skin that the project uses. */
export function skinPathOf({ settings }: Project): string | undefined {
  const path = String(settings.skin ?? '');
  return isPacked(path) ? path : undefined;
}

export const parseSkin = (bytes: Uint8Array): Skin => JSON.parse(strFromU8(bytes)) as Skin;

function modulesOf({ game, settings }: Project): string[] {
  const mayDraw3d = has3d(game) && settings.renderer !== '2d';
  const hasModel = Object.keys(settings).some((name) => name.endsWith('Model'));
  return [
    'arcade/arcade-extras.js',
    ...(mayDraw3d ? [THREE_SCRIPT] : []),
    ...(mayDraw3d && hasModel ? [MODELS_SCRIPT] : []),
  ];
}

/** Everything that the project's markup fetches, and the files at `morePaths`. */
export async function neededFilesOf(project: Project, load: Load, morePaths: string[] = []): Promise<Files> {
  const files = await loadFiles(
    [
      ...scriptsOf(project),
      ...modulesOf(project),
      LICENSES,
      ...addressesOf(project).filter(isPacked),
      ...morePaths,
    ],
    load,
  );
  const skinPath = skinPathOf(project);
  if (!skinPath) return files;
  const pictures = picturesOf(skinForGame(parseSkin(files[skinPath]!), project.game));
  const paths = pictures.map((name) => folderOf(skinPath) + name);
  return { ...files, ...(await loadFiles(paths, load)) };
}
