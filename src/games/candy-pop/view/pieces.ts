/** Where the candies are drawn. The animation follows the rules: falling, landing, shaking at a miss and gliding in a shuffle. */
import type { Point } from '../../../core/math.js';
import type { Piece } from '../../../stage/candy/candy.js';
import { approach, easeOut, overshoot } from '../../../stage/ease.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import type { Candy, Power, State } from '../rules/state.js';

export interface CandyPiece extends Required<Omit<Piece, 'decal'>> {
  power?: Power;
  speed: number;
  /** Seconds since a booster began to grow. */
  age: number;
  /** Seconds since it landed, and since a tap on it missed. */
  landedAge: number;
  missedAge: number;
}

export interface CandyPieces {
  of(candy: Candy): CandyPiece;
  shuffle(): void;
  /** Keeps a column from falling, while a blast has yet to clear it. */
  hold(column: number, seconds: number): void;
  /** Makes them all wobble. */
  jolt(): void;
  /** Moves them all on by a frame. Those in `highlighted` glow and pulse. */
  pose(frame: Frame, highlighted: readonly Candy[]): CandyPiece[];
}

/** A cell's width, in field units. */
export const CELL = 40;
const GRAVITY = 95 * CELL;
/** A fall begins as a small hop, which leaves the popped group a moment to swell. */
const HOP_SPEED = -3.5 * CELL;
const SHUFFLE_SECONDS = 0.6;
const LONG_AGO = 9;

export const centreOf = (cell: number): number => (cell + 0.5) * CELL;

/** A damped oscillation. */
const wobble = (age: number): number => Math.sin(age * 26) * Math.exp(-age * 9);

export function createPieces(state: State, host: ViewHost<unknown>): CandyPieces {
  const pieces = new WeakMap<Candy, CandyPiece>();
  const { isPlain } = host.palette;
  const heldSeconds = Array<number>(state.columns).fill(0);
  let shuffleLeft = 0;

  function of(candy: Candy, row = candy.entryRow): CandyPiece {
    if (!pieces.has(candy)) {
      const still = {
        scale: 1,
        squash: 0,
        turn: 0,
        glow: 0,
        age: LONG_AGO,
        landedAge: LONG_AGO,
        missedAge: LONG_AGO,
      };
      const place: Point = { x: centreOf(candy.column), y: centreOf(row) };
      pieces.set(candy, { kind: candy.kind, power: candy.power, speed: 0, ...place, ...still });
    }
    return pieces.get(candy)!;
  }

  function fall(piece: CandyPiece, { column, row }: Candy, delta: number): void {
    const floor = centreOf(row);
    if (piece.y === floor) return;
    piece.speed =
      heldSeconds[column]! > 0
        ? 0
        : (piece.speed || (host.reducedMotion || isPlain ? 0 : HOP_SPEED)) + GRAVITY * delta;
    // It never overtakes the one below, however many pops are under way.
    const below = state.candies[(row + 1) * state.columns + column];
    piece.y = Math.min(piece.y + piece.speed * delta, below ? of(below).y - CELL : floor, floor);
    if (piece.y === floor) piece.speed = piece.landedAge = 0;
  }

  function pose({ time, delta }: Frame, highlighted: readonly Candy[]): CandyPiece[] {
    const motion = host.reducedMotion ? 0 : 1;
    const wasShuffling = shuffleLeft > 0;
    shuffleLeft -= delta;
    heldSeconds.forEach((seconds, column) => (heldSeconds[column] = seconds - delta));
    // From the bottom up, so that each knows where the one below has got to.
    return [...state.candies].reverse().map((candy) => {
      const piece = of(candy);
      const glide = shuffleLeft > 0 && motion ? delta : Infinity;
      if (wasShuffling) piece.y = approach(piece.y, centreOf(candy.row), glide, 0.09);
      else fall(piece, candy, delta);
      piece.x = approach(piece.x, centreOf(candy.column), glide, 0.09);
      piece.age += delta;
      piece.landedAge += delta;
      piece.missedAge += delta;
      piece.glow = approach(piece.glow, highlighted.includes(candy) ? 0.9 : 0, delta, 0.04);
      // A plain group steps back from the outline round it, which would be lost between tiles.
      piece.scale = 1 + piece.glow * (isPlain ? -0.2 : 0.14 + 0.08 * motion * Math.sin(time * 7));
      piece.squash = motion * (0.22 * wobble(piece.landedAge) - Math.min(0.12, piece.speed / CELL / 200));
      piece.turn = motion * (0.8 * wobble(piece.missedAge) + 0.05 * Math.sin(time * 2 + candy.id));
      if (piece.power) {
        // A booster grows in, and then beats to ask for a tap.
        const beat = isPlain ? 0 : motion * Math.sin(time * 6);
        piece.scale *= (isPlain || !motion ? easeOut : overshoot)(piece.age * 3.5) * (1 + 0.07 * beat);
        if (isPlain) piece.turn = 0;
      }
      return piece;
    });
  }

  for (const candy of state.candies) of(candy, candy.row);
  return {
    of: (candy) => of(candy),
    shuffle: () => void (shuffleLeft = SHUFFLE_SECONDS),
    hold: (column, seconds) => void (heldSeconds[column] = Math.max(heldSeconds[column]!, seconds)),
    jolt: () => state.candies.forEach((candy) => (of(candy).landedAge = 0)),
    pose,
  };
}
