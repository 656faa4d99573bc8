/** A link's fragment is `v1.<checksum>.<the project as deflated JSON, in base64url>`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksumOf } from './checksum.js';
import { droppedPaths, replaceDropped } from './dropped.js';
import { readProject } from './edits.js';
import { TAGS } from './games.js';
import { readText, recordOf } from './values.js';
import type { ReadResult, Project } from './project.js';

const VERSION = 1;
const MAX_BYTES = 4_000_000;
const DAMAGED = 'This link is damaged, or was cut short. Ask for it again, and copy all of it.';

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

/** `hash` has no `#`. `leftOut` are the dropped files, which a link cannot contain. */
export function linkOf(project: Project): { hash: string; leftOut: string[] } {
  const body = toBase64Url(deflateSync(strToU8(JSON.stringify(replaceDropped(project, () => undefined)))));
  return { hash: `v${VERSION}.${checksumOf(strToU8(body))}.${body}`, leftOut: droppedPaths(project) };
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

/** Accepts a whole URL, or its fragment. */
export function readLink(link: string): ReadResult {
  const [version = '', checksum, body = ''] = link
    .slice(link.indexOf('#') + 1)
    .trim()
    .split('.');
  if (/^v\d+$/.test(version) && Number(version.slice(1)) > VERSION)
    return { error: 'This link was made by a newer configurator. Open it there.' };
  if (version !== `v${VERSION}` || checksum !== checksumOf(strToU8(body))) return { error: DAMAGED };
  const given = unpack(body);
  const game = readText(given.game);
  if (!game) return { error: DAMAGED };
  if (!TAGS.includes(game)) return { error: `This link is for ${game}, which is not one of these games.` };
  return readProject({ ...given, game });
}
