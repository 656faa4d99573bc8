import { existsSync } from 'node:fs';
import { readCampaignFile } from '../domain/campaign-file.js';
import type { CampaignContext } from '../domain/context.js';
import { openStore } from '../store/database.js';

/** Opens a campaign file and its database for the length of `work`. It never creates a SQLite file. */
export async function withCampaign<Result>(
  path: string,
  work: (context: CampaignContext) => Promise<Result>,
): Promise<Result> {
  const campaign = await readCampaignFile(path);
  const isAbsent = !process.env.DATABASE_URL && !existsSync(campaign.database);
  // Making the file here would hide a wrong path or a forgotten DATABASE_URL.
  if (isAbsent) console.error(`There is no database at ${campaign.database}, and DATABASE_URL is not set.`);
  const store = await openStore(isAbsent ? { database: ':memory:' } : campaign);
  try {
    return await work({ campaign, store, now: Date.now });
  } finally {
    await store.close();
  }
}
