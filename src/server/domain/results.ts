/** Turns a ticket and a replay into a result. The score is what the server's own re-run earns. */
import { isDeepStrictEqual } from 'node:util';
import { secondsToTicks, ticksToMs } from '../../core/math.js';
import { areSameSettings } from '../../core/stored-settings.js';
import { catalogue } from '../../games/catalogue.js';
import type { ResultRequest, ResultResponse } from '../../protocol/messages.js';
import { lock } from '../store/locks.js';
import { findRun, type StoredRun } from '../store/runs.js';
import type { TicketTable } from '../store/schema.js';
import type { CampaignContext, ServerContext, VerifiedRun } from './context.js';
import { holdAgain } from './holds.js';
import { unlockDueCodes } from './release.js';
import { RequestError, unknownRun } from './request-error.js';
import { answerFor } from './save-runs.js';
import { authorize, TICKET_LIFETIME_MS } from './tickets.js';

type SentReplay = ResultRequest['replay'];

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

async function verify(context: ServerContext, ticket: TicketTable, replay: SentReplay): Promise<VerifiedRun> {
  checkAgainstTicket(replay, ticket, context.now());
  const outcome = await context.verifier.verify(replay);
  if (!outcome.valid) throw new RequestError('bad-replay', `The replay cannot be played. ${outcome.error}`);
  return { ticket, replay, outcome };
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
    return answerFor(run, await holdAgain(transaction, campaign, run, now()));
  });
}

export async function acceptResult(
  context: ServerContext,
  runId: string,
  { token, replay }: ResultRequest,
): Promise<ResultResponse> {
  const found = await authorize(context, { runId, token }, context.readTicket);
  const answer = 'replay' in found ? undefined : await context.saveRun(verify(context, found, replay));
  return answer ?? answerAgain(context, found, replay);
}
