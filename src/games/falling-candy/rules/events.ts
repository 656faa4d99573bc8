/** What each of Falling Candy's own events adds to `detail`. */
export interface Events {
  /** The pair came to rest, and can no longer be steered. */
  PairLanded: object;
  /** Lines of `count` candies in all were cleared. `combo` is the step, from 1. */
  CandiesCleared: { count: number; combo: number; points: number };
  /** A goal was reached, and `level` begins. */
  LevelUp: { level: number };
}
