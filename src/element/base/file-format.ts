/** What skins and language files share: sections, a `games` entry that overrides them, and one warning. */
import { isRecord } from '../../core/math.js';
import { likelyName } from '../../core/spelling.js';

const NAMES_SHOWN = 5;
const LONGEST_NAME = 40;

/** Takes one entry, and returns whether it could be used. */
export type EntryReader = (key: string, value: unknown) => unknown;

export interface FileReader {
  /** Reads the entries of an object with `readEntry`. Returns false for any other value. */
  entries(value: unknown, readEntry: EntryReader): boolean;
  /** Reads the file's own entries, and then those under `games` for this tag. */
  sections(tag: string | undefined, readSection: EntryReader): void;
  /** What its URLs are relative to. */
  base: string;
}

export type FileFormat<Content> = (reader: FileReader) => Content;

export function readFile<Content>(
  format: FileFormat<Content>,
  { games = {}, ...file }: Record<string, unknown>,
  base: string,
  warn: (problem: string) => void,
): Content {
  const ignored: string[] = [];
  const entries: FileReader['entries'] = (value, readEntry) => {
    if (!isRecord(value)) return false;
    for (const [key, entry] of Object.entries(value)) if (!readEntry(key, entry)) ignored.push(key);
    return true;
  };
  const content = format({
    base,
    entries,
    sections(tag, readSection): void {
      entries(file, (key, value) => key === 'version' || key === 'note' || readSection(key, value));
      // A script knows only its own game, so any other tag passes unless it looks like a slip for this one.
      const readGame: EntryReader = (key, value) =>
        key === tag ? entries(value, readSection) : key.includes('-') && !(tag && likelyName(key, [tag]));
      if (!entries(games, readGame)) ignored.push('games');
    },
  });
  if (ignored.length) {
    const names = ignored.slice(0, NAMES_SHOWN).map((key) => key.slice(0, LONGEST_NAME));
    const rest = ignored.length > NAMES_SHOWN ? ` and ${ignored.length - NAMES_SHOWN} more` : '';
    warn(
      `has entries that are unknown, invalid or not allowed here, and are ignored: ${names.join(', ')}${rest}`,
    );
  }
  return content;
}
