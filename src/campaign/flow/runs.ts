/** Follows the game's runs, with a method for each of its events: gets a run's ticket, and records its result. */
import { PRIZE_NAMES, withoutPrizes } from '../../core/prizes.js';
import type { RunResponse, Ticket } from '../../protocol/messages.js';
import { admit } from './admission.js';
import type { Availability } from './availability.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import type { LeadStep } from './lead.js';
import { withRun } from './local-ranking.js';
import { findRun, putRun } from './pending-runs.js';
import { dropNotNow, earn } from './rewards.js';
import type { Schedule } from './schedule.js';
import type { RunResult, Steps } from './steps.js';

type RunOptions = Partial<Pick<RunResponse, 'seed' | 'settings'>>;

export interface StartDecision {
  isAllowed: boolean;
  /** The game waits for this. It gives the run's seed and settings, and rejects to cancel. */
  options?: Promise<RunOptions>;
}

/** A practice run can win nothing, so it has no prizes. */
const PRACTICE: RunOptions = { settings: withoutPrizes(PRIZE_NAMES) };

export interface Runs {
  /** The current or last run counts for nothing: it got no ticket, or another tab has sent it as it stood. */
  isPractice(): boolean;
  starting(): StartDecision;
  started(): void;
  prizeCollected(detail: { prize: string; score: number }): void;
  /** A stopped run counts only for its prizes. */
  stopped(detail: { prizes: readonly string[]; score: number }): void;
  ended(detail: RunResult & { reason: string; prizes: readonly string[] }): void;
  /** A phone may kill a hidden page without another event. That is a stop, which keeps the prizes and the score. */
  pageHidden(): void;
  /** Sends what is pending, and counts a run that another page left in play as stopped. */
  sendSaved(): void;
}

export function createRuns(
  context: FlowContext,
  schedule: Schedule,
  delivery: Delivery,
  steps: Steps,
  availability: Availability,
  lead: LeadStep,
): Runs {
  const { settings, clock, viewChanged, readSaved, updateSaved } = context;
  let startCount = 0;
  /** Of the run that is starting. */
  let nextTicket: Ticket | undefined;
  /** Of the run in progress. */
  let ticket: Ticket | undefined;
  let isSaved = false;
  let prizes: readonly string[] = [];
  let wasPractice = false;

  const isPractice = (): boolean =>
    ticket && isSaved ? !findRun(readSaved(), ticket)?.isInPlay : wasPractice;

  async function requestOptions(start: number): Promise<RunOptions> {
    const given = await admit(context, schedule, availability);
    viewChanged();
    const isWanted = start === startCount && context.currentGame()?.state === 'starting';
    if (!isWanted || !(given || steps.confirmStart())) throw new Error('Cancelled.');
    nextTicket = given;
    return given ?? PRACTICE;
  }

  /** Also finds that a run has no ticket if it began before the campaign's script arrived. */
  function setPrizes(taken: readonly string[]): void {
    prizes = taken;
    wasPractice = !!settings.endpoint && (!ticket || (isSaved && isPractice()));
    viewChanged();
  }

  function save(score: number, state: 'playing' | 'stopped' | 'ended'): void {
    earn(context, prizes, score, state === 'ended');
    if (ticket && !isPractice()) {
      const { runId, token } = ticket;
      const isInPlay = state === 'playing' || undefined;
      updateSaved((saved) =>
        putRun(saved, { runId, token, replay: context.currentGame()?.replay(), isInPlay }),
      );
      isSaved = true;
    }
    if (state === 'playing') return;
    ticket = undefined;
    prizes = [];
    sendSaved();
  }

  function sendSaved(): void {
    for (const run of readSaved().errands) {
      if (run.isInPlay && run.runId !== ticket?.runId)
        updateSaved((saved) => putRun(saved, { ...run, isInPlay: undefined }));
    }
    delivery.send();
  }

  return {
    isPractice,
    sendSaved,
    starting(): StartDecision {
      const decision: StartDecision = { isAllowed: steps.requestStart() };
      startCount++;
      nextTicket = undefined;
      if (decision.isAllowed && settings.endpoint)
        decision.options = steps.isPractising ? Promise.resolve(PRACTICE) : requestOptions(startCount);
      viewChanged();
      return decision;
    },
    started(): void {
      steps.runStarted();
      delivery.clearRefusal();
      dropNotNow(context);
      ticket = nextTicket;
      nextTicket = undefined;
      isSaved = false;
      setPrizes([]);
      context.track('game_start');
    },
    prizeCollected({ prize, score }): void {
      context.track('game_prize', { prize, score });
      setPrizes([...prizes, prize]);
      save(score, 'playing');
    },
    stopped({ prizes, score }): void {
      setPrizes(prizes);
      if (prizes.length) {
        save(score, 'stopped');
        steps.runEnded();
      }
      ticket = undefined;
    },
    ended({ prizes, score, newBest, reason }): void {
      setPrizes(prizes);
      context.track('game_over', { score, reason });
      if (!settings.endpoint)
        updateSaved((saved) => (saved.runs = withRun(saved.runs, { score, at: clock.now() })));
      save(score, 'ended');
      steps.runEnded({ score, newBest });
      lead.resend();
    },
    pageHidden(): void {
      if (prizes.length) save(context.currentGame()?.score ?? 0, 'playing');
    },
  };
}
