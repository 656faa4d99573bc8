/** Gets runs to the server and claims their rewards. A run is saved first, and sent until it is answered. */
import { HOLD_MS } from '../../protocol/limits.js';
import { refusal, type RequestError } from '../client/request.js';
import { postClaim, postResult } from '../client/routes.js';
import type { PendingRun, Saved } from '../client/saved.js';
import type { FlowContext } from './context.js';
import { findRun, forgetRun, putRun, removeRun, saveClaim, saveResult, soldOutRuns } from './pending-runs.js';
import { needsLead } from './player.js';
import { holdLeftMs, isOnPage } from './rewards.js';

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

/** `unsent` will be tried again, and `refused` will not. */
export type DeliveryStatus = 'idle' | 'sending' | 'unsent' | 'refused';

/** The server will have no more to do with the run. A refused nickname says nothing of its run. */
export const isRunRefused = ({ isFinal, code }: RequestError): boolean =>
  !!isFinal && code !== 'bad-nickname' && code !== 'bad-request';

export class Delivery {
  /** Rises with each result or nickname that the server accepts, so that a ranking knows to load again. */
  acceptedCount = 0;
  readonly #context: FlowContext;
  #status: DeliveryStatus = 'idle';
  #queue = Promise.resolve();
  #retryMs = FIRST_RETRY_MS;
  #cancelTimer: (() => void) | undefined;
  #isStopped = false;

  constructor(context: FlowContext) {
    this.#context = context;
  }

  get status(): DeliveryStatus {
    // Another tab may have sent it meanwhile.
    return this.#status === 'unsent' && !this.#dueRuns().length ? 'idle' : this.#status;
  }

  /** Sends all pending runs, after whatever is already on its way, and asks again for what had sold out. */
  send(): void {
    const context = this.#context;
    this.#isStopped = false;
    if (!context.settings.endpoint) return;
    if (this.#dueRuns().length) this.#status = 'sending';
    else if (!soldOutRuns(context.store.read()).length) return;
    this.#queue = this.#queue.then(() => this.#sendAll());
    context.changed();
  }

  /** Finishes what another tab began, in case that one is closed first. */
  sendLater(): void {
    if (!this.#dueRuns().length) return;
    if (needsLead(this.#context)) return this.#watchHold();
    // With nothing left by then it must not ask about sold-out rewards, or two tabs would wake each other for good.
    this.#setTimer(() => this.#dueRuns().length && this.send(), FIRST_RETRY_MS);
  }

  /** A nickname travels with a claim on the last accepted run. */
  async sendNickname(nickname: string): Promise<void> {
    const context = this.#context;
    const ticket = context.store.read().ticket!;
    try {
      await this.#claim(findRun(context.store.read(), ticket) ?? ticket, nickname);
    } catch (error) {
      if (isRunRefused(error as RequestError)) context.store.update((saved) => forgetRun(saved, ticket));
      throw error;
    }
    this.acceptedCount++;
  }

  clearRefusal(): void {
    if (this.#status === 'refused') this.#status = 'idle';
  }

  /** Retries nothing until the next `send()`. */
  stop(): void {
    this.#isStopped = true;
    this.#cancelTimer?.();
  }

  #dueRuns(): PendingRun[] {
    return this.#context.store.read().errands.filter((run) => !run.isInPlay);
  }

  async #sendAll(): Promise<void> {
    const context = this.#context;
    this.#cancelTimer?.();
    const dueRuns = this.#dueRuns();
    const earlierWins = soldOutRuns(context.store.read()).filter(
      (run) => !findRun(context.store.read(), run),
    );
    let status: DeliveryStatus = dueRuns.length || this.#status !== 'refused' ? 'idle' : 'refused';
    for (const run of [...dueRuns, ...earlierWins]) {
      try {
        await this.#sendOne(run);
      } catch (error) {
        const { message, isFinal } = error as RequestError;
        context.warn({ message: `A run was not accepted. ${message}`, attribute: 'endpoint' });
        if (!isFinal) status = 'unsent';
        else {
          context.store.update((saved) => forgetRun(saved, run));
          if (status === 'idle' && dueRuns.includes(run)) status = 'refused';
        }
      }
    }
    this.#status = status;
    if (this.status === 'unsent') {
      this.#setTimer(() => this.send(), this.#retryMs);
      this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
    } else {
      this.#retryMs = FIRST_RETRY_MS;
      this.#watchHold();
    }
    context.changed();
  }

  /** The form's title changes when a hold ends. Nothing is sent then, so that a forgotten tab holds no code for good. */
  #watchHold(): void {
    const context = this.#context;
    const leftMs = holdLeftMs(context);
    if (leftMs > 0 && leftMs <= HOLD_MS) this.#setTimer(() => context.changed(), leftMs);
  }

  #setTimer(callback: () => void, delayMs: number): void {
    this.#cancelTimer?.();
    if (!this.#isStopped) this.#cancelTimer = this.#context.clock.setTimer(callback, delayMs);
  }

  async #sendOne(run: PendingRun): Promise<void> {
    const context = this.#context;
    // While the form waits, sending the result again tells whether its codes are still there.
    if (run.replay && (!run.expected || needsLead(context))) {
      const accepted = await this.#sendResult(run);
      if (!accepted) return;
      run = accepted;
    }
    if (!needsLead(context)) await this.#claim(run);
    // Otherwise the run stays pending until the form has been sent or skipped.
    else if (run.expected?.length === 0) context.store.update((saved) => removeRun(saved, run));
  }

  /** Returns the run, if it earned something. */
  async #sendResult(run: PendingRun): Promise<PendingRun | undefined> {
    const context = this.#context;
    const { player } = context.store.read();
    // The hold begins no sooner than the first try, whose answer may be lost.
    if (!run.expected) run.heldUntil ??= context.clock.now() + HOLD_MS;
    context.store.update((saved) => findRun(saved, run) && putRun(saved, run));
    const answer = await postResult(context, run, run.replay!);
    if (answer.unavailable?.some(({ reason }) => reason === 'disqualified'))
      throw refusal('It is disqualified.', 'disqualified', true);
    let accepted: PendingRun | undefined;
    this.#updateFor(player, (saved) => {
      if (answer.rewards.length) accepted = saveResult(saved, run, answer);
      else removeRun(saved, run);
      saved.ticket = { runId: run.runId, token: run.token };
    });
    this.acceptedCount++;
    for (const name of answer.rewards.filter((name) => !isOnPage(context, name))) {
      context.warn({
        message: `The server's reward "${name}" has no <game-reward>.`,
        attribute: 'endpoint',
      });
    }
    context.changed();
    return accepted;
  }

  async #claim(run: PendingRun, nickname?: string): Promise<void> {
    const context = this.#context;
    const { player } = context.store.read();
    const { rewards } = await postClaim(context, run, nickname);
    this.#updateFor(player, (saved) => saveClaim(saved, run, rewards));
  }

  /** An answer that comes after its player was forgotten is not the new visitor's. */
  #updateFor(player: string | undefined, change: (saved: Saved) => void): void {
    const context = this.#context;
    if (context.store.read().player === player) context.store.update(change);
  }
}
