import type { InputRule, Rules } from '../../../core/game.js';
import { clamp, TICK_MS, type Point } from '../../../core/math.js';
import type { Warning } from '../../../core/parse.js';
import { isPrizeName, takePrize } from '../../../core/prizes.js';
import { hideSpawn } from '../../../core/spawn.js';
import { ahead, cellIndex, DIRECTIONS, isInside, OPPOSITE, sameCell, type Direction } from './grid.js';
import { removeItem, stepItems } from './items.js';
import { limits } from './limits.js';
import { ruleSettings, type Settings } from './settings.js';
import {
  createState,
  FASTEST_STEP_MS,
  movesUntilClear,
  type ViewEvent,
  type Item,
  type ItemKind,
  type SnakeWorld,
  type State,
} from './state.js';

export interface Board {
  columns: number;
  rows: number;
  /** Head first, from 0 at the top left. */
  snake: Point[];
  direction: Direction;
  stepMs: number;
  items: { kind: ItemKind; x: number; y: number }[];
}

export interface Input {
  type: `move-${Direction}`;
}

const MAX_TURNS = 2;

export const stepChangeMs = (scale: number): number => 5 + 3.5 * scale;
const SLOWEST_STEP_MS = 500;

/** A tick's length is no exact float: without this, 18 of them can fall short of 300 ms. */
const ROUNDING_MS = 1e-6;

function reconcile(settings: Settings): Warning[] {
  const { snakeStartSize: given, horizontalGridSize: columns } = settings;
  if (given < columns) return [];
  const longest = (settings.snakeStartSize = columns - 1);
  const message = `snake-start-size="${given}" is not from 1 to ${longest}, the grid's width less one; using ${longest}.`;
  return [{ message, attribute: 'snake-start-size' }];
}

const turnTo = (direction: Direction): InputRule<SnakeWorld> => ({
  apply({ state: { turns, snake }, viewEvents }): boolean {
    const last = turns.at(-1) ?? snake[0]!.heading;
    if (turns.length === MAX_TURNS || direction === last || direction === OPPOSITE[last]) return false;
    turns.push(direction);
    viewEvents.push({ name: 'turn' });
    return true;
  },
});

function crash(world: SnakeWorld, reason: 'wall' | 'self' | 'trap', direction: Direction): void {
  world.reason = reason;
  world.viewEvents.push({ name: 'crash', direction });
}

function changeSpeed(world: SnakeWorld, event: string, sign: number, scale: number): void {
  const { state } = world;
  state.stepMs = clamp(state.stepMs + sign * stepChangeMs(scale), FASTEST_STEP_MS, SLOWEST_STEP_MS);
  world.emit(event, { stepMs: state.stepMs });
}

function take(world: SnakeWorld, { kind, x, y, spawn }: Item): void {
  const { state, settings, score } = world;
  removeItem(state, kind);
  if (isPrizeName(kind)) takePrize(world, kind);
  else hideSpawn(spawn, world.random);
  if (kind === 'food')
    world.award(settings.scoreIncrement, ['FoodCollected'], { length: state.snake.length });
  if (kind === 'speed-up') changeSpeed(world, 'SpeedIncreased', -1, settings.speedUpScale);
  if (kind === 'speed-down') changeSpeed(world, 'SpeedDecreased', 1, settings.speedDownScale);
  if (kind === 'trap') world.emit('TrapCollected');
  world.viewEvents.push({ name: 'take', kind, x, y, points: world.score - score });
}

function move(world: SnakeWorld): void {
  const { state } = world;
  const { snake } = state;
  const direction = state.turns.shift() ?? snake[0]!.heading;
  const head = ahead(state, snake[0]!, direction);
  if (!isInside(state, head)) return crash(world, 'wall', direction);
  if (movesUntilClear(state, head) > 1) return crash(world, 'self', direction);

  const item = state.items.find((each) => sameCell(each, head));
  state.grew = item?.kind === 'food';
  state.enteredAt[cellIndex(state, head)] = ++state.moves;
  snake.unshift(head);
  if (!state.grew) state.vacated = snake.pop()!;
  if (item) take(world, item);
  if (item?.kind === 'trap') crash(world, 'trap', direction);
  if (snake.length === state.columns * state.rows) {
    world.reason = 'won';
    world.viewEvents.push({ name: 'won' });
  }
}

function step(world: SnakeWorld): void {
  const { state } = world;
  state.sinceMoveMs += TICK_MS;
  if (state.sinceMoveMs >= state.stepMs - ROUNDING_MS) {
    state.sinceMoveMs = Math.max(0, state.sinceMoveMs - state.stepMs);
    move(world);
  }
  if (!world.reason) stepItems(world);
}

export const rules: Rules<typeof ruleSettings, State, ViewEvent, Board> & { tag: 'snake-game' } = {
  tag: 'snake-game',
  revision: 1,
  settings: ruleSettings,
  reconcile,
  limits,
  inputs: Object.fromEntries(DIRECTIONS.map((direction) => [`move-${direction}`, turnTo(direction)])),
  createState,
  start: stepItems,
  step,
  snapshot: ({ state: { columns, rows, snake, stepMs, items } }) => ({
    columns,
    rows,
    snake: snake.map(({ x, y }) => ({ x, y })),
    direction: snake[0]!.heading,
    stepMs,
    items: items.map(({ kind, x, y }) => ({ kind, x, y })),
  }),
};
