/** The score that the player is shown to aim for: a friend's challenge until it is beaten, or else `goal-score`. */
import type { Translator } from '../stage/view.js';
import type { Challenge } from './challenge-link.js';
import type { SharedEvents } from './events.js';

export class Goal {
  /** The run on the board has reached the goal that is shown. */
  isReached = false;
  readonly #values: { goalScore: number };
  #challenge: Challenge | undefined;
  /** Kept once the goal is reached or the run is over, since a campaign then moves `goal-score` on. */
  #finalScore: number | undefined;
  #hasFired = false;

  constructor(values: { goalScore: number }, challenge: Challenge | undefined) {
    this.#values = values;
    this.#challenge = challenge;
  }

  /** The lowest score that reaches it, or 0 for no goal. A tie does not beat a challenge. */
  get score(): number {
    return this.#finalScore ?? (this.#challenge ? this.#challenge.score + 1 : this.#values.goalScore);
  }

  /** Call when the run on the board changes. A replay has no goal. */
  reset(isReplay = false): void {
    if (this.isReached) this.#challenge = undefined;
    this.isReached = this.#hasFired = false;
    this.#finalScore = isReplay ? 0 : undefined;
  }

  /** Call after each tick of a live run. Returns what `GoalReached` says, if that is due now. */
  update(score: number, isOver: boolean): SharedEvents['GoalReached'] | undefined {
    const { goalScore } = this.#values;
    this.isReached = !!this.score && score >= this.score;
    if (this.isReached || isOver) this.#finalScore = this.score;
    // A page may reward this event, so a link never changes when it fires for the page's own goal.
    const goal = goalScore || this.score;
    if (this.#hasFired || !goal || score < goal) return undefined;
    this.#hasFired = true;
    return { goal, challenge: !goalScore };
  }

  /** As "Goal 2,000" or "Beat 2,560". Empty without a goal, since formatting the first number takes milliseconds. */
  label({ text, number }: Translator): string {
    if (!this.score) return '';
    const count = this.#challenge?.score ?? this.score;
    return text(this.#challenge ? 'challenge' : 'goal', count).replace('{n}', number(count));
  }

  /** What the result says of a run with this score. Empty without a goal. */
  result(score: number, translator: Translator): string {
    const { text, number } = translator;
    const gap = this.score - score;
    if (!this.score) return '';
    return gap > 0
      ? `${this.label(translator)} · ${text('goalMissed', gap).replace('{n}', number(gap))}`
      : text('goalReached');
  }
}
