/** Turns a view's pieces into the poses of one frame. It needs no three.js. */
import type { Point } from '../../core/math.js';
import type { CandySet, Piece } from '../candy/candy.js';
import type { Box } from '../surface.js';
import { findContacts } from './contacts.js';
import { isChosen, knock, move, type Movement } from './motion.js';
import type { Pose } from './pose.js';
import { Shards } from './shards.js';
import { Tracker } from './tracker.js';

export interface Poses {
  /** Each back to front. */
  candies: Pose[];
  shards: Pose[];
  /** Seconds that the light has moved for. */
  time: number;
  /** The light of the last clear, which fades from 1. */
  flash: Point & { strength: number };
}

/** A piece scaled past this is drawn in front of the others. */
const FRONT_SCALE = 1.05;
const FLASH_SECONDS = 0.4;

/** A box of the field in the poses' units, where `y` is its bottom. */
export const inCandyWidths = ({ x, y, width, height }: Box, size: number): Box => ({
  x: x / size,
  y: -(y + height) / size,
  width: width / size,
  height: height / size,
});

export class Animator {
  readonly #tracker = new Tracker();
  readonly #shards = new Shards();
  readonly #flash = { x: 0, y: 0, strength: 0 };
  #time = 0;
  #set: CandySet | undefined;

  /** `movements` has one for each kind. With `isStill`, candies keep their resting pose and do not break. */
  pose(
    set: CandySet,
    movements: Movement[],
    pieces: readonly Piece[],
    delta: number,
    isStill: boolean,
  ): Poses {
    const { size, walls, window } = set;
    const isNewView = set !== this.#set;
    this.#set = set;
    const passed = isStill ? 0 : delta;
    const time = (this.#time += passed);
    const tracked = this.#tracker.follow(pieces, size, passed, isNewView);
    const bodies = tracked.bodies.filter(({ isBroken }) => isStill || !isBroken);
    if (isStill) this.#calm();
    else if (tracked.broken.length) {
      this.#shards.add(tracked.broken);
      for (const from of tracked.broken) for (const body of bodies) knock(body, from);
      const { x, y } = tracked.broken[0]!;
      Object.assign(this.#flash, { x, y, strength: 1 });
    }
    this.#flash.strength = Math.max(0, this.#flash.strength - passed / FLASH_SECONDS);

    const moment = { time, delta: passed, focus: isStill ? undefined : bodies.filter(isChosen).at(-1) };
    for (const body of bodies) move(body, movements[body.kind - 1]!, moment);
    if (movements.includes('jelly')) findContacts(bodies, walls && inCandyWidths(walls, size));
    return {
      candies: bodies.sort(
        (one, other) => Number(one.scale > FRONT_SCALE) - Number(other.scale > FRONT_SCALE),
      ),
      shards: this.#shards.advance(passed, inCandyWidths(window, size)),
      time,
      flash: this.#flash,
    };
  }

  #calm(): void {
    this.#shards.clear();
    this.#flash.strength = 0;
  }
}
