/**
 * Which step shows. Only the phase is kept; the step is worked out from it, the dates and what is saved.
 *
 *   any ─ Play, with a form to fill first and no word that it is closed ─► gate
 *   any ─ a run starts ─► game ─ it ends ─► celebrating ─ 2 s, or Play again ─► after
 *                         game ─ it is stopped with a prize, or the player returns to a reward ─► after
 */
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import { isGated, needsLead } from './player.js';
import { earnedRewards, hasWon } from './rewards.js';
import type { Schedule } from './schedule.js';

export type Step = 'game' | 'lead' | 'result' | 'closed';

type Phase = 'game' | 'gate' | 'celebrating' | 'after';

export interface RunResult {
  score: number;
  newBest: boolean;
}

/** The game's own screen counts up the score first. */
export const CELEBRATION_MS = 2000;

export class Steps {
  /** Of the last run that ended on this page, until the next one starts. */
  result: RunResult | undefined;
  /** True only during `practise()`. */
  isPractising = false;
  readonly #context: FlowContext;
  readonly #schedule: Schedule;
  readonly #delivery: Delivery;
  #phase: Phase = 'game';
  #cancelCelebration: (() => void) | undefined;

  constructor(context: FlowContext, schedule: Schedule, delivery: Delivery) {
    this.#context = context;
    this.#schedule = schedule;
    this.#delivery = delivery;
  }

  get current(): Step {
    const state = this.#context.game()?.state;
    // A run that began in time is played to its end, and keeps what it wins.
    if (this.#phase === 'celebrating' || state === 'playing' || state === 'paused') return 'game';
    if (this.#isTimeForLead && needsLead(this.#context)) return 'lead';
    if (this.#schedule.closedReason) return 'closed';
    return this.#phase === 'after' && this.#hasResultToShow ? 'result' : 'game';
  }

  /** The player pressed Play, and the form comes first. */
  get isAtGate(): boolean {
    return this.#phase === 'gate';
  }

  play(): void {
    this.#context.startGame();
  }

  /** Gets past a form that cannot be sent, to a run that wins nothing. */
  practise(): void {
    this.isPractising = true;
    this.play();
    this.isPractising = false;
  }

  /** A player who comes back to a reward, or to a pending run, sees that first. */
  restore(): void {
    const { rewards, errands } = this.#context.store.read();
    if (Object.keys(rewards).length || errands.length) this.#phase = 'after';
  }

  /** Returns whether the game may start. If not, the step that prevents it is showing. */
  requestStart(): boolean {
    const context = this.#context;
    this.#schedule.serverReason = undefined;
    if (this.#schedule.closedReason) return false;
    if (this.#phase === 'celebrating') {
      // A quick Play again must not hide what was just won.
      this.#phase = 'after';
      if (this.current === 'lead' || earnedRewards(context).some((reward) => !reward.seen)) return false;
    }
    this.#phase = 'game';
    // A server is asked first, so that nobody fills in a form for a campaign that is closed.
    return !!context.settings.endpoint || this.confirmStart();
  }

  /** Returns whether a run without a ticket begins, now that any server has answered. */
  confirmStart(): boolean {
    if (this.#schedule.closedReason) return false;
    if (isGated(this.#context)) this.#phase = 'gate';
    return !isGated(this.#context);
  }

  runStarted(): void {
    this.#cancelCelebration?.();
    this.#phase = 'game';
    this.result = undefined;
  }

  runEnded(result: RunResult): void {
    this.result = result;
    this.#phase = 'celebrating';
    this.#leaveGameAfter(CELEBRATION_MS);
  }

  /** A stopped run has no screen of its own to wait for, but may be about to restart. */
  runStopped(): void {
    this.#phase = 'game';
    this.#leaveGameAfter(0);
  }

  #leaveGameAfter(delayMs: number): void {
    const context = this.#context;
    this.#cancelCelebration = context.clock.setTimer(() => {
      if (context.game()?.state === 'starting') return;
      this.#phase = 'after';
      context.changed();
    }, delayMs);
  }

  get #isTimeForLead(): boolean {
    const context = this.#context;
    const { closedReason, serverReason } = this.#schedule;
    // What was won can still be claimed after the close.
    if (hasWon(context) && (this.#phase === 'after' || closedReason)) return true;
    if (this.#phase !== 'after') return this.isAtGate && !closedReason;
    return !!this.result && context.settings.leadForm === 'after-game' && !serverReason;
  }

  /** With nothing to add, the game's own screen stays. */
  get #hasResultToShow(): boolean {
    const context = this.#context;
    const hasExtras = !!context.settings.shareUrl || context.hasLeaderboard();
    return (
      earnedRewards(context).length > 0 || (hasExtras && !!this.result) || this.#delivery.status !== 'idle'
    );
  }
}
