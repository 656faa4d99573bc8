/** What was done on the manager's page. */
import type { AdminEndpoint, AdminResponse } from '../../../protocol/admin.js';
import { insertLogEntry, logEntriesBefore } from '../../store/admin.js';
import { isoTime } from '../calendar.js';
import type { CampaignContext } from '../context.js';

const PAGE_SIZE = 100;

/** The log is kept for good, so `text` must never name a person. */
export const recordAction = (
  { campaign, store, now }: CampaignContext,
  action: AdminEndpoint,
  text: string,
): Promise<void> =>
  store.write((transaction) =>
    insertLogEntry(transaction, { campaign: campaign.name, done_at: now(), action, text }),
  );

export async function readLog(
  { campaign, store }: CampaignContext,
  before = Number.MAX_SAFE_INTEGER,
): Promise<AdminResponse<'log'>> {
  const rows = await logEntriesBefore(store.db, campaign.name, before, PAGE_SIZE + 1);
  const entries = rows
    .slice(0, PAGE_SIZE)
    .map(({ id, done_at, action, text }) => ({ id, at: isoTime(done_at), action, text }));
  return { entries, next: rows.length > PAGE_SIZE ? entries.at(-1)!.id : null };
}
