import type { World } from '../../../core/game.js';
import type { Point } from '../../../core/math.js';
import type { PrizeName } from '../../../core/prizes.js';
import type { Pace } from './levels.js';
import type { Settings } from './settings.js';

/** The field, in units, with y downward. Every place is a centre. */
export const WIDTH = 270;
export const HEIGHT = 480;

/** The range of both the items and the catcher. */
export const MIN_X = 40;
export const MAX_X = 230;

export const START_Y = -40;
export const GONE_Y = HEIGHT + 40;
export const PLAYER_Y = 420;

/** An item is caught this near the catcher. It suits an item about 36 units wide and a catcher about 60. */
export const REACH_X = 32;
export const REACH_Y = 20;

/** In the order in which they fall. */
export const BOOSTER_KINDS = ['magnet', 'shower', 'shield'] as const;

export type BoosterKind = (typeof BOOSTER_KINDS)[number];
export type MixKind = 'food' | 'trash' | 'bonus';
export type ItemKind = MixKind | BoosterKind | PrizeName;
export type Direction = -1 | 0 | 1;

/** It falls straight down, unless a magnet pulls it. */
export interface Item extends Point {
  id: number;
  kind: ItemKind;
  /** `y` one tick ago, for drawing between ticks. */
  previousY: number;
  /** From 0 to 65,535, made from `id` alone. A view picks `pictures[variant % pictures.length]`. */
  variant: number;
}

export interface Player {
  x: number;
  /** `x` one tick ago. */
  previousX: number;
  /** The direction that is held. */
  direction: Direction;
  /** Where `move-to` sent it, until the next `steer`. */
  target: number | null;
}

export interface Bag {
  kinds: MixKind[];
  /** What each kind is short of its share so far, in hundredths of an item. */
  owed: Record<MixKind, number>;
}

export interface State extends Pace {
  lives: number;
  /** From 1. */
  level: number;
  player: Player;
  /** Oldest, and so lowest, first. */
  items: Item[];
  nextId: number;
  /** Chosen in advance, so that a prize can keep clear of it. */
  coming: { kind: MixKind; x: number };
  /** The share of `gap` that is left before `coming` falls. */
  wait: number;
  bag: Bag;
  /** Foods and bonuses caught since trash last cost a life, less those of rows that a miss broke. */
  streak: number;
  shield: boolean;
  /** The ticks that each has left. */
  magnet: number;
  shower: number;
}

export type ViewEvent =
  /** The item has left `items`. Trash has 0 `points`, and has cost a life. `praise` is from 0 to 3. */
  | { name: 'catch'; item: Item; points: number; praise: number }
  /** The shield broke on this trash. */
  | { name: 'save'; item: Item }
  | { name: 'level'; level: number };

export type CatchWorld = World<Settings, State, ViewEvent>;
