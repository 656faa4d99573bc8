/** A project file is JSON: the project, and its dropped files in base64. */
import { strFromU8, strToU8 } from 'fflate';
import { droppedPath, droppedPaths, isDropped, listDropped, replaceDropped } from './dropped.js';
import { readProject } from './edits.js';
import { TAGS } from './games.js';
import type { EditResult, Project } from './project.js';
import { readText, recordOf } from './values.js';

const FORMAT = 'arcade-elements-project';
const VERSION = 1;
export const MAX_PROJECT_MEGABYTES = 100;

export interface ProjectFiles {
  files: Record<string, Uint8Array>;
  /** By the path of a picture whose background was removed, the path of the same picture with it. */
  originals: Record<string, string>;
}

export type ProjectFileResult =
  (EditResult & ProjectFiles & { error?: undefined }) | { error: string; project?: undefined };

export function projectFileOf(project: Project, { files, originals }: ProjectFiles): string {
  const encoded = Object.entries(files).map(([path, bytes]) => [path, btoa(strFromU8(bytes, true))]);
  const content = {
    format: FORMAT,
    version: VERSION,
    project,
    originals,
    files: Object.fromEntries(encoded),
  };
  return `${JSON.stringify(content, null, 2)}\n`;
}

/** A path ends in its file's checksum and format, so a file that was changed no longer matches it. */
function decodeFile(path: string, base64: unknown): Uint8Array | undefined {
  try {
    const bytes = strToU8(atob(readText(base64)), true);
    const ending = droppedPath('', bytes)?.match(/-\w+\.\w+$/)?.[0];
    return ending && isDropped(path) && path.endsWith(ending) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

function parse(text: string): Record<string, unknown> {
  try {
    return recordOf(JSON.parse(text));
  } catch {
    return {};
  }
}

/** An error follows the file's name. */
export function readProjectFile(text: string): ProjectFileResult {
  const damaged = { error: 'is damaged, or was cut short. Ask for it again.' };
  const given = parse(text);
  if (given.format !== FORMAT)
    return text.includes(`"${FORMAT}"`)
      ? damaged
      : { error: 'is not a project file. One is made with “Save a project file”, and ends in .arcade.json.' };
  if (Number(given.version) > VERSION) return { error: 'was made by a newer configurator. Open it there.' };
  const game = readText(recordOf(given.project).game);
  if (given.version !== VERSION || !game) return damaged;
  if (!TAGS.includes(game)) return { error: `is for ${game}, which is not one of these games.` };

  const files: ProjectFiles['files'] = {};
  for (const [path, base64] of Object.entries(recordOf(given.files))) {
    const bytes = decodeFile(path, base64);
    if (!bytes) return { error: `has a damaged picture, ${listDropped([path])}. Ask for it again.` };
    files[path] = bytes;
  }
  const has = (path: unknown): path is string => typeof path === 'string' && Object.hasOwn(files, path);
  const originals = Object.entries(recordOf(given.originals)).filter((pair): pair is [string, string] =>
    pair.every(has),
  );
  const { project, notes } = readProject({ ...recordOf(given.project), game });
  const missing = droppedPaths(project).filter((path) => !has(path));
  if (missing.length) notes.push(`It was saved without ${listDropped(missing)}.`);
  return {
    project: replaceDropped(project, (path) => (has(path) ? path : undefined)),
    notes,
    files,
    originals: Object.fromEntries(originals),
  };
}
