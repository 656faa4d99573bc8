import type { BoosterEvents } from '../../../core/boosters.js';

/** What each of Food Catch's own events adds to `detail`. */
export interface Events extends BoosterEvents<'multiplier' | 'magnet' | 'shield' | 'shower'> {
  /** A food was caught. */
  FoodCollected: { points: number };
  /** A bonus was caught. */
  BonusCollected: { points: number };
  /** Trash was caught. `lives` is how many are left. */
  TrashCollected: { lives: number };
  /** A new level began. `level` is the new one. */
  LevelUp: { level: number };
  /** `coins` is the score times `coin-rate`, rounded down. */
  GameOver: { coins: number };
}
