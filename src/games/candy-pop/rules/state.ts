import type { World } from '../../../core/game.js';
import { range, secondsToTicks } from '../../../core/math.js';
import type { PrizeName } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import { groupAt } from './groups.js';
import type { Settings } from './settings.js';

export const BADGES = ['bronze', 'silver', 'gold'] as const;
export type Badge = (typeof BADGES)[number];

export type Booster = 'rocket' | 'bomb' | 'burst';

export interface Power {
  booster: Booster;
  /** A rocket that clears its column, and not its row. */
  isUpright: boolean;
}

export interface Candy {
  /** Kept through falls and reshuffles, and never used again. */
  id: number;
  /** From 1. */
  kind: number;
  column: number;
  /** Row 0 is on top. */
  row: number;
  /** Where it came in: above the board (negative) for a refill, so that a column's new candies fall as a stack. */
  entryRow: number;
  prize: PrizeName | null;
  /** Makes it a booster. Its `kind` is then that of the group that left it. */
  power?: Power;
}

/** One rocket, bomb or burst going off. A combination makes several, some of them where no booster stood. */
export interface Blast extends Power {
  column: number;
  row: number;
  /** What a burst clears. */
  kind: number;
  /** The booster or candy that it waits for. */
  source: Candy;
}

export interface State {
  columns: number;
  rows: number;
  /** Always full, row by row: the candy of a cell is at `row * columns + column`. */
  candies: Candy[];
  lastId: number;
  /** The clock, with bonuses and penalties. Show `ticksLeft(world)`, which also respects `max-seconds`. */
  clockTicks: number;
  /** Under ten seconds are left. */
  hurry: boolean;
  lastMissTick: number;
  /** How many times the last miss cost `miss-penalty`. */
  penalties: number;
  /** The best one so far. */
  badge: Badge | null;
}

/** What one tap did. */
export interface Clearing {
  /** They are where they were cleared: the tapped one first, then outward. */
  candies: Candy[];
  /** The booster that a group left. */
  earned?: Candy;
  /** From a tap on a booster, in the order that they set each other off. */
  blasts?: Blast[];
  /** What a chain of boosters multiplied the points by. */
  multiplier: number;
}

export type ViewEvent =
  /** `points` includes the prizes'. */
  | ({ name: 'pop'; points: number } & Clearing)
  /** `lostTicks` is 0 for a free miss. */
  | { name: 'miss'; candy: Candy; lostTicks: number }
  /** The same candies are in new cells. It follows the `pop` that left no move. */
  | { name: 'shuffle' }
  | { name: 'badge'; badge: Badge }
  /** On falling under ten seconds, then once a second while it lasts. `seconds` is what is left, rounded up. */
  | { name: 'tick'; seconds: number };

export type PopWorld = World<Settings, State, ViewEvent>;

/** Boosters are all of kind 0, so they join each other and no candy. */
export const kindOf = ({ kind, power }: Candy): number => (power ? 0 : kind);

/** Makes a test of whether a tap would clear a candy, good until the board changes. */
export function canPop({ candies, columns }: State, { minGroupSize }: Settings): (candy: Candy) => boolean {
  const kinds = candies.map(kindOf);
  return ({ column, row, power }) =>
    !!power || groupAt(kinds, columns, row * columns + column, minGroupSize).length >= minGroupSize;
}

export const hasMove = (state: State, settings: Settings): boolean =>
  state.candies.some(canPop(state, settings));

/** The candy and all that are joined to it, nearest first. */
export const groupOf = ({ candies, columns }: State, { column, row }: Candy): Candy[] =>
  groupAt(candies.map(kindOf), columns, row * columns + column).map((cell) => candies[cell]!);

function createCandy(state: State, settings: Settings, random: Random, entryRow: number): Candy {
  return {
    id: ++state.lastId,
    kind: random.below(settings.candyKinds) + 1,
    column: 0,
    row: 0,
    entryRow,
    prize: null,
  };
}

function updatePositions({ candies, columns }: State): void {
  candies.forEach((candy, cell) => {
    candy.column = cell % columns;
    candy.row = Math.floor(cell / columns);
  });
}

/** Puts a booster in a candy's cell. It has a new id, so a second tap that waits for the candy does not fire it. */
export function placeBooster(state: State, { kind, column, row }: Candy, power: Power): Candy {
  const booster = { id: ++state.lastId, kind, column, row, entryRow: row, prize: null, power };
  return (state.candies[row * state.columns + column] = booster);
}

/** Takes `cleared` off the board. Those above fall, and new ones drop in. */
export function refill({ state, settings, random }: PopWorld, cleared: Candy[]): void {
  const { candies, columns, rows } = state;
  const gone = new Set(cleared);
  for (const column of new Set(cleared.map((candy) => candy.column))) {
    const stack = range(rows)
      .map((row) => candies[row * columns + column]!)
      .filter((candy) => !gone.has(candy));
    for (let entryRow = -1; stack.length < rows; entryRow--)
      stack.unshift(createCandy(state, settings, random, entryRow));
    stack.forEach((candy, row) => (candies[row * columns + column] = candy));
  }
  updatePositions(state);
}

/**
 * Shuffles once and, if that gives no move, swaps like candies into a row. No candy changes its kind:
 * the smallest board has 16 candies of at most 5 kinds, so some kind has the 4 that the largest minimum needs.
 */
export function reshuffle(state: State, settings: Settings, random: Random): void {
  const { candies, columns, rows } = state;
  const { minGroupSize } = settings;
  random.shuffle(candies);
  updatePositions(state);
  if (hasMove(state, settings)) return;
  const alike = range(settings.candyKinds)
    .map((index) => candies.filter(({ kind }) => kind === index + 1))
    .filter(({ length }) => length >= minGroupSize);
  let cell = random.below(rows) * columns + random.below(columns - minGroupSize + 1);
  for (const candy of random.pick(alike)!.slice(0, minGroupSize)) {
    candies[candies.indexOf(candy)] = candies[cell]!;
    candies[cell++] = candy;
  }
  updatePositions(state);
}

export function createState(settings: Settings, random: Random): State {
  const { horizontalGridSize: columns, verticalGridSize: rows } = settings;
  const state: State = {
    columns,
    rows,
    candies: [],
    lastId: 0,
    clockTicks: secondsToTicks(settings.timeLimit),
    hurry: false,
    lastMissTick: -Infinity,
    penalties: 0,
    badge: null,
  };
  state.candies = range(columns * rows).map((cell) =>
    createCandy(state, settings, random, Math.floor(cell / columns)),
  );
  updatePositions(state);
  if (!hasMove(state, settings)) reshuffle(state, settings, random);
  return state;
}
