/** Follows the game's runs, with a method for each of its events: gets a run's ticket, and records its result. */
import { PRIZE_NAMES, withoutPrizes } from '../../core/prizes.js';
import type { RunResponse, Ticket } from '../../protocol/messages.js';
import type { PendingRun } from '../client/saved.js';
import { admit, type AdmissionParts } from './admission.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import type { LeadStep } from './lead.js';
import { withRun } from './local-ranking.js';
import { findRun, putRun } from './pending-runs.js';
import { earn } from './rewards.js';
import type { RunResult, Steps } from './steps.js';

type RunOptions = Partial<Pick<RunResponse, 'seed' | 'settings'>>;

export interface StartDecision {
  isAllowed: boolean;
  /** The game waits for this. It gives the run's seed and settings, and rejects to cancel. */
  options?: Promise<RunOptions>;
}

interface Collaborators extends AdmissionParts {
  steps: Steps;
  delivery: Delivery;
  lead: LeadStep;
}

/** A practice run can win nothing, so it has no prizes. */
const PRACTICE: RunOptions = { settings: withoutPrizes(PRIZE_NAMES) };

export class Runs {
  readonly #context: FlowContext;
  readonly #flow: Collaborators;
  #startCount = 0;
  /** Of the run that is starting. */
  #nextTicket: Ticket | undefined;
  /** Of the run in progress. */
  #ticket: Ticket | undefined;
  #isSaved = false;
  #prizes: readonly string[] = [];
  #isPractice = false;

  constructor(flow: Collaborators) {
    this.#context = flow.context;
    this.#flow = flow;
  }

  /** The current or last run counts for nothing: it got no ticket, or another tab has sent it as it stood. */
  get isPractice(): boolean {
    const ticket = this.#ticket;
    if (!ticket || !this.#isSaved) return this.#isPractice;
    return !findRun(this.#context.store.read(), ticket)?.isInPlay;
  }

  starting(): StartDecision {
    const context = this.#context;
    const { steps } = this.#flow;
    const decision: StartDecision = { isAllowed: steps.requestStart() };
    this.#startCount++;
    this.#nextTicket = undefined;
    if (decision.isAllowed && context.settings.endpoint)
      decision.options = steps.isPractising ? Promise.resolve(PRACTICE) : this.#admit();
    context.changed();
    return decision;
  }

  started(): void {
    const context = this.#context;
    this.#flow.steps.runStarted();
    this.#flow.delivery.clearRefusal();
    this.#ticket = this.#nextTicket;
    this.#nextTicket = undefined;
    this.#isSaved = false;
    this.#setPrizes([]);
    context.track('game_start');
    context.changed();
  }

  prizeCollected({ prize, score }: { prize: string; score: number }): void {
    const context = this.#context;
    context.track('game_prize', { prize, score });
    this.#setPrizes([...this.#prizes, prize]);
    this.#save(score, 'playing');
    context.changed();
  }

  /** A stopped run counts only for its prizes. */
  stopped({ prizes, score }: { prizes: readonly string[]; score: number }): void {
    this.#setPrizes(prizes);
    if (prizes.length) {
      this.#record(score, 'stopped');
      this.#flow.steps.runStopped();
    }
    this.#ticket = undefined;
    this.#context.changed();
  }

  ended({ score, newBest, reason, prizes }: RunResult & { reason: string; prizes: readonly string[] }): void {
    const context = this.#context;
    this.#setPrizes(prizes);
    context.track('game_over', { score, reason });
    if (!context.settings.endpoint)
      context.store.update((saved) => (saved.runs = withRun(saved.runs, { score, at: context.clock.now() })));
    this.#record(score, 'ended');
    this.#flow.steps.runEnded({ score, newBest });
    this.#flow.lead.resend();
    context.changed();
  }

  /** A phone may kill a hidden page without another event. That is a stop, which keeps the prizes and the score. */
  pageHidden(): void {
    if (this.#prizes.length) this.#save(this.#context.game()?.score ?? 0, 'playing');
  }

  /** Sends what is pending, and counts a run that another page left in play as stopped. */
  sendSaved(): void {
    const context = this.#context;
    const isLeft = ({ runId, isInPlay }: PendingRun): unknown => isInPlay && runId !== this.#ticket?.runId;
    if (context.store.read().errands.some(isLeft)) {
      context.store.update((saved) => {
        for (const run of saved.errands.filter(isLeft)) delete run.isInPlay;
      });
    }
    this.#flow.delivery.send();
  }

  async #admit(): Promise<RunOptions> {
    const context = this.#context;
    const start = this.#startCount;
    const ticket = await admit(this.#flow);
    context.changed();
    const isWanted = start === this.#startCount && context.game()?.state === 'starting';
    if (!isWanted || !(ticket || this.#flow.steps.confirmStart())) throw new Error('Cancelled.');
    this.#nextTicket = ticket;
    return ticket ?? PRACTICE;
  }

  /** Also finds that a run has no ticket if it began before the campaign's script arrived. */
  #setPrizes(prizes: readonly string[]): void {
    this.#prizes = prizes;
    this.#isPractice =
      !!this.#context.settings.endpoint && (!this.#ticket || (this.#isSaved && this.isPractice));
  }

  #record(score: number, state: 'stopped' | 'ended'): void {
    this.#save(score, state);
    this.#ticket = undefined;
    this.#prizes = [];
    this.sendSaved();
  }

  #save(score: number, state: 'playing' | 'stopped' | 'ended'): void {
    const context = this.#context;
    earn(context, this.#prizes, score, state === 'ended');
    const game = context.game();
    if (!this.#ticket || !game || this.isPractice) return;
    const { runId, token } = this.#ticket;
    const isInPlay = state === 'playing' || undefined;
    context.store.update((saved) => putRun(saved, { runId, token, replay: game.replay(), isInPlay }));
    this.#isSaved = true;
  }
}
