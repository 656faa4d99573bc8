import type { World } from '../../../core/game.js';
import type { PrizeName } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import type { Booster, Piece } from './boosters.js';
import { LEVELS } from './levels.js';
import type { Stacks } from './lines.js';
import { layoutStacks } from './level-layout.js';
import { entryColumn, kindsAt, ruleSettings, type Settings } from './settings.js';

/** Row 0 is on top. */
export interface Cell {
  column: number;
  row: number;
}

export interface Candy extends Cell {
  /** From 1. */
  kind: number;
  /** While `settling`, the row that it is falling from; `row` is already where it will rest. */
  fromRow: number;
  prize: PrizeName | null;
  booster?: Booster;
}

/** The pivot, which enters underneath, then the candy that turns round it. */
export type Pair = [Candy, Candy];

/**
 * - `falling`: the player steers `pair`.
 * - `settling`: after a landing or a clear, candies drop from `fromRow` to `row`.
 * - `clearing`: `matched` light up and shrink. They are scored already, and leave `stacks` when it ends.
 * - `level-clear`: the goal is reached. All of `stacks` goes when it ends, and the next level begins or the run is won.
 */
export type Phase = 'falling' | 'settling' | 'clearing' | 'level-clear';

export interface State {
  level: number;
  /** The total scores at which this level began and ends. */
  startScore: number;
  goal: number;
  /** The candies in the case, without the pair. `stacks.flat()` lists them all. */
  stacks: Stacks<Candy>;
  /** Null in every phase but `falling`. */
  pair: Pair | null;
  /** Already placed at the entry. */
  next: Pair;
  phase: Phase;
  /** Ticks spent in this phase, out of `phaseLength`. `falling` has no set length, and there it is 0. */
  phaseTicks: number;
  phaseLength: number;
  matched: Candy[];
  /** While `clearing`, the boosters that are going off. They are copies, as a candy may become a new one at once. */
  fired: Required<Piece>[];
  /** Clears since the last landing. */
  combo: number;
  /** The pair moves down a row when this reaches 1. */
  fallShare: number;
  /** How long the pair has rested on something. It lands at `LOCK_TICKS`. */
  restTicks: number;
  /** Kicks that have raised this pair. */
  lifts: number;
}

export type ViewEvent =
  /** `enter`: a new pair appears. */
  | { name: 'enter' | 'move' | 'rotate' }
  /** `dropped` is the rows that a hard drop skipped. The pair touched down at each candy's `fromRow`. */
  | { name: 'land'; candies: Pair; dropped: number }
  /** `points` includes the prizes'. */
  | { name: 'clear'; candies: Candy[]; combo: number; points: number }
  /** A candy became a booster. */
  | { name: 'booster'; candy: Candy }
  | { name: 'emptied'; points: number }
  /** The goal was reached. */
  | { name: 'level-clear' }
  /** A level after the first began, with a new board. */
  | { name: 'level'; level: number };

export type FallingWorld = World<Settings, State, ViewEvent>;

/** The candies in the case, and the pair. */
export const candiesInPlay = ({ stacks, pair }: State): Candy[] => [...stacks.flat(), ...(pair ?? [])];

const createCandy = (kind: number, column: number, row: number): Candy => ({
  kind,
  column,
  row,
  fromRow: row,
  prize: null,
});

export function createPair(settings: Settings, random: Random, level: number): Pair {
  const create = (row: number): Candy =>
    createCandy(random.below(kindsAt(settings, level)) + 1, entryColumn(settings), row);
  return [create(1), create(0)];
}

/** The points to earn within a level. */
export const levelGoal = ({ scoreIncrement }: Settings, level: number): number =>
  (LEVELS[level - 1]!.goal * scoreIncrement) / ruleSettings.scoreIncrement.default;

/** The part of the state that a level begins afresh. */
export function createLevel(
  settings: Settings,
  random: Random,
  level: number,
  startScore: number,
): Pick<State, 'level' | 'startScore' | 'goal' | 'stacks'> {
  const stacks = layoutStacks(settings, level, random).map((stack, column) =>
    stack.map(({ kind }, height) => createCandy(kind, column, settings.verticalGridSize - 1 - height)),
  );
  const goal = startScore + levelGoal(settings, level);
  return { level, startScore, goal, stacks };
}

export function createState(settings: Settings, random: Random): State {
  const { startLevel } = settings;
  return {
    ...createLevel(settings, random, startLevel, 0),
    pair: createPair(settings, random, startLevel),
    next: createPair(settings, random, startLevel),
    phase: 'falling',
    phaseTicks: 0,
    phaseLength: 0,
    matched: [],
    fired: [],
    combo: 0,
    fallShare: 0,
    restTicks: 0,
    lifts: 0,
  };
}
