/** Follows the game's runs, with a method for each of its events: gets a run's ticket, and records its result. */
import type { RunResponse, Ticket } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import type { LeadStep } from './lead.js';
import { withRun } from './local-ranking.js';
import type { Schedule } from './schedule.js';
import type { RunResult, Steps } from './steps.js';

export interface StartDecision {
  isAllowed: boolean;
  /** The game waits for this. It gives the seed and settings, or nothing for a practice run, and rejects to cancel. */
  ticket?: Promise<RunResponse | undefined>;
}

interface Collaborators {
  schedule: Schedule;
  steps: Steps;
  delivery: Delivery;
  lead: LeadStep;
}

export class Runs {
  readonly #context: FlowContext;
  readonly #flow: Collaborators;
  #ticket: Ticket | undefined;
  #prizes: string[] = [];
  #isPractice = false;

  constructor(context: FlowContext, flow: Collaborators) {
    this.#context = context;
    this.#flow = flow;
  }

  /** The current or last run has no ticket, since the server could not be reached. */
  get isPractice(): boolean {
    return this.#isPractice;
  }

  starting(runId: string): StartDecision {
    const { host } = this.#context;
    const { steps } = this.#flow;
    const decision: StartDecision = { isAllowed: steps.requestStart() };
    if (decision.isAllowed) {
      this.#ticket = undefined;
      this.#isPractice = steps.isStartingPractice;
      if (host.settings.endpoint && !this.#isPractice) decision.ticket = this.#requestTicket(runId);
    }
    host.changed();
    return decision;
  }

  started(): void {
    const { host } = this.#context;
    this.#flow.steps.runStarted();
    this.#flow.delivery.clearRefusal();
    this.#prizes = [];
    this.#isPractice = !!host.settings.endpoint && !this.#ticket;
    host.track('game_start');
    host.changed();
  }

  prizeCollected({ prize, score }: { prize: string; score: number }): void {
    const { host, rewards } = this.#context;
    host.track('game_prize', { prize, score });
    this.#prizes.push(prize);
    rewards.earn({ prizes: this.#prizes, score, hasEnded: false });
    host.changed();
  }

  /** A stopped run counts only for its prizes. */
  stopped({ prizes, score }: { prizes: readonly string[]; score: number }): void {
    if (prizes.length) {
      this.#record(score, false);
      this.#flow.steps.runStopped();
    }
    this.#context.host.changed();
  }

  ended({ score, newBest, reason, prizes }: RunResult & { reason: string; prizes: readonly string[] }): void {
    const { host, store } = this.#context;
    // A prize may have been taken before the campaign's script arrived.
    this.#prizes = [...prizes];
    host.track('game_over', { score, reason });
    if (!host.settings.endpoint)
      store.update((saved) => (saved.runs = withRun(saved.runs, { score, at: host.clock.now() })));
    this.#record(score, true);
    this.#flow.steps.runEnded({ score, newBest });
    this.#flow.lead.resend();
    host.changed();
  }

  /** Leaving the page is a stop, and a stopped run keeps its prizes. */
  pageHidden(): void {
    if (this.#prizes.length) this.#saveForServer();
  }

  /** Nothing is sent during a run, since `pageHidden()` may have saved a part of it. */
  backOnline(): void {
    if (!this.#ticket) this.#flow.delivery.send();
  }

  async #requestTicket(runId: string): Promise<RunResponse | undefined> {
    const { host, server, player } = this.#context;
    try {
      const ticket = await server.requestRun({ player: player.id() });
      const game = host.game();
      // The start may have been cancelled, or replaced by another.
      if (game?.runId !== runId || game.state !== 'starting') return undefined;
      this.#ticket = ticket;
      return ticket;
    } catch (error) {
      const { code, message } = error as RequestError;
      if (code === 'closed' || code === 'not-open') {
        this.#flow.schedule.serverReason = code === 'closed' ? 'closed' : 'notOpen';
        host.changed();
        throw error;
      }
      host.warn({ message: `${message} Runs are practice meanwhile.`, attribute: 'endpoint' });
      return undefined;
    }
  }

  #record(score: number, hasEnded: boolean): void {
    this.#context.rewards.earn({ prizes: this.#prizes, score, hasEnded });
    this.#saveForServer();
    this.#ticket = undefined;
    this.#flow.delivery.send();
  }

  #saveForServer(): void {
    const game = this.#context.host.game();
    if (this.#ticket && game) this.#flow.delivery.save(this.#ticket, game.replay());
  }
}
