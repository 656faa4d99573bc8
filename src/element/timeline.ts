/** Turns frames into ticks, and times what surrounds a run: the get-ready time and the ending. */
import { LONGEST_FRAME_MS } from '../browser/clock.js';
import { clamp, TICK_MS } from '../core/math.js';
import type { Frame } from '../stage/view.js';
import type { GameState } from './game-state.js';

/** Milliseconds from the end of a run to each stage of the ending. */
const ENDING = { screen: 800, restart: 1300, countEnd: 1700, idle: 3200 };
/** A player who was still pressing keys or swiping has stopped after this long. */
const QUIET_MS = 500;
/** The longest gap in a double tap or a double click. */
const DOUBLE_TAP_MS = 500;
/** Long enough for the sound to fade out. */
const FADE_OUT_MS = 250;
/** Scenery slows to a stop after a run, so that it does not freeze when the frames end. */
const SLOW_DOWN_MS = 1200;
/** Sums of frame lengths fall slightly short of whole ticks. */
const ROUNDING_MS = 0.01;

export class Timeline {
  /** The state to show. While `starting` it is the one before. */
  phase: Exclude<GameState, 'starting'> = 'ready';
  #getReadyMs = 0;
  #phaseMs = Infinity;
  #accumulatedMs = 0;
  #restartMs = ENDING.restart;

  get isGettingReady(): boolean {
    return this.phase === 'playing' && this.#getReadyMs > 0;
  }

  /** The final board has been shown long enough, and the game-over screen may cover it. */
  get showsResult(): boolean {
    return this.phase === 'over' && this.#phaseMs >= ENDING.screen;
  }

  /** False just after a run ends, so that a late tap cannot start another. */
  get canRestart(): boolean {
    return this.phase !== 'over' || this.#phaseMs >= this.#restartMs;
  }

  /** True just after a start or resume, when a tap may be the second of two on the button. */
  get hasJustStarted(): boolean {
    return this.phase === 'playing' && this.#phaseMs < DOUBLE_TAP_MS;
  }

  /** How far the final score has counted up, from 0 to 1. */
  get countProgress(): number {
    return this.phase === 'over'
      ? clamp((this.#phaseMs - ENDING.screen) / (ENDING.countEnd - ENDING.screen), 0, 1)
      : 0;
  }

  get needsFrames(): boolean {
    return this.phase === 'playing' || this.#phaseMs < (this.phase === 'over' ? ENDING.idle : FADE_OUT_MS);
  }

  enter(state: GameState, getReadyMs: number): void {
    if (state === 'starting' || state === this.phase) return;
    if (state !== 'paused' && this.phase !== 'paused') this.#accumulatedMs = 0;
    this.phase = state;
    this.#phaseMs = 0;
    this.#getReadyMs = getReadyMs;
    this.#restartMs = ENDING.restart;
  }

  /** The player has not noticed the end yet, so the result stays protected, though not past the last frame. */
  delayRestart(): void {
    if (!this.canRestart) this.#restartMs = clamp(this.#phaseMs + QUIET_MS, this.#restartMs, ENDING.idle);
  }

  skipGetReady(): void {
    this.#getReadyMs = 0;
  }

  /** Calls `tick` once for each tick that is due in this frame, until it returns false. */
  advance(frameMs: number, tick: () => boolean): void {
    const passedMs = Math.min(frameMs, LONGEST_FRAME_MS);
    this.#phaseMs += passedMs;
    if (this.phase === 'playing') {
      this.#accumulatedMs += Math.max(0, passedMs - this.#getReadyMs);
      this.#getReadyMs = Math.max(0, this.#getReadyMs - passedMs);
      while (this.phase === 'playing' && this.#accumulatedMs >= TICK_MS - ROUNDING_MS) {
        this.#accumulatedMs -= TICK_MS;
        if (!tick()) break;
      }
    }
  }

  /** What a view needs to draw a frame of this length now. */
  frame(frameMs: number): Omit<Frame, 'time'> {
    const { phase } = this;
    const pace =
      phase === 'over'
        ? clamp((ENDING.idle - this.#phaseMs) / SLOW_DOWN_MS, 0, 1)
        : Number(phase === 'playing');
    return {
      delta: (Math.min(frameMs, LONGEST_FRAME_MS) / 1000) * pace,
      between: phase === 'over' ? 1 : clamp(this.#accumulatedMs / TICK_MS, 0, 1),
      frameMs: phase === 'playing' ? frameMs : 0,
    };
  }
}
