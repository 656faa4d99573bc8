/** What the commands that read the database share. */
import { existsSync } from 'node:fs';
import { readCampaignFile, type Campaign } from '../domain/campaign-file.js';
import { openStore, type Store } from '../store/database.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { Db } from '../store/schema.js';

export async function withStore(
  path: string,
  work: (store: Store, campaign: Campaign) => Promise<void>,
): Promise<void> {
  const campaign = await readCampaignFile(path);
  const isAbsent = !process.env.DATABASE_URL && !existsSync(campaign.database);
  // Making the file here would hide a wrong path or a forgotten DATABASE_URL.
  if (isAbsent) console.error(`There is no database at ${campaign.database}, and DATABASE_URL is not set.`);
  const store = await openStore(isAbsent ? { database: ':memory:' } : campaign);
  try {
    await work(store, campaign);
  } finally {
    await store.close();
  }
}

export async function requireRun(db: Db, campaign: string, runId: string): Promise<StoredRun> {
  const run = await findRun(db, runId);
  if (run?.campaign !== campaign)
    throw new Error(`${campaign} has no result for the run "${runId}". export-results lists them.`);
  return run;
}
