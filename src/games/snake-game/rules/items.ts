/** Where food, powers, traps and prizes appear. */
import type { Point } from '../../../core/math.js';
import { stepPrizes } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import { countDown, showOrHide, visibleSeconds, type Spawn } from '../../../core/spawn.js';
import { allowMoves } from './boosters.js';
import { course, isInside, reachable, sameCell } from './grid.js';
import {
  itemAt,
  itemOf,
  movesUntilClear,
  type ItemKind,
  type PlainKind,
  type SnakeWorld,
  type State,
} from './state.js';

const TRAP_CLEARANCE = 3;

/** The share of a prize's or golden food's time that the way to it may take. The rest is for noticing it. */
const TRAVEL_SHARE = 2 / 3;

const isFree = (state: State, cell: Point): boolean =>
  movesUntilClear(state, cell) <= 0 && !itemAt(state, cell);

const countFree = (state: State): number =>
  state.columns * state.rows - state.snake.length - state.items.length;

/** Draws until a cell fits, so that one more item on the board seldom moves those that follow. */
function freeCell(state: State, random: Random, avoid: Point[] = []): Point | undefined {
  const isAvoided = (cell: Point, among = avoid): boolean => among.some((other) => sameCell(other, cell));
  const freeButAvoided = avoid.filter(
    (cell, index) => isInside(state, cell) && isFree(state, cell) && !isAvoided(cell, avoid.slice(0, index)),
  );
  if (countFree(state) === freeButAvoided.length) return undefined;
  for (;;) {
    const cell = { x: random.below(state.columns), y: random.below(state.rows) };
    if (isFree(state, cell) && !isAvoided(cell)) return cell;
  }
}

/** Straight on, and the way that the queued turns lead. */
const cellsAhead = (state: State): Point[] =>
  [[], state.turns].flatMap((turns) => course(state, state.snake[0]!, turns, TRAP_CLEARANCE));

function cellWithinReach(state: State, spawn: Spawn, random: Random): Point | undefined {
  const travelMs = visibleSeconds(spawn.duration) * 1000 * TRAVEL_SHARE;
  if (travelMs === Infinity || countFree(state) === 0) return undefined;
  const trap = itemOf(state, 'trap');
  const cells = reachable(
    state,
    state.snake[0]!,
    Math.max(1, travelMs / state.stepMs),
    (cell, move) =>
      cell.heading === (state.turns[move - 1] ?? cell.heading) &&
      movesUntilClear(state, cell) <= move &&
      !(trap && sameCell(trap, cell)),
  );
  return random.pick(cells.filter((cell) => isFree(state, cell)));
}

function putItem(state: State, kind: ItemKind, spawn: Spawn, cell: Point | undefined): boolean {
  if (cell) state.items.push({ kind, x: cell.x, y: cell.y, spawn });
  return !!cell;
}

export function removeItem(state: State, kind: ItemKind): void {
  state.items = state.items.filter((item) => item.kind !== kind);
}

/** Apart from `showOrHideItem`, so that a tick in which nothing is due makes no closures. */
function stepItem(world: SnakeWorld, kind: PlainKind, spawn: Spawn): void {
  if (countDown(spawn)) showOrHideItem(world, kind, spawn);
}

function showOrHideItem({ state, random, viewEvents }: SnakeWorld, kind: PlainKind, spawn: Spawn): void {
  showOrHide(spawn, random, {
    place: () =>
      putItem(
        state,
        kind,
        spawn,
        (kind === 'golden-food' && cellWithinReach(state, spawn, random)) ||
          freeCell(state, random, kind === 'trap' ? cellsAhead(state) : []),
      ),
    remove(): void {
      if (kind === 'golden-food') viewEvents.push({ name: 'flee', item: itemOf(state, kind)! });
      removeItem(state, kind);
    },
  });
}

/** Food goes first, so that on a crowded board nothing else can keep taking the last free cell. */
export function stepItems(world: SnakeWorld): void {
  const { state } = world;
  // This runs in every tick, and finding a spawn by a key that varies is slow.
  const { spawns } = state;
  stepItem(world, 'food', spawns.food);
  stepPrizes(world, {
    place: (prize, random) =>
      putItem(state, prize.name, prize, cellWithinReach(state, prize, random) ?? freeCell(state, random)),
    remove: (prize) => removeItem(state, prize.name),
  });
  stepItem(world, 'speed-up', spawns['speed-up']);
  stepItem(world, 'speed-down', spawns['speed-down']);
  stepItem(world, 'trap', spawns.trap);
  stepItem(world, 'golden-food', spawns['golden-food']);
  if (!state.shield) stepItem(world, 'shield', spawns.shield);
  allowMoves(state);
}
