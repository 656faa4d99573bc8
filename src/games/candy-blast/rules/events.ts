/** What each of Candy Blast's own events adds to `detail`. */
export interface Events {
  /** A chain of `count` candies was blasted. `kind` is their colour, from 1. */
  CandiesCleared: { count: number; kind: number; points: number };
  /** The pile rose above the danger line, and the countdown began. */
  DangerStarted: object;
  /** The pile sank below the danger line in time. */
  DangerEnded: object;
}
