import type { BoosterEvents } from '../../../core/boosters.js';

/** What each of Snake's own events adds to `detail`. */
export interface Events extends BoosterEvents<'multiplier' | 'golden-food' | 'shield'> {
  /** Food was eaten. `length` is the snake's new length. */
  FoodCollected: { points: number; length: number };
  /** A speed-up was taken. `stepMs` is the new time between moves. */
  SpeedIncreased: { stepMs: number };
  /** A speed-down was taken. `stepMs` is the new time between moves. */
  SpeedDecreased: { stepMs: number };
  /** The snake ran into a trap. `GameOver` follows. */
  TrapCollected: object;
}
