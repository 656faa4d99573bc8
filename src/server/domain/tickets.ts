/** A ticket authorises one run, with a seed and settings that the server chose. */
import { randomBytes, randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import type { Reward } from '../../core/reward.js';
import { camelCase } from '../../core/settings.js';
import type { RunRequest, RunResponse, Ticket } from '../../protocol/messages.js';
import { hasFreeCode } from '../store/codes.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';
import { deleteTicketsBefore, findTicket, findTickets, insertTicket } from '../store/tickets.js';
import { createBatcher } from './batches.js';
import { DAY_MS } from './calendar.js';
import type { CampaignContext, ReadTicket } from './context.js';
import { erasureNotice } from './erasures.js';
import { identify } from './identity.js';
import { spendPlay } from './plays.js';
import { unlockDueCodes } from './release.js';
import { RequestError, unknownRun } from './request-error.js';
import { sha256 } from './sha256.js';
import { requireOpen } from './status.js';

export const TICKET_LIFETIME_MS = DAY_MS;

const PRUNE_EVERY_MS = 600_000;
const PRUNE_BATCH = 500;

async function stockOf(
  context: CampaignContext,
  { name, release }: Reward,
  now: number,
): Promise<'free' | 'locked' | 'none'> {
  const { campaign, store } = context;
  if (!(await hasFreeCode(store.db, campaign.name, { reward: name }, now))) return 'none';
  if (!release) return 'free';
  await unlockDueCodes(context, [name], now);
  return (await hasFreeCode(store.db, campaign.name, { reward: name, unlockedBy: now }, now))
    ? 'free'
    : 'locked';
}

/** The campaign's settings, without the prizes whose rewards have no code that could be given now. */
async function settingsInStock(
  context: CampaignContext,
  now: number,
): Promise<Pick<RunResponse, 'settings' | 'lockedPrizes'>> {
  const { campaign } = context;
  const settings = { ...campaign.settings };
  const lockedPrizes: PrizeName[] = [];
  for (const prize of PRIZE_NAMES) {
    const rewards = campaign.rewards.filter((reward) => reward.for === prize);
    const stocks = await Promise.all(rewards.map((reward) => stockOf(context, reward, now)));
    if (!rewards.length || stocks.includes('free')) continue;
    if (stocks.includes('locked')) lockedPrizes.push(prize);
    // A game warns of a prize that has points or a threshold but never appears.
    for (const suffix of ['visible-probability', 'score-increment', 'min-score'])
      settings[camelCase(`${prize}-${suffix}`)] = 0;
  }
  return { settings, ...(lockedPrizes.length > 0 && { lockedPrizes }) };
}

export async function issueTicket(
  context: CampaignContext,
  { player: browser }: RunRequest,
  playerToken?: string,
): Promise<RunResponse> {
  const { campaign, store } = context;
  const now = context.now();
  requireOpen(context);
  const player = await identify(context, browser, playerToken);
  const runId = randomUUID();
  const token = randomBytes(24).toString('base64url');
  const seed = randomBytes(12).toString('hex');
  const inStock = await settingsInStock(context, now);
  const plays = await store.write(async (transaction) => {
    const left = await spendPlay(transaction, campaign, { player, browser }, now);
    await insertTicket(transaction, {
      run_id: runId,
      campaign: campaign.name,
      player,
      token_hash: sha256(token),
      game: campaign.game,
      revision: campaign.revision,
      seed,
      settings: JSON.stringify(inStock.settings),
      issued_at: now,
    });
    return left;
  });
  return { runId, token, seed, ...inStock, ...plays, ...(await erasureNotice(context, browser)) };
}

/** Tickets that are asked for in one turn of the event loop, or while others are read, share a query. */
export function createTicketReader({ store }: CampaignContext): ReadTicket {
  const read = createBatcher((runIds: string[]) => findTickets(store.db, runIds));
  return (runId) => read(nextTurn(runId));
}

/** Checks the token, and returns the open ticket or the run that it became. */
export async function authorize(
  { campaign, store }: CampaignContext,
  { runId, token }: Ticket,
  readTicket: ReadTicket = (id) => findTicket(store.db, id),
): Promise<TicketTable | StoredRun> {
  // Tickets first: one that turns into a run between the two reads is then still found.
  const found = (await readTicket(runId)) ?? (await findRun(store.db, runId));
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
