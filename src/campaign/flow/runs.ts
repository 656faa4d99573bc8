/** Follows the game's runs, with a method for each of its events: gets a run's ticket, and records its result. */
import { PRIZE_NAMES, withoutPrizes } from '../../core/prizes.js';
import type { RunResponse, Ticket } from '../../protocol/messages.js';
import type { PendingRun } from '../client/saved.js';
import type { Admission } from './admission.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import type { LeadStep } from './lead.js';
import { withRun } from './local-ranking.js';
import { findRun, putRun } from './pending-runs.js';
import type { RunResult, Steps } from './steps.js';

type RunOptions = Partial<Pick<RunResponse, 'seed' | 'settings'>>;

export interface StartDecision {
  isAllowed: boolean;
  /** The game waits for this. It gives the run's seed and settings, and rejects to cancel. */
  options?: Promise<RunOptions>;
}

interface Collaborators {
  admission: Admission;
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
  #prizes: string[] = [];
  #isPractice = false;

  constructor(context: FlowContext, flow: Collaborators) {
    this.#context = context;
    this.#flow = flow;
  }

  /** The current or last run counts for nothing: it got no ticket, or another tab has sent it as it stood. */
  get isPractice(): boolean {
    const ticket = this.#ticket;
    if (!ticket || !this.#isSaved) return this.#isPractice;
    return !findRun(this.#context.store.read(), ticket)?.isInPlay;
  }

  starting(): StartDecision {
    const { host } = this.#context;
    const { steps } = this.#flow;
    const decision: StartDecision = { isAllowed: steps.requestStart() };
    this.#startCount++;
    this.#nextTicket = undefined;
    if (decision.isAllowed && host.settings.endpoint)
      decision.options = steps.isStartingPractice ? Promise.resolve(PRACTICE) : this.#admit();
    host.changed();
    return decision;
  }

  started(): void {
    const { host } = this.#context;
    this.#flow.steps.runStarted();
    this.#flow.delivery.clearRefusal();
    this.#ticket = this.#nextTicket;
    this.#nextTicket = undefined;
    this.#isSaved = false;
    this.#setPrizes([]);
    host.track('game_start');
    host.changed();
  }

  prizeCollected({ prize, score }: { prize: string; score: number }): void {
    const { host } = this.#context;
    host.track('game_prize', { prize, score });
    this.#setPrizes([...this.#prizes, prize]);
    this.#save(score, 'playing');
    host.changed();
  }

  /** A stopped run counts only for its prizes. */
  stopped({ prizes, score }: { prizes: readonly string[]; score: number }): void {
    this.#setPrizes(prizes);
    if (prizes.length) {
      this.#record(score, 'stopped');
      this.#flow.steps.runStopped();
    }
    this.#ticket = undefined;
    this.#context.host.changed();
  }

  ended({ score, newBest, reason, prizes }: RunResult & { reason: string; prizes: readonly string[] }): void {
    const { host, store } = this.#context;
    this.#setPrizes(prizes);
    host.track('game_over', { score, reason });
    if (!host.settings.endpoint)
      store.update((saved) => (saved.runs = withRun(saved.runs, { score, at: host.clock.now() })));
    this.#record(score, 'ended');
    this.#flow.steps.runEnded({ score, newBest });
    this.#flow.lead.resend();
    host.changed();
  }

  /** A phone may kill a hidden page without another event. That is a stop, which keeps the prizes and the score. */
  pageHidden(): void {
    if (this.#prizes.length) this.#save(this.#context.host.game()?.score ?? 0, 'playing');
  }

  /** Sends what is pending, and counts a run that another page left in play as stopped. */
  sendSaved(): void {
    const { store } = this.#context;
    const isLeft = ({ runId, isInPlay }: PendingRun): unknown => isInPlay && runId !== this.#ticket?.runId;
    if (store.read().errands.some(isLeft)) {
      store.update((saved) => {
        for (const run of saved.errands.filter(isLeft)) delete run.isInPlay;
      });
    }
    this.#flow.delivery.send();
  }

  async #admit(): Promise<RunOptions> {
    const { host } = this.#context;
    const { admission, steps } = this.#flow;
    const start = this.#startCount;
    const ticket = await admission.request(() => steps.isGated);
    host.changed();
    const isWanted = start === this.#startCount && host.game()?.state === 'starting';
    if (!isWanted || !steps.confirmStart(!!ticket)) throw new Error('The run does not start.');
    this.#nextTicket = ticket;
    return ticket ?? PRACTICE;
  }

  /** Also finds that a run has no ticket if it began before the campaign's script arrived. */
  #setPrizes(prizes: readonly string[]): void {
    this.#prizes = [...prizes];
    this.#isPractice =
      !!this.#context.host.settings.endpoint && (!this.#ticket || (this.#isSaved && this.isPractice));
  }

  #record(score: number, state: 'stopped' | 'ended'): void {
    this.#save(score, state);
    this.#ticket = undefined;
    this.#prizes = [];
    this.sendSaved();
  }

  #save(score: number, state: 'playing' | 'stopped' | 'ended'): void {
    const { host, store, rewards } = this.#context;
    rewards.earn({ prizes: this.#prizes, score, hasEnded: state === 'ended' });
    const game = host.game();
    if (!this.#ticket || !game || this.isPractice) return;
    const { runId, token } = this.#ticket;
    const isInPlay = state === 'playing' || undefined;
    store.update((saved) => putRun(saved, { runId, token, replay: game.replay(), isInPlay }));
    this.#isSaved = true;
  }
}
