/** The lead step: sends what the player typed, and moves on to the game or the reward. */
import type { Lead } from '../../protocol/messages.js';
import { messageOf, type RequestError } from '../client/request.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import type { Schedule } from './schedule.js';
import type { Steps } from './steps.js';

export type LeadStatus = 'idle' | 'sending' | 'failed';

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
  readonly #context: FlowContext;
  readonly #steps: Steps;
  readonly #delivery: Delivery;
  readonly #schedule: Schedule;
  #status: LeadStatus = 'idle';
  #isSlow = false;
  /** What the server has not accepted yet. In memory only, since form values are never stored. */
  #unsent: Lead | undefined;

  constructor(context: FlowContext, steps: Steps, delivery: Delivery, schedule: Schedule) {
    this.#context = context;
    this.#steps = steps;
    this.#delivery = delivery;
    this.#schedule = schedule;
  }

  get status(): LeadStatus {
    return this.#status;
  }

  /** It has been sending for long enough that the player should be told to wait. */
  get isSlow(): boolean {
    return this.#isSlow && this.#status === 'sending';
  }

  get canSubmit(): boolean {
    return this.#status !== 'sending';
  }

  /** Never rejects: a failure shows in `status`. */
  async submit(submission: LeadSubmission): Promise<void> {
    const { host } = this.#context;
    if (!this.canSubmit) return;
    if (this.#isSent) return this.accept();
    this.#status = 'sending';
    host.changed();
    try {
      await this.#send(submission);
      this.accept();
    } catch (error) {
      this.#status = 'failed';
      this.#schedule.hear((error as RequestError | undefined)?.code);
      host.warn({ message: `The form could not be sent. ${messageOf(error)}` });
      host.changed();
    }
  }

  /** The lead has arrived, by our request or by a third party's. */
  accept(): void {
    if (!this.#isSent) this.#context.host.track('game_lead');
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
    const { clock, settings } = this.#context.host;
    const request = new AbortController();
    const cancelSlow = clock.setTimer(() => {
      this.#isSlow = true;
      this.#context.host.changed();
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
      this.#isSlow = false;
    }
  }

  #sendToServer(lead: Lead): Promise<void> {
    const { server, player } = this.#context;
    this.#unsent = lead;
    return server.sendLead({ player: player.id(), lead });
  }

  #finish(outcome: 'sent' | 'skipped'): void {
    const { host, store } = this.#context;
    store.update((saved) => (saved.lead = outcome));
    this.#status = 'idle';
    this.#unsent = undefined;
    this.#delivery.send();
    if (this.#steps.isAtGate) this.#steps.play();
    host.changed();
  }
}
