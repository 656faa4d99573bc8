import type { BoosterEvents } from '../../../core/boosters.js';

/** What each of Candy Blast's own events adds to `detail`. */
export interface Events extends BoosterEvents<'bomb' | 'fever'> {
  /** A chain or a bomb blasted `count` candies. `kind` is a chain's colour, from 1, and 0 for a bomb. */
  CandiesCleared: { count: number; kind: number; points: number };
  /** The pile rose above the danger line, and the countdown began. */
  DangerStarted: object;
  /** The pile sank below the danger line in time. */
  DangerEnded: object;
}
