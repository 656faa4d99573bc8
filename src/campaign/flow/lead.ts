/** The lead step: sends what the player typed, and moves on to the game or the reward. */
import type { Lead } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import { postLead } from '../client/routes.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import { playerId } from './player.js';
import type { Schedule } from './schedule.js';
import type { Steps } from './steps.js';

/** `stillSending` has lasted long enough that the player should be told to wait. */
export type LeadNotice = 'sending' | 'stillSending' | 'leadFailed';

const SLOW_MS = 10_000;
/** Long, since a handler that is given up on may still store the lead, and the next try would double it. */
const TIMEOUT_MS = 60_000;

/** One press of a valid form's button. */
export interface LeadSubmission {
  fields: Lead;
  /** Tells the page, and settles when the page's own work on the lead is done. */
  notifyPage(): Promise<unknown>;
  /** Posts to the form's own action. Used only without a server. */
  postToAction(signal: AbortSignal): Promise<void>;
}

export class LeadStep {
  notice: LeadNotice | undefined;
  readonly #context: FlowContext;
  readonly #steps: Steps;
  readonly #delivery: Delivery;
  readonly #schedule: Schedule;
  /** What the server has not accepted yet. In memory only, since form values are never stored. */
  #unsent: Lead | undefined;

  constructor(context: FlowContext, steps: Steps, delivery: Delivery, schedule: Schedule) {
    this.#context = context;
    this.#steps = steps;
    this.#delivery = delivery;
    this.#schedule = schedule;
  }

  get isSending(): boolean {
    return this.notice === 'sending' || this.notice === 'stillSending';
  }

  /** Never rejects: a failure shows in `notice`. */
  async submit(submission: LeadSubmission): Promise<void> {
    const context = this.#context;
    if (this.isSending) return;
    if (this.#isSent) return this.accept();
    this.notice = 'sending';
    context.changed();
    try {
      await this.#send(submission);
      this.accept();
    } catch (error) {
      // The page's own work may reject with anything.
      const { code, message = '' } = (error ?? {}) as Partial<RequestError>;
      this.notice = 'leadFailed';
      this.#schedule.hear(code);
      context.warn({ message: `The form could not be sent. ${message}` });
      context.changed();
    }
  }

  /** The lead has arrived, by our request or by a third party's. */
  accept(): void {
    if (!this.#isSent) this.#context.track('game_lead');
    this.#finish('sent');
  }

  skip(): void {
    this.#finish(this.#isSent ? 'sent' : 'skipped');
  }

  /** Tries again with what was submitted while the server was away. */
  async resend(): Promise<void> {
    if (!this.#unsent || this.#isSent) return;
    try {
      await this.#sendToServer(this.#unsent);
      this.accept();
    } catch {
      // The player has been told already, and the next run's end tries again.
    }
  }

  /** By this tab or by another. */
  get #isSent(): boolean {
    return this.#context.store.read().lead === 'sent';
  }

  async #send({ fields, notifyPage, postToAction }: LeadSubmission): Promise<void> {
    const { clock, settings, changed } = this.#context;
    const request = new AbortController();
    const cancelSlow = clock.setTimer(() => {
      this.notice &&= 'stillSending';
      changed();
    }, SLOW_MS);
    let cancelTimeout!: () => void;
    const timeout = new Promise((_, reject) => {
      cancelTimeout = clock.setTimer(() => {
        reject(new Error('It timed out.'));
        request.abort();
      }, TIMEOUT_MS);
    });
    try {
      // The page's own work comes first, so that a try which it fails has posted nothing.
      await Promise.race([timeout, notifyPage()]);
      await Promise.race([
        timeout,
        settings.endpoint ? this.#sendToServer(fields) : postToAction(request.signal),
      ]);
    } finally {
      cancelTimeout();
      cancelSlow();
    }
  }

  #sendToServer(lead: Lead): Promise<void> {
    const context = this.#context;
    this.#unsent = lead;
    return postLead(context, { player: playerId(context), lead });
  }

  #finish(outcome: 'sent' | 'skipped'): void {
    const context = this.#context;
    context.store.update((saved) => (saved.lead = outcome));
    this.notice = undefined;
    this.#unsent = undefined;
    this.#delivery.send();
    if (this.#steps.isAtGate) this.#steps.play();
    context.changed();
  }
}
