import type { BoosterEvents } from '../../../core/boosters.js';
import type { Booster } from './boosters.js';

/** What each of Falling Candy's own events adds to `detail`. */
export interface Events extends BoosterEvents<Booster> {
  /** The pair came to rest, and can no longer be steered. */
  PairLanded: object;
  /** `count` candies were cleared, in lines or by boosters. `combo` is the step, from 1. */
  CandiesCleared: { count: number; combo: number; points: number };
  /** With `boosters`, a clear left the case empty, and earned a bonus. */
  BoardCleared: { points: number };
  /** A goal was reached, and `level` begins. */
  LevelUp: { level: number };
}
