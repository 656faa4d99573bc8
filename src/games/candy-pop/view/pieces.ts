/** Where the sweets appear to be. They trail the rules: falling, landing, shaking at a miss and gliding in a shuffle. */
import type { Point } from '../../../core/math.js';
import type { Piece } from '../../../stage/candy/candy.js';
import { approach } from '../../../stage/ease.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import type { Candy, State } from '../rules/state.js';

export interface Sweet extends Required<Omit<Piece, 'decal'>> {
  speed: number;
  /** Seconds since it landed, and since a tap on it missed. */
  landedAge: number;
  missedAge: number;
}

export interface Sweets {
  of(candy: Candy): Sweet;
  shuffle(): void;
  /** Moves them all on by a frame. Those in `lit` glow and throb. */
  pose(frame: Frame, lit: readonly Candy[]): Sweet[];
}

/** A cell's width, in field units. */
export const CELL = 40;
const GRAVITY = 95 * CELL;
/** A fall begins as a small hop, which leaves the popped group a moment to swell. */
const HOP_SPEED = -3.5 * CELL;
const SHUFFLE_SECONDS = 0.6;
const LONG_AGO = 9;

export const centreOf = (cell: number): number => (cell + 0.5) * CELL;

/** A swing that dies away. */
const wobble = (age: number): number => Math.sin(age * 26) * Math.exp(-age * 9);

export function createSweets(state: State, host: ViewHost<unknown>): Sweets {
  const sweets = new WeakMap<Candy, Sweet>();
  let shuffleLeft = 0;

  function of(candy: Candy, row = candy.entryRow): Sweet {
    if (!sweets.has(candy)) {
      const still = { scale: 1, squash: 0, turn: 0, glow: 0, landedAge: LONG_AGO, missedAge: LONG_AGO };
      const place: Point = { x: centreOf(candy.column), y: centreOf(row) };
      sweets.set(candy, { kind: candy.kind, speed: 0, ...place, ...still });
    }
    return sweets.get(candy)!;
  }

  function fall(sweet: Sweet, { column, row }: Candy, delta: number): void {
    const floor = centreOf(row);
    if (sweet.y === floor) return;
    sweet.speed = (sweet.speed || (host.reducedMotion ? 0 : HOP_SPEED)) + GRAVITY * delta;
    // It never overtakes the one below, however many pops are under way.
    const below = state.candies[(row + 1) * state.columns + column];
    sweet.y = Math.min(sweet.y + sweet.speed * delta, below ? of(below).y - CELL : floor, floor);
    if (sweet.y === floor) sweet.speed = sweet.landedAge = 0;
  }

  function pose({ time, delta }: Frame, lit: readonly Candy[]): Sweet[] {
    const motion = host.reducedMotion ? 0 : 1;
    const wasShuffling = shuffleLeft > 0;
    shuffleLeft -= delta;
    // From the bottom up, so that each knows where the one below has got to.
    return [...state.candies].reverse().map((candy) => {
      const sweet = of(candy);
      const glide = shuffleLeft > 0 && motion ? delta : Infinity;
      if (wasShuffling) sweet.y = approach(sweet.y, centreOf(candy.row), glide, 0.09);
      else fall(sweet, candy, delta);
      sweet.x = approach(sweet.x, centreOf(candy.column), glide, 0.09);
      sweet.landedAge += delta;
      sweet.missedAge += delta;
      sweet.glow = approach(sweet.glow, lit.includes(candy) ? 0.9 : 0, delta, 0.04);
      sweet.scale = 1 + sweet.glow * (0.14 + 0.08 * motion * Math.sin(time * 7));
      sweet.squash = motion * (0.22 * wobble(sweet.landedAge) - Math.min(0.12, sweet.speed / CELL / 200));
      sweet.turn = motion * (0.8 * wobble(sweet.missedAge) + 0.05 * Math.sin(time * 2 + candy.id));
      return sweet;
    });
  }

  for (const candy of state.candies) of(candy, candy.row);
  return { of: (candy) => of(candy), shuffle: () => void (shuffleLeft = SHUFFLE_SECONDS), pose };
}
