/** Turns what `skin` or `texts-src` gave into its content, and a warning about what could not be used. */
import { isRecord } from '../../core/math.js';
import type { Warning } from '../../core/parse.js';
import type { Table } from '../../core/settings.js';
import type { Game } from '../../games/game.js';
import type { JsonFile } from './json-file.js';
import { readBrandFile, type BrandFile } from './read-brand-file.js';

const NAMES_SHOWN = 5;
const LONGEST_LIST = 200;

/** `url` is absent for an object. */
export function readBrandSource(
  { json, base, problem }: JsonFile,
  attribute: string,
  url: string | undefined,
  game: Game,
  table: Table,
): BrandFile & { warning?: Warning } {
  const isReadable = isRecord(json) && (json.version ?? 1) === 1;
  const content = readBrandFile(isReadable ? json : {}, base!, attribute === 'skin', game, table);
  const { ignored } = content;
  if (isReadable && !ignored.length) return content;
  const names = ignored.slice(0, NAMES_SHOWN).join(', ').slice(0, LONGEST_LIST);
  const fault = isReadable
    ? `has entries that it cannot use (${ignored.length}), which are ignored: ${names}`
    : `${problem ?? 'is not an object of version 1'}, and is ignored`;
  return { ...content, warning: { message: `${attribute} ${url ?? 'object'} ${fault}.`, attribute, url } };
}
