import type { BoosterEvents } from '../../../core/boosters.js';
import type { Badge, Booster } from './state.js';

/** What each of Candy Pop's own events adds to `detail`. */
export interface Events extends BoosterEvents<Booster> {
  /** A group of `count` candies was popped. `kind` is their kind, from 1, or 0 for all that a tap on a booster cleared. */
  CandiesCleared: { count: number; kind: number; points: number };
  /** A tap hit a group that is too small. */
  MoveRejected: object;
  /** The clock fell under 10 s. It fires again if bonuses have lifted the clock back over that. */
  TimeWarning: object;
  /** No move was left, so the candies were shuffled, free of charge. */
  BoardShuffled: object;
  /** The score reached a badge. Each fires once in a run. */
  BadgeEarned: { badge: Badge };
  /** `badge` is the highest one earned. */
  GameOver: { badge: Badge | null };
}
