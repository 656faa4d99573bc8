/** Turns a ticket and a replay into a result. The score is what the server's own re-run earns. */
import { isDeepStrictEqual } from 'node:util';
import { secondsToTicks, ticksToMs } from '../../core/math.js';
import { isEarned } from '../../core/reward.js';
import { areSameSettings } from '../../core/stored-settings.js';
import { catalogue } from '../../games/catalogue.js';
import type { ResultRequest, ResultResponse, UnavailableReward } from '../../protocol/messages.js';
import type { Verdict } from '../../rules.js';
import { rankRun } from '../store/bests.js';
import { lock } from '../store/locks.js';
import { ownEntry } from '../store/rankings.js';
import { findRun, insertRun, updateRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';
import { deleteTicket } from '../store/tickets.js';
import { calendarOf } from './calendar.js';
import type { CampaignContext, ServerContext } from './context.js';
import { holdRewards } from './holds.js';
import { queueEvent } from './outbox/events.js';
import { unlockDueCodes } from './release.js';
import { RequestError, unknownRun } from './request-error.js';
import { authorize, TICKET_LIFETIME_MS } from './tickets.js';

type SentReplay = ResultRequest['replay'];
type Outcome = Extract<Verdict, { valid: true }>;

const notAsIssued = (key: string): RequestError =>
  new RequestError('not-as-issued', `The replay differs from the run that was issued, in its ${key}.`);

function checkAgainstTicket(replay: SentReplay, ticket: TicketTable, now: number): void {
  const age = now - ticket.issued_at;
  if (age > TICKET_LIFETIME_MS) throw new RequestError('ticket-expired', 'This run began over 24 hours ago.');
  for (const key of ['game', 'revision', 'seed'] as const) {
    if (replay[key] !== ticket[key]) throw notAsIssued(key);
  }
  // The ticket or the page's script may be older than a rule setting, which then has its default.
  const table = catalogue.find(({ rules }) => rules.tag === ticket.game)?.rules.settings ?? {};
  const settings = JSON.parse(ticket.settings);
  if (!areSameSettings(table, replay.settings, settings)) throw notAsIssued('settings');
  if (replay.ticks > secondsToTicks(settings.maxSeconds))
    throw new RequestError('bad-replay', 'The replay is longer than a run can be.');
  const earlyByMs = ticksToMs(replay.ticks) - age;
  if (earlyByMs > 0)
    throw new RequestError('too-soon', 'The result came sooner than it could have been played.', earlyByMs);
}

const answerFor = (run: StoredRun, unavailable: UnavailableReward[]): ResultResponse => ({
  score: run.score,
  prizes: JSON.parse(run.prizes),
  rewards: JSON.parse(run.rewards),
  unavailable,
  rank: run.disqualified_at === null ? run.rank : null,
});

/** Returns nothing where another request spent the ticket first. */
async function saveRun(
  context: CampaignContext,
  ticket: TicketTable,
  replay: SentReplay,
  outcome: Outcome,
  now: number,
): Promise<ResultResponse | undefined> {
  const { campaign, store } = context;
  const { run_id, player, token_hash, issued_at } = ticket;
  const earned = campaign.rewards.filter((reward) => isEarned(reward, outcome)).map(({ name }) => name);
  const row = {
    run_id,
    campaign: campaign.name,
    player,
    token_hash,
    issued_at,
    finished_at: now,
    // The day on which it ended, by the server's own clock and re-run, however late it was delivered.
    ...calendarOf(issued_at + ticksToMs(outcome.ticks), campaign.timeZone),
    score: outcome.score,
    ticks: outcome.ticks,
    reason: outcome.reason,
    prizes: JSON.stringify(outcome.prizes),
    rewards: JSON.stringify(earned),
    rank: null,
    replay: JSON.stringify(replay),
    disqualified_at: null,
  };
  await unlockDueCodes(context, earned, now);
  return store.write(async (transaction) => {
    await lock(transaction, campaign.name, 'player', player);
    if (!(await deleteTicket(transaction, run_id))) return undefined;

    const run = await insertRun(transaction, row);
    const unavailable = await holdRewards(transaction, campaign, run, now, { isNew: true });
    const { score, prizes, reason } = outcome;
    const data = { runId: run_id, score, prizes, rewards: earned, reason };
    await queueEvent(transaction, campaign, { type: 'run.finished', about: player, data }, now);
    if (run.reason === null) return answerFor(run, unavailable);
    await rankRun(transaction, run);
    const { rank } = (await ownEntry(transaction, campaign.name, 'all', player))!;
    await updateRun(transaction, run.id, { rank });
    return answerFor({ ...run, rank }, unavailable);
  });
}

async function verifyAndSave(
  context: ServerContext,
  ticket: TicketTable,
  replay: SentReplay,
): Promise<ResultResponse | undefined> {
  checkAgainstTicket(replay, ticket, context.now());
  const verdict = await context.verifier.verify(replay);
  if (!verdict.valid) throw new RequestError('bad-replay', `The replay cannot be played. ${verdict.error}`);
  return saveRun(context, ticket, replay, verdict, context.now());
}

/** The run is as it was stored, but since then its codes may have been claimed, lost or restocked. */
async function answerAgain(
  context: CampaignContext,
  found: TicketTable | StoredRun,
  replay: SentReplay,
): Promise<ResultResponse> {
  const { campaign, store, now } = context;
  const { run_id, player } = found;
  if ('rewards' in found) await unlockDueCodes(context, JSON.parse(found.rewards), now());
  return store.write(async (transaction) => {
    await lock(transaction, campaign.name, 'player', player);
    const run = await findRun(transaction, run_id);
    if (!run) throw unknownRun();
    if (!isDeepStrictEqual(JSON.parse(run.replay), replay))
      throw new RequestError('ticket-used', 'This run already has another result.');
    return answerFor(run, await holdRewards(transaction, campaign, run, now(), { isNew: false }));
  });
}

export async function acceptResult(
  context: ServerContext,
  runId: string,
  { token, replay }: ResultRequest,
): Promise<ResultResponse> {
  const found = await authorize(context, { runId, token });
  const answer = 'replay' in found ? undefined : await verifyAndSave(context, found, replay);
  return answer ?? answerAgain(context, found, replay);
}
