/** Gets runs to the server and claims their rewards. A run is saved first, and sent until it is answered. */
import type { Replay } from '../../core/run.js';
import type { Ticket } from '../../protocol/messages.js';
import { isFinalError, messageOf } from '../client/request.js';
import type { PendingRun } from '../client/saved.js';
import type { FlowContext } from './context.js';

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

/** `unsent` will be tried again, and `refused` will not. */
export type DeliveryStatus = 'idle' | 'sending' | 'unsent' | 'refused';

export class Delivery {
  readonly #context: FlowContext;
  #status: DeliveryStatus = 'idle';
  #acceptedCount = 0;
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry: (() => void) | undefined;
  #isStopped = false;

  constructor(context: FlowContext) {
    this.#context = context;
  }

  get status(): DeliveryStatus {
    return this.#status;
  }

  /** Rises with each result or nickname that the server accepts, so that a ranking knows to load again. */
  get acceptedCount(): number {
    return this.#acceptedCount;
  }

  /** Saves a run to be sent, in place of any earlier state of it. */
  save({ runId, token }: Ticket, replay: Replay): void {
    this.#context.store.update((saved) => {
      saved.errands = [...saved.errands.filter((run) => run.runId !== runId), { runId, token, replay }];
    });
  }

  /** Sends all pending runs, after whatever is already on its way. */
  send(): void {
    const { host, store } = this.#context;
    this.#isStopped = false;
    if (!host.settings.endpoint || !store.read().errands.length) return;
    this.#status = 'sending';
    this.#queue = this.#queue.then(() => this.#sendAll());
    host.changed();
  }

  /** A nickname travels with a claim on the last accepted run. */
  async sendNickname(nickname: string): Promise<void> {
    const { server, store } = this.#context;
    await server.claim(store.read().ticket!, { nickname });
    this.#acceptedCount++;
  }

  clearRefusal(): void {
    if (this.#status === 'refused') this.#status = 'idle';
  }

  /** Retries nothing until the next `send()`. */
  stop(): void {
    this.#isStopped = true;
    this.#cancelRetry?.();
  }

  async #sendAll(): Promise<void> {
    const { host, store } = this.#context;
    this.#cancelRetry?.();
    let status: DeliveryStatus = 'idle';
    for (const run of store.read().errands) {
      try {
        await this.#sendOne(run);
      } catch (error) {
        host.warn({ message: `A run was not accepted. ${messageOf(error)}`, attribute: 'endpoint' });
        if (isFinalError(error)) this.#remove(run);
        if (status !== 'unsent') status = isFinalError(error) ? 'refused' : 'unsent';
      }
    }
    this.#status = status;
    if (status === 'unsent') this.#scheduleRetry();
    else this.#retryMs = FIRST_RETRY_MS;
    host.changed();
  }

  #scheduleRetry(): void {
    if (!this.#isStopped)
      this.#cancelRetry = this.#context.host.clock.setTimer(() => this.send(), this.#retryMs);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }

  async #sendOne({ replay, ...ticket }: PendingRun): Promise<void> {
    if (replay) {
      const earned = await this.#sendResult(ticket, replay);
      if (!earned.length) return this.#remove(ticket);
    }
    // The run stays pending until the form has been sent or skipped.
    if (this.#context.player.needsLead) return;
    await this.#claim(ticket);
    this.#remove(ticket);
  }

  /** Returns the names of the rewards that the run earned. */
  async #sendResult(ticket: Ticket, replay: Replay): Promise<string[]> {
    const { host, server, store, rewards } = this.#context;
    const { rewards: earned } = await server.sendResult(ticket, replay);
    this.#acceptedCount++;
    store.update((saved) => {
      saved.ticket = ticket;
      for (const name of earned) saved.rewards[name] ??= {};
      saved.errands = saved.errands.map((run) => (run.runId === ticket.runId ? ticket : run));
    });
    for (const name of earned.filter((name) => !rewards.isOnPage(name))) {
      host.warn({
        message: `The server's reward "${name}" has no <game-reward> of that name.`,
        attribute: 'endpoint',
      });
    }
    return earned;
  }

  async #claim(ticket: Ticket): Promise<void> {
    const { server, store } = this.#context;
    const { rewards } = await server.claim(ticket);
    store.update((saved) => {
      // Winning a reward again is answered with no code, which must not cost the player the one they have.
      for (const { name, code, reason } of rewards) {
        if (!saved.rewards[name]?.code) saved.rewards[name] = { ...saved.rewards[name], code, reason };
      }
    });
  }

  #remove({ runId }: Ticket): void {
    this.#context.store.update((saved) => {
      saved.errands = saved.errands.filter((run) => run.runId !== runId);
    });
  }
}
