/** Gets runs to the server and claims their rewards. A run is saved first, and sent until it is answered. */
import { HOLD_MS } from '../../protocol/limits.js';
import { refusal, type RequestError } from '../client/request.js';
import { postClaim, postResult } from '../client/routes.js';
import type { PendingRun, Saved } from '../client/saved.js';
import type { FlowContext } from './context.js';
import {
  findRun,
  forgetRun,
  putRun,
  removeRun,
  saveClaim,
  saveResult,
  unsettledRuns,
} from './pending-runs.js';
import { needsLead } from './player.js';
import { holdLeftMs, isOnPage } from './rewards.js';

const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

/** `unsent` will be tried again, and `refused` will not. */
export type DeliveryStatus = 'idle' | 'sending' | 'unsent' | 'refused';

/** The refusals of a run that the page has words of its own for. Any other shows the server's message. */
const KNOWN_REFUSALS =
  /^(disqualified|wrong-token|unknown-run|ticket-\w+|no-result|not-as-issued|bad-replay|too-large)$/;

/** The server will have no more to do with the run. A refused nickname says nothing of its run. */
export const isRunRefused = ({ isFinal, code }: RequestError): boolean =>
  !!isFinal && code !== 'bad-nickname' && code !== 'bad-request';

export interface Delivery {
  /** Rises with each result or nickname that the server accepts, so that a ranking knows to load again. */
  acceptedCount: number;
  /** Why the last run was refused, in the server's words. */
  serverMessage?: string;
  /** The server gives no code without the form, so it cannot be skipped. */
  isLeadRequired?: boolean;
  /** Of this person's runs. */
  status(): DeliveryStatus;
  /** Sends all pending runs, after whatever is already on its way, and asks again for what was sold out or unconfirmed. */
  send(): void;
  /** Finishes what another tab began, in case that one is closed first. */
  sendLater(): void;
  /** A nickname travels with a claim on the last accepted run. */
  sendNickname(nickname: string): Promise<void>;
  clearRefusal(): void;
  /** Retries nothing until the next `send()`. */
  stop(): void;
}

export function createDelivery(context: FlowContext): Delivery {
  const { settings, clock, warn, viewChanged, readSaved, updateSaved } = context;
  let status: DeliveryStatus = 'idle';
  let queue = Promise.resolve();
  let retryMs = FIRST_RETRY_MS;
  let cancelTimer: (() => void) | undefined;
  let isStopped = false;

  const dueRuns = (): PendingRun[] => readSaved().errands.filter((run) => !run.isInPlay);
  const ownRuns = (): PendingRun[] => dueRuns().filter((run) => !run.isFormer);

  function setTimer(callback: () => void, delayMs: number): void {
    cancelTimer?.();
    if (!isStopped) cancelTimer = clock.setTimer(callback, delayMs);
  }

  /** The form's title changes when a hold ends. Nothing is sent then, so that a forgotten tab holds no code for good. */
  function watchHold(): void {
    const leftMs = holdLeftMs(context);
    if (leftMs > 0 && leftMs <= HOLD_MS) setTimer(viewChanged, leftMs);
  }

  /** An answer that comes after its player was forgotten is not the new visitor's. */
  function updateFor(player: string | undefined, change: (saved: Saved) => void): void {
    if (readSaved().player === player) updateSaved(change);
  }

  async function claim(run: PendingRun, nickname?: string): Promise<void> {
    const { player } = readSaved();
    const { rewards } = await postClaim(context, run, context.language(), nickname).catch(
      (error: RequestError) => {
        if (error.code === 'lead-required') {
          // The run stands, and is claimed again after the form.
          error.isFinal = false;
          delivery.isLeadRequired = true;
          updateFor(player, (saved) => (saved.lead = undefined));
        }
        throw error;
      },
    );
    updateFor(player, (saved) => saveClaim(saved, run, rewards, clock.now()));
  }

  /** Returns the run, if it earned something. */
  async function sendResult(run: PendingRun): Promise<PendingRun | undefined> {
    const { player } = readSaved();
    // The hold begins no sooner than the first try, whose answer may be lost.
    if (!run.expected) run.heldUntil ??= clock.now() + HOLD_MS;
    updateSaved((saved) => findRun(saved, run) && putRun(saved, run));
    const answer = await postResult(context, run, run.replay!);
    if (answer.unavailable?.some(({ reason }) => reason === 'disqualified'))
      throw refusal({ error: 'disqualified', message: 'disqualified' }, true);
    let accepted: PendingRun | undefined;
    updateFor(player, (saved) => {
      if (answer.rewards.length) accepted = saveResult(saved, run, answer, clock.now());
      else removeRun(saved, run);
      saved.ticket = { runId: run.runId, token: run.token };
    });
    delivery.acceptedCount++;
    for (const name of answer.rewards)
      if (!isOnPage(context, name)) warn(`The server's reward "${name}" has no <game-reward>.`, 'endpoint');
    viewChanged();
    return accepted;
  }

  async function sendOne(pending: PendingRun): Promise<void> {
    if (pending.isFormer) {
      await postResult(context, pending, pending.replay!);
      return updateSaved((saved) => removeRun(saved, pending));
    }
    // While the form waits, sending the result again tells whether its codes are still there.
    const run =
      pending.replay && (!pending.expected || needsLead(context)) ? await sendResult(pending) : pending;
    if (!run) return;
    if (!needsLead(context)) await claim(run);
    // Otherwise the run stays pending until the form has been sent or skipped.
    else if (run.expected?.length === 0) updateSaved((saved) => removeRun(saved, run));
  }

  async function sendAll(): Promise<void> {
    cancelTimer?.();
    const due = dueRuns();
    const earlierWins = unsettledRuns(readSaved()).filter((run) => !findRun(readSaved(), run));
    let outcome = (ownRuns().length || status !== 'refused' ? 'idle' : 'refused') as DeliveryStatus;
    for (const run of [...due, ...earlierWins]) {
      await sendOne(run).catch(({ code, message, isFinal }: RequestError) => {
        if (code === 'lead-required' && needsLead(context)) return;
        warn(`A run was not accepted. ${message}`, 'endpoint');
        if (!isFinal) outcome = 'unsent';
        else {
          updateSaved((saved) => forgetRun(saved, run));
          if (outcome === 'idle' && due.includes(run) && !run.isFormer) outcome = 'refused';
          delivery.serverMessage = KNOWN_REFUSALS.test(code!) ? undefined : message;
        }
      });
    }
    status = outcome;
    if (status === 'unsent' && dueRuns().length) {
      setTimer(delivery.send, retryMs);
      retryMs = Math.min(LONGEST_RETRY_MS, retryMs * 2);
    } else {
      retryMs = FIRST_RETRY_MS;
      watchHold();
    }
    viewChanged();
  }

  const delivery: Delivery = {
    acceptedCount: 0,
    // Another tab may have sent it meanwhile.
    status: () => (status === 'refused' || ownRuns().length ? status : 'idle'),
    send() {
      isStopped = false;
      if (!settings.endpoint) return;
      if (ownRuns().length) status = 'sending';
      else if (!dueRuns().length && !unsettledRuns(readSaved()).length) return;
      queue = queue.then(sendAll);
      viewChanged();
    },
    sendLater() {
      if (!dueRuns().length) return;
      if (needsLead(context)) watchHold();
      // With nothing left by then it must not ask about sold-out rewards, or two tabs would wake each other for good.
      else setTimer(() => dueRuns().length && delivery.send(), FIRST_RETRY_MS);
    },
    async sendNickname(nickname) {
      const ticket = readSaved().ticket!;
      await claim(findRun(readSaved(), ticket) ?? ticket, nickname).catch((error: RequestError) => {
        if (isRunRefused(error)) updateSaved((saved) => forgetRun(saved, ticket));
        throw error;
      });
      delivery.acceptedCount++;
    },
    clearRefusal() {
      if (status === 'refused') status = 'idle';
    },
    stop() {
      isStopped = true;
      cancelTimer?.();
    },
  };
  return delivery;
}
