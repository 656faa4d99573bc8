/** Decides when the coach shows, and where on the game's hint its hand is. */
import type { World } from '../core/game.js';
import { clamp, TICKS_PER_SECOND, type Point } from '../core/math.js';
import type { Session } from './session.js';

const HESITATION_TICKS = 7 * TICKS_PER_SECOND;
/** The hand goes from one point of the hint to the next in this time. Its CSS transition is as long. */
const STEP_TICKS = 15;
/** It rests for one step at the first point, and for the others of these at the last. */
const RESTING_STEPS = 4;

export interface Lesson {
  path: Point[];
  hand: Point;
  /** Counts the times that the move has been shown. */
  round: number;
}

export class Coach {
  /** What to show now. It is a new object at each step. */
  lesson: Lesson | undefined;
  #hasMoved = false;
  #world: World | undefined;
  /** The tick of the next step. */
  #dueTick = 0;
  #step = 0;
  #round = 0;

  /** The player has just made a move. */
  moved(world: World): void {
    this.#hasMoved = true;
    this.#wait(world, world.tick + HESITATION_TICKS);
  }

  forgetPlayer(): void {
    this.#hasMoved = false;
  }

  /** Call at each frame of a live run. A player with a best score has been here before. */
  update(session: Session, hint: () => Point[]): void {
    const { world } = session.run;
    if (world !== this.#world) this.#wait(world, this.#hasMoved || session.bestScore ? HESITATION_TICKS : 0);
    if (world.tick < this.#dueTick) return;
    this.#dueTick = world.tick + STEP_TICKS;
    const path = hint();
    if (this.#step >= path.length + RESTING_STEPS) {
      this.#step = 0;
      this.#round++;
    }
    const hand = path[clamp(this.#step++ - 1, 0, path.length - 1)];
    this.lesson = hand && { path, hand, round: this.#round };
  }

  #wait(world: World, untilTick: number): void {
    this.#world = world;
    this.lesson = undefined;
    this.#dueTick = untilTick;
    this.#step = 0;
  }
}
