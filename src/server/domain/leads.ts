/** What players typed into the page's form. A lead belongs to a player, never to a run. */
import type { Lead, LeadRequest } from '../../protocol/messages.js';
import { insertLead } from '../store/leads.js';
import type { Db } from '../store/schema.js';
import type { CampaignContext } from './context.js';
import { emailOf } from './email.js';
import { sha256 } from './sha256.js';
import { requireOpenOrPlayed } from './status.js';

/** The same lead from the same player is stored once, whatever the order of its fields. */
export async function saveLead(
  transaction: Db,
  campaign: string,
  player: string,
  lead: Lead,
  now: number,
): Promise<void> {
  const inOrder = Object.keys(lead)
    .sort()
    .map((name) => [name, lead[name]]);
  const fingerprint = sha256(JSON.stringify(inOrder));
  await insertLead(transaction, {
    campaign,
    player,
    email: emailOf(lead),
    fields: JSON.stringify(lead),
    fingerprint,
    created_at: now,
  });
}

export async function submitLead(context: CampaignContext, { player, lead }: LeadRequest): Promise<void> {
  const { campaign, store, now } = context;
  await requireOpenOrPlayed(context, player);
  await store.write((transaction) => saveLead(transaction, campaign.name, player, lead, now()));
}
