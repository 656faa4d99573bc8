/** A link's fragment is `v<version>.<checksum>.<the project as deflated JSON, in base64url>`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksumOf } from './checksum.js';
import { droppedPaths, listDropped, replaceDropped } from './dropped.js';
import { readProject } from './edits.js';
import { TAGS } from './games.js';
import { readText, recordOf } from './values.js';
import type { ReadResult, Project } from './project.js';

/** Version 2 names the dropped files, and has placements and promotion rules, which a reader of 1 would lose. */
const VERSION = 2;
const MAX_BYTES = 4_000_000;
const DAMAGED = 'This link is damaged, or was cut short. Ask for it again, and copy all of it.';

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

/** `hash` has no `#`. `leftOut` are the dropped files, which a link can only name. */
export function linkOf(project: Project): { hash: string; leftOut: string[] } {
  const body = toBase64Url(deflateSync(strToU8(JSON.stringify(project))));
  return { hash: `v${VERSION}.${checksumOf(strToU8(body))}.${body}`, leftOut: droppedPaths(project) };
}

export const isThisComputer = (hostname: string): boolean =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);

/** What the sender must know about a link to a configurator on `hostname`. */
export function linkWarningsOf(project: Project, hostname: string): string[] {
  const leftOut = droppedPaths(project);
  return [
    isThisComputer(hostname) &&
      'This link works only on this computer, while the configurator is running. For anyone else, save a project file and send that.',
    leftOut.length > 0 &&
      `Dropped files cannot travel in a link, so others will not see ${listDropped(leftOut)}. A project file holds them.`,
  ].filter((warning) => warning !== false);
}

function unpack(body: string): Record<string, unknown> {
  try {
    return recordOf(
      JSON.parse(strFromU8(inflateSync(fromBase64Url(body), { out: new Uint8Array(MAX_BYTES) }))),
    );
  } catch {
    return {};
  }
}

/** Accepts a whole URL, or its fragment. It keeps the dropped files that this browser has, and names the others. */
export function readLink(link: string, hasFile: (path: string) => boolean = () => false): ReadResult {
  const [version = '', checksum, body = ''] = link
    .slice(link.indexOf('#') + 1)
    .trim()
    .split('.');
  if (/^v\d+$/.test(version) && Number(version.slice(1)) > VERSION)
    return { error: 'This link was made by a newer configurator. Open it there.' };
  if (!/^v[1-9]$/.test(version) || checksum !== checksumOf(strToU8(body))) return { error: DAMAGED };
  const given = unpack(body);
  const game = readText(given.game);
  if (!game) return { error: DAMAGED };
  if (!TAGS.includes(game)) return { error: `This link is for ${game}, which is not one of these games.` };
  const { project, notes } = readProject({ ...given, game });
  const missing = droppedPaths(project).filter((path) => !hasFile(path));
  if (missing.length)
    notes.push(
      `Pictures cannot travel in a link, so this game lacks ${listDropped(missing)}. Ask the sender for a project file, which holds them.`,
    );
  return { project: replaceDropped(project, (path) => (hasFile(path) ? path : undefined)), notes };
}
