/**
 * Which step shows. Only the phase is kept; the step is worked out from it, the dates and what is saved.
 *
 *   any ─ Play, with a form to fill first ─► gate
 *   any ─ a run starts ─► game ─ it ends ─► celebrating ─ 2 s, or Play again ─► after
 *                         game ─ it is stopped with a prize, or the player returns to a reward ─► after
 */
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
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
  readonly #context: FlowContext;
  readonly #schedule: Schedule;
  readonly #delivery: Delivery;
  #phase: Phase = 'game';
  #result: RunResult | undefined;
  #cancelCelebration: (() => void) | undefined;
  #isStartingPractice = false;

  constructor(context: FlowContext, schedule: Schedule, delivery: Delivery) {
    this.#context = context;
    this.#schedule = schedule;
    this.#delivery = delivery;
  }

  get current(): Step {
    const state = this.#context.host.game()?.state;
    // A run that began in time is played to its end, and keeps what it wins.
    if (this.#phase === 'celebrating' || state === 'playing' || state === 'paused') return 'game';
    if (this.#isTimeForLead && this.#context.player.needsLead) return 'lead';
    if (this.#schedule.closedReason) return 'closed';
    return this.#phase === 'after' && this.#hasResultToShow ? 'result' : 'game';
  }

  /** The player pressed Play, and the form comes first. */
  get isAtGate(): boolean {
    return this.#phase === 'gate';
  }

  /** Of the last run that ended on this page, until the next one starts. */
  get result(): RunResult | undefined {
    return this.#result;
  }

  /** True only during `practise()`. */
  get isStartingPractice(): boolean {
    return this.#isStartingPractice;
  }

  play(): void {
    this.#context.host.startGame();
  }

  /** Gets past a form that cannot be sent, to a run that wins nothing. */
  practise(): void {
    this.#isStartingPractice = true;
    this.play();
    this.#isStartingPractice = false;
  }

  /** A player who comes back to a reward, or to a pending run, sees that first. */
  restore(): void {
    const { rewards, errands } = this.#context.store.read();
    if (Object.keys(rewards).length || errands.length) this.#phase = 'after';
  }

  /** Returns whether the game may start. If not, the step that prevents it is showing. */
  requestStart(): boolean {
    const { host, player, rewards } = this.#context;
    this.#schedule.serverReason = undefined;
    if (this.#schedule.closedReason) return false;
    if (this.#phase === 'celebrating') {
      // A quick Play again must not hide what was just won.
      this.#phase = 'after';
      if (this.current === 'lead' || rewards.hasUnseen) return false;
    }
    const isGated = host.settings.leadForm === 'before-game' && player.needsLead && !this.#isStartingPractice;
    this.#phase = isGated ? 'gate' : 'game';
    return !isGated;
  }

  runStarted(): void {
    this.#cancelCelebration?.();
    this.#phase = 'game';
    this.#result = undefined;
  }

  runEnded(result: RunResult): void {
    this.#result = result;
    this.#phase = 'celebrating';
    this.#leaveGameAfter(CELEBRATION_MS);
  }

  /** A stopped run has no screen of its own to wait for, but may be about to restart. */
  runStopped(): void {
    this.#phase = 'game';
    this.#leaveGameAfter(0);
  }

  #leaveGameAfter(delayMs: number): void {
    const { host } = this.#context;
    this.#cancelCelebration = host.clock.setTimer(() => {
      if (host.game()?.state === 'starting') return;
      this.#phase = 'after';
      host.changed();
    }, delayMs);
  }

  get #isTimeForLead(): boolean {
    const { host, rewards } = this.#context;
    if (this.#phase !== 'after') return this.isAtGate;
    return rewards.hasWon || (!!this.#result && host.settings.leadForm === 'after-game');
  }

  /** With nothing to add, the game's own screen stays. */
  get #hasResultToShow(): boolean {
    const { host, rewards } = this.#context;
    const hasExtras = !!host.settings.shareUrl || host.hasLeaderboard();
    return rewards.hasWon || (hasExtras && !!this.#result) || this.#delivery.status !== 'idle';
  }
}
