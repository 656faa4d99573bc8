/** What players typed into the page's form. A lead belongs to a player, never to a run. */
import type { Lead, LeadRequest } from '../../protocol/messages.js';
import { insertLead, measureLeads } from '../store/leads.js';
import { lock } from '../store/locks.js';
import type { Db } from '../store/schema.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { emailOf } from './email.js';
import { RequestError } from './request-error.js';
import { sha256 } from './sha256.js';
import { requireOpenOrPlayed } from './status.js';

/** The same lead from the same player is stored once, whatever the order of its fields. One too many throws. */
export async function saveLead(
  transaction: Db,
  { name: campaign, limits }: Campaign,
  player: string,
  lead: Lead,
  now: number,
): Promise<void> {
  const inOrder = Object.keys(lead)
    .sort()
    .map((name) => [name, lead[name]]);
  const fingerprint = sha256(JSON.stringify(inOrder));
  await lock(transaction, campaign, 'player', player);
  const isNew = await insertLead(transaction, {
    campaign,
    player,
    email: emailOf(lead),
    fields: JSON.stringify(lead),
    fingerprint,
    created_at: now,
  });
  if (!isNew) return;
  const { count, bytes } = await measureLeads(transaction, campaign, player);
  if (count > limits.leadsPerPlayer || bytes > limits.leadBytesPerPlayer)
    throw new RequestError(
      'too-many-leads',
      `One player may send ${limits.leadsPerPlayer} different leads, of ${limits.leadBytesPerPlayer} bytes in all.`,
    );
}

export async function submitLead(context: CampaignContext, { player, lead }: LeadRequest): Promise<void> {
  const { campaign, store, now } = context;
  await requireOpenOrPlayed(context, player);
  await store.write((transaction) => saveLead(transaction, campaign, player, lead, now()));
}
