/** Shares what is slow to make between the files of a suite, which are separate processes. */
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** scripts/test.ts names a folder that outlives each test file. A file run by itself has its own. */
function scratchFolder() {
  if (process.env.TEST_SCRATCH) return process.env.TEST_SCRATCH;
  const folder = mkdtempSync(join(tmpdir(), 'arcade-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function findOrMake(name, fill) {
  const folder = join(scratchFolder(), name);
  if (existsSync(folder)) return folder;
  // Moved into place only when whole, so that no other file takes a failed or unfinished one.
  const draft = mkdtempSync(`${folder}-`);
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another file may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** Returns a function that gives a folder, which `fill(folder)` has filled at the first need. */
export function madeOnce(name, fill) {
  let made;
  return () => (made ??= findOrMake(name, fill));
}
