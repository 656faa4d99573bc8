import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Option } from './command.js';

export const OUTPUT_OPTION: Option = {
  value: 'file',
  about: 'Write to this file instead of standard output.',
};

/** To standard output, or to a file that appears whole or not at all, and that only its owner can read. */
export async function writeOut(text: AsyncIterable<string> | string[], path?: string): Promise<void> {
  if (path === undefined) return pipeline(Readable.from(text), process.stdout, { end: false });
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe must be written to, never replaced.
  if (existing && !existing.isFile()) return pipeline(Readable.from(text), createWriteStream(path));
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(Readable.from(text), createWriteStream(partial, { mode: 0o600 }));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw new Error(`${path} was not written. ${(error as Error).message}`, { cause: error });
  }
}
