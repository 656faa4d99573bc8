/** A ticket authorises one run, with a seed and settings that the server chose. */
import { randomBytes, randomUUID } from 'node:crypto';
import { PRIZE_NAMES } from '../../core/prizes.js';
import { camelCase, type Table, type Values } from '../../core/settings.js';
import type { RunRequest, RunResponse, Ticket } from '../../protocol/messages.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';
import { deleteTicketsBefore, findTicket, insertTicket } from '../store/tickets.js';
import { DAY_MS } from './calendar.js';
import type { CampaignContext } from './context.js';
import { erasureNotice } from './erasures.js';
import { RequestError, unknownRun } from './request-error.js';
import { sha256 } from './sha256.js';
import { getAvailability, requireOpen } from './status.js';

export const TICKET_LIFETIME_MS = DAY_MS;

const PRUNE_EVERY_MS = 600_000;
const PRUNE_BATCH = 500;

/** The campaign's settings, without the prizes whose rewards have no free code. */
async function settingsInStock(context: CampaignContext): Promise<Values<Table>> {
  const { campaign } = context;
  const inStock = (await getAvailability(context)).flatMap(({ name, available }) => (available ? name : []));
  const settings = { ...campaign.settings };
  for (const prize of PRIZE_NAMES) {
    const rewards = campaign.rewards.filter((reward) => reward.for === prize);
    if (!rewards.length || rewards.some(({ name }) => inStock.includes(name))) continue;
    // A game warns of a prize that has points or a threshold but never appears.
    for (const suffix of ['visible-probability', 'score-increment', 'min-score'])
      settings[camelCase(`${prize}-${suffix}`)] = 0;
  }
  return settings;
}

export async function issueTicket(context: CampaignContext, { player }: RunRequest): Promise<RunResponse> {
  const { campaign, store } = context;
  const now = context.now();
  requireOpen(context);
  const runId = randomUUID();
  const token = randomBytes(24).toString('base64url');
  const seed = randomBytes(12).toString('hex');
  const settings = await settingsInStock(context);
  await store.write((transaction) =>
    insertTicket(transaction, {
      run_id: runId,
      campaign: campaign.name,
      player,
      token_hash: sha256(token),
      game: campaign.game,
      revision: campaign.revision,
      seed,
      settings: JSON.stringify(settings),
      issued_at: now,
    }),
  );
  return { runId, token, seed, settings, ...(await erasureNotice(context, player)) };
}

/** Checks the token, and returns the open ticket or the run that it became. */
export async function authorize(
  { campaign, store }: CampaignContext,
  { runId, token }: Ticket,
): Promise<TicketTable | StoredRun> {
  // Tickets first: one that turns into a run between the two reads is then still found.
  const found = (await findTicket(store.db, runId)) ?? (await findRun(store.db, runId));
  if (found?.campaign !== campaign.name) throw unknownRun();
  if (found.token_hash !== sha256(token))
    throw new RequestError('wrong-token', "That is not this run's token.");
  return found;
}

/**
 * Returns a function to call before issuing a ticket. Every few minutes it deletes a batch of abandoned ones.
 * They are kept for a day after they expire, so that a late result is told why it is refused.
 */
export function createTicketPruner({ store, now }: CampaignContext): () => Promise<void> {
  let dueAt = -Infinity;
  return async () => {
    if (now() < dueAt) return;
    dueAt = now() + PRUNE_EVERY_MS;
    const deleted = await store.write((transaction) =>
      deleteTicketsBefore(transaction, now() - TICKET_LIFETIME_MS - DAY_MS, PRUNE_BATCH),
    );
    if (deleted === PRUNE_BATCH) dueAt = -Infinity;
  };
}
