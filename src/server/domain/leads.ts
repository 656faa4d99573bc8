/** What players typed into the page's form. A lead belongs to a player, never to a run. */
import type { Lead, LeadRequest } from '../../protocol/messages.js';
import { insertLead, measureLeads } from '../store/leads.js';
import { lock } from '../store/locks.js';
import { subOf } from '../store/people.js';
import type { Db } from '../store/schema.js';
import type { Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { personEmailOf, readLead } from './form.js';
import { identify } from './identity.js';
import { queueEvent } from './outbox/events.js';
import { RequestError } from './request-error.js';
import { sha256 } from './sha256.js';
import { requireOpenOrPlayed } from './status.js';

/**
 * The same lead from the same player is stored once, whatever the order of its fields, and again if the consents' wording
 * has changed. One too many throws, as does one that the form refuses.
 */
export async function saveLead(
  transaction: Db,
  campaign: Campaign,
  player: string,
  lead: Lead,
  now: number,
): Promise<void> {
  const { limits } = campaign;
  const { email, consents } = readLead(campaign, lead);
  const inOrder = Object.keys(lead)
    .sort()
    .map((name) => [name, lead[name]]);
  const fingerprint = sha256(JSON.stringify(consents ? [inOrder, consents] : inOrder));
  await lock(transaction, campaign.name, 'player', player);
  const person = {
    campaign: campaign.name,
    player,
    email,
    person_email: email && !subOf(player) ? personEmailOf(campaign, email) : null,
  };
  const isNew = await insertLead(transaction, {
    ...person,
    consents: consents ? JSON.stringify(consents) : null,
    fields: JSON.stringify(lead),
    fingerprint,
    created_at: now,
  });
  if (!isNew) return;
  const { count, bytes } = await measureLeads(transaction, campaign.name, player);
  if (count > limits.leadsPerPlayer || bytes > limits.leadBytesPerPlayer)
    throw new RequestError(
      'too-many-leads',
      `One player may send ${limits.leadsPerPlayer} different leads, of ${limits.leadBytesPerPlayer} bytes in all.`,
    );
  const data = { fields: lead, consents: consents ?? {} };
  await queueEvent(transaction, campaign, { type: 'lead.created', about: person, data }, now);
}

export async function submitLead(
  context: CampaignContext,
  { player: browser, lead }: LeadRequest,
  playerToken?: string,
): Promise<void> {
  const { campaign, store, now } = context;
  const player = await identify(context, browser, playerToken);
  await requireOpenOrPlayed(context, player);
  await store.write((transaction) => saveLead(transaction, campaign, player, lead, now()));
}
