import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { readCampaignFile } from '../../domain/campaign-file.js';
import { copySqlite, dumpPostgres } from '../../store/backup.js';
import { checkDatabaseUrl } from '../../store/database.js';
import type { Command, Options } from '../command.js';

/** The copy appears whole or not at all, and only its owner can read it. */
async function run(_: Options, path: string, target: string): Promise<void> {
  const { database } = await readCampaignFile(path);
  const databaseUrl = process.env.DATABASE_URL;
  checkDatabaseUrl(databaseUrl);
  // It could be the database itself, or the only good backup.
  if (existsSync(target)) throw new Error(`${target} already exists. Name a new file.`);
  const partial = resolve(`${target}.${process.pid}.partial`);
  try {
    await writeFile(partial, '', { mode: 0o600 });
    await (databaseUrl ? dumpPostgres(databaseUrl, partial) : copySqlite(database, partial));
    await rename(partial, target);
  } catch (cause) {
    await rm(partial, { force: true });
    throw new Error(`${target} was not written. ${(cause as Error).message}`, { cause });
  }
  const kind = databaseUrl ? 'an archive for pg_restore' : 'a SQLite database';
  console.log(`Wrote ${target}, ${kind}. It holds personal data and unused codes, so keep it private.`);
}

export const backup: Command = {
  about: 'Make a consistent copy of the whole database, also while the server runs.',
  operands: ['campaign.json', 'file'],
  run,
};
