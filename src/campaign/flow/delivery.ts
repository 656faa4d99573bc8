/** Gets runs to the server and claims their rewards. A run is saved first, and sent until it is answered. */
import { HOLD_MS } from '../../protocol/limits.js';
import type { ClaimRequest } from '../../protocol/messages.js';
import { isFinalError, messageOf, RequestError } from '../client/request.js';
import type { PendingRun, Saved } from '../client/saved.js';
import type { FlowContext } from './context.js';
import { findRun, forgetRun, putRun, removeRun, saveClaim, saveResult, soldOutRuns } from './pending-runs.js';

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

/** `unsent` will be tried again, and `refused` will not. */
export type DeliveryStatus = 'idle' | 'sending' | 'unsent' | 'refused';

/** The server will have no more to do with the run. A refused nickname says nothing of its run. */
export const isRunRefused = (error: unknown): boolean =>
  isFinalError(error) && !['bad-nickname', 'bad-request'].includes((error as RequestError).code!);

export class Delivery {
  readonly #context: FlowContext;
  #status: DeliveryStatus = 'idle';
  #acceptedCount = 0;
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

  /** Rises with each result or nickname that the server accepts, so that a ranking knows to load again. */
  get acceptedCount(): number {
    return this.#acceptedCount;
  }

  /** Sends all pending runs, after whatever is already on its way, and asks again for what had sold out. */
  send(): void {
    const { host, store } = this.#context;
    this.#isStopped = false;
    if (!host.settings.endpoint) return;
    if (this.#dueRuns().length) this.#status = 'sending';
    else if (!soldOutRuns(store.read()).length) return;
    this.#queue = this.#queue.then(() => this.#sendAll());
    host.changed();
  }

  /** Finishes what another tab began, in case that one is closed first. */
  sendLater(): void {
    if (!this.#dueRuns().length) return;
    if (this.#context.player.needsLead) return this.#watchHold();
    // With nothing left by then it must not ask about sold-out rewards, or two tabs would wake each other for good.
    this.#setTimer(() => this.#dueRuns().length && this.send(), FIRST_RETRY_MS);
  }

  /** A nickname travels with a claim on the last accepted run. */
  async sendNickname(nickname: string): Promise<void> {
    const { store } = this.#context;
    const ticket = store.read().ticket!;
    try {
      await this.#claim(findRun(store.read(), ticket) ?? ticket, { nickname });
    } catch (error) {
      if (isRunRefused(error)) store.update((saved) => forgetRun(saved, ticket));
      throw error;
    }
    this.#acceptedCount++;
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
    const { host, store } = this.#context;
    this.#cancelTimer?.();
    const dueRuns = this.#dueRuns();
    const earlierWins = soldOutRuns(store.read()).filter((run) => !findRun(store.read(), run));
    let status: DeliveryStatus = dueRuns.length || this.#status !== 'refused' ? 'idle' : 'refused';
    for (const run of [...dueRuns, ...earlierWins]) {
      try {
        await this.#sendOne(run);
      } catch (error) {
        host.warn({ message: `A run was not accepted. ${messageOf(error)}`, attribute: 'endpoint' });
        if (!isFinalError(error)) status = 'unsent';
        else {
          store.update((saved) => forgetRun(saved, run));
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
    host.changed();
  }

  /** The form's title changes when a hold ends. Nothing is sent then, so that a forgotten tab holds no code for good. */
  #watchHold(): void {
    const { host, rewards } = this.#context;
    const leftMs = rewards.heldUntil - host.clock.now();
    if (leftMs > 0 && leftMs <= HOLD_MS) this.#setTimer(() => host.changed(), leftMs);
  }

  #setTimer(callback: () => void, delayMs: number): void {
    this.#cancelTimer?.();
    if (!this.#isStopped) this.#cancelTimer = this.#context.host.clock.setTimer(callback, delayMs);
  }

  async #sendOne(run: PendingRun): Promise<void> {
    const { player, store } = this.#context;
    // While the form waits, sending the result again tells whether its codes are still there.
    if (run.replay && (!run.expected || player.needsLead)) {
      const accepted = await this.#sendResult(run);
      if (!accepted) return;
      run = accepted;
    }
    if (!player.needsLead) await this.#claim(run);
    // Otherwise the run stays pending until the form has been sent or skipped.
    else if (run.expected?.length === 0) store.update((saved) => removeRun(saved, run));
  }

  /** Returns the run, if it earned something. */
  async #sendResult(run: PendingRun): Promise<PendingRun | undefined> {
    const { host, server, store, rewards } = this.#context;
    const { player } = store.read();
    // The hold begins no sooner than the first try, whose answer may be lost.
    if (!run.expected) run.heldUntil ??= host.clock.now() + HOLD_MS;
    store.update((saved) => findRun(saved, run) && putRun(saved, run));
    const answer = await server.sendResult(run, run.replay!);
    if (answer.unavailable?.some(({ reason }) => reason === 'disqualified'))
      throw new RequestError('This run was disqualified.', 'disqualified', true);
    let accepted: PendingRun | undefined;
    this.#updateFor(player, (saved) => {
      if (answer.rewards.length) accepted = saveResult(saved, run, answer);
      else removeRun(saved, run);
      saved.ticket = { runId: run.runId, token: run.token };
    });
    this.#acceptedCount++;
    for (const name of answer.rewards.filter((name) => !rewards.isOnPage(name))) {
      host.warn({
        message: `The server's reward "${name}" has no <game-reward> of that name.`,
        attribute: 'endpoint',
      });
    }
    host.changed();
    return accepted;
  }

  async #claim(run: PendingRun, details?: Omit<ClaimRequest, 'token'>): Promise<void> {
    const { server, store } = this.#context;
    const { player } = store.read();
    const { rewards } = await server.claim(run, details);
    this.#updateFor(player, (saved) => saveClaim(saved, run, rewards));
  }

  /** An answer that comes after its player was forgotten is not the new visitor's. */
  #updateFor(player: string | undefined, change: (saved: Saved) => void): void {
    const { store } = this.#context;
    if (store.read().player === player) store.update(change);
  }
}
