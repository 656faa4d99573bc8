/** A ticket is leave to play one run, with a seed and settings that the server chose. */
import { randomBytes, randomUUID } from 'node:crypto';
import { PRIZE_NAMES } from '../../core/prizes.js';
import { camelCase, type Table, type Values } from '../../core/settings.js';
import { DAY_MS } from './calendar.js';
import { Refusal } from './request-error.js';
import type { Service } from './service.js';
import { sha256 } from './sha256.js';
import { nextCode } from '../store/codes.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';

export const TICKET_LIFE_MS = DAY_MS;

const PRUNE_EVERY_MS = 600_000;
const PRUNE_BATCH = 500;

export interface IssuedTicket {
  runId: string;
  token: string;
  seed: string;
  settings: Values<Table>;
}

/** The campaign's settings, without the prizes whose rewards have all run out of codes. */
async function settingsInStock({ campaign, store }: Service): Promise<Values<Table>> {
  const settings = { ...campaign.settings };
  for (const prize of PRIZE_NAMES) {
    const rewards = campaign.rewards.filter((reward) => reward.for === prize);
    const stocks = await Promise.all(
      rewards.map(({ name }) => nextCode(store.db, campaign.name, name).execute()),
    );
    if (!rewards.length || stocks.some((codes) => codes.length)) continue;
    // A game warns of a prize that has points or a threshold but never appears.
    for (const suffix of ['visible-probability', 'score-increment', 'min-score'])
      settings[camelCase(`${prize}-${suffix}`)] = 0;
  }
  return settings;
}

export async function issueTicket(service: Service, player: string): Promise<IssuedTicket> {
  const { campaign, store } = service;
  const now = service.now();
  if (now < (campaign.startsAt ?? -Infinity))
    throw new Refusal('not-open', 'This campaign has not opened yet.');
  if (now >= (campaign.endsAt ?? Infinity)) throw new Refusal('closed', 'This campaign has closed.');
  const runId = randomUUID();
  const token = randomBytes(24).toString('base64url');
  const seed = randomBytes(12).toString('hex');
  const settings = await settingsInStock(service);
  await store.write((transaction) =>
    transaction
      .insertInto('tickets')
      .values({
        run_id: runId,
        campaign: campaign.name,
        player,
        token_hash: sha256(token),
        game: campaign.game,
        revision: campaign.revision,
        seed,
        settings: JSON.stringify(settings),
        issued_at: now,
      })
      .execute(),
  );
  return { runId, token, seed, settings };
}

export const unknownRun = (): Refusal => new Refusal('unknown-run', 'There is no such run.');

/** The ticket, or the run that it became, for the one who holds its token. */
export async function authorize(
  { campaign, store }: Service,
  runId: string,
  token: string,
): Promise<TicketTable | StoredRun> {
  // Tickets first: one that turns into a run between the two reads is then still found.
  const found =
    (await store.db.selectFrom('tickets').selectAll().where('run_id', '=', runId).executeTakeFirst()) ??
    (await findRun(store.db, runId));
  if (found?.campaign !== campaign.name) throw unknownRun();
  if (found.token_hash !== sha256(token)) throw new Refusal('wrong-token', "That is not this run's token.");
  return found;
}

/**
 * Returns what to call before issuing a ticket. Now and then it deletes a batch of abandoned ones,
 * which are first kept a day past their life so that a late result is told why it is refused.
 */
export function createPruner({ store, now }: Service): () => Promise<void> {
  let dueAt = -Infinity;
  return async () => {
    if (now() < dueAt) return;
    dueAt = now() + PRUNE_EVERY_MS;
    const { numDeletedRows } = await store.write((transaction) => {
      const abandoned = transaction
        .selectFrom('tickets')
        .select('run_id')
        .where('issued_at', '<', now() - TICKET_LIFE_MS - DAY_MS)
        .limit(PRUNE_BATCH);
      return transaction.deleteFrom('tickets').where('run_id', 'in', abandoned).executeTakeFirstOrThrow();
    });
    if (Number(numDeletedRows) === PRUNE_BATCH) dueAt = -Infinity;
  };
}
