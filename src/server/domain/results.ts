/** Turns a ticket and a replay into a result. The score is what the server's own re-run earns. */
import { isDeepStrictEqual } from 'node:util';
import { secondsToTicks, ticksToMs } from '../../core/math.js';
import { isEarned } from '../../core/reward.js';
import type { Verdict } from '../../rules.js';
import { calendarOf } from './calendar.js';
import { Refusal } from './request-error.js';
import type { SentReplay } from '../http/requests.js';
import type { Service } from './service.js';
import { enterRun } from '../store/bests.js';
import { lock } from '../store/database.js';
import { ownEntry } from '../store/rankings.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';
import { authorize, TICKET_LIFE_MS, unknownRun } from './tickets.js';

export interface Result {
  score: number;
  prizes: string[];
  rewards: string[];
  /** The player's place of all time, by their best run. Null for a stopped run. */
  rank: number | null;
}

type Outcome = Extract<Verdict, { valid: true }>;

function checkAgainstTicket(replay: SentReplay, ticket: TicketTable, now: number): void {
  const age = now - ticket.issued_at;
  if (age > TICKET_LIFE_MS) throw new Refusal('ticket-expired', 'This run began over 24 hours ago.');
  const issued = { ...ticket, settings: JSON.parse(ticket.settings) };
  for (const key of ['game', 'revision', 'seed', 'settings'] as const) {
    if (!isDeepStrictEqual(replay[key], issued[key]))
      throw new Refusal('not-as-issued', `The replay differs from the run that was issued, in its ${key}.`);
  }
  if (replay.ticks > secondsToTicks(issued.settings.maxSeconds))
    throw new Refusal('bad-replay', 'The replay is longer than a run can be.');
  const earlyByMs = ticksToMs(replay.ticks) - age;
  if (earlyByMs > 0)
    throw new Refusal('too-soon', 'The result came sooner than it could have been played.', earlyByMs);
}

/** Returns the stored run, which is another request's where that one came first. */
function record(
  { campaign, store }: Service,
  ticket: TicketTable,
  replay: SentReplay,
  outcome: Outcome,
  now: number,
): Promise<StoredRun | undefined> {
  const { run_id, player, token_hash, issued_at } = ticket;
  const row = {
    run_id,
    campaign: campaign.name,
    player,
    token_hash,
    issued_at,
    finished_at: now,
    ...calendarOf(now, campaign.timeZone),
    score: outcome.score,
    ticks: outcome.ticks,
    reason: outcome.reason,
    prizes: JSON.stringify(outcome.prizes),
    rewards: JSON.stringify(
      campaign.rewards.filter((reward) => isEarned(reward, outcome)).map(({ name }) => name),
    ),
    rank: null,
    replay: JSON.stringify(replay),
    disqualified_at: null,
  };
  return store.write(async (transaction) => {
    await lock(transaction, campaign.name, 'player', player);
    const spent = await transaction
      .deleteFrom('tickets')
      .where('run_id', '=', run_id)
      .executeTakeFirstOrThrow();
    if (!spent.numDeletedRows) return findRun(transaction, run_id);

    const { id } = await transaction.insertInto('runs').values(row).returning('id').executeTakeFirstOrThrow();
    const run = { ...row, id };
    if (run.reason === null) return run;
    await enterRun(transaction, run);
    const { rank } = (await ownEntry(transaction, campaign.name, 'all', player))!;
    await transaction.updateTable('runs').set({ rank }).where('id', '=', id).execute();
    return { ...run, rank };
  });
}

async function finish(
  service: Service,
  ticket: TicketTable,
  replay: SentReplay,
): Promise<StoredRun | undefined> {
  const now = service.now();
  checkAgainstTicket(replay, ticket, now);
  const verdict = await service.verifier.verify(replay);
  if (!verdict.valid) throw new Refusal('bad-replay', `The replay cannot be played. ${verdict.error}`);
  return record(service, ticket, replay, verdict, now);
}

export async function acceptResult(
  service: Service,
  runId: string,
  token: string,
  replay: SentReplay,
): Promise<Result> {
  const found = await authorize(service, runId, token);
  const run = 'replay' in found ? found : await finish(service, found, replay);
  if (!run) throw unknownRun();
  if (!isDeepStrictEqual(JSON.parse(run.replay), replay))
    throw new Refusal('ticket-used', 'This run already has another result.');
  return {
    score: run.score,
    prizes: JSON.parse(run.prizes),
    rewards: JSON.parse(run.rewards),
    rank: run.rank,
  };
}
