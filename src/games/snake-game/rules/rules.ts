import type { InputRule, Rules } from '../../../core/game.js';
import { clamp, TICK_MS, type Point } from '../../../core/math.js';
import type { Warning } from '../../../core/parse.js';
import { isPrizeName, takePrize } from '../../../core/prizes.js';
import { hideSpawn } from '../../../core/spawn.js';
import { earnAndUse, extendStreak, multiplierAt, praiseAt } from '../../../core/streak.js';
import { dangerAt, GOLDEN_FACTOR, GRACE_MS, STREAK_STEP, useShield } from './boosters.js';
import { ahead, cellIndex, DIRECTIONS, OPPOSITE, type Direction } from './grid.js';
import { removeItem, stepItems } from './items.js';
import { limits } from './limits.js';
import { ruleSettings, type Settings } from './settings.js';
import {
  createState,
  FASTEST_STEP_MS,
  isFood,
  itemAt,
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
  /** Only with `boosters`. */
  boosters?: { multiplier: number; shield: boolean };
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

/** Returns its praise. */
function eat(world: SnakeWorld, kind: ItemKind): number {
  const { state, settings } = world;
  const isGolden = kind === 'golden-food';
  if (isGolden) earnAndUse(world, kind);
  const factor = extendStreak(world, STREAK_STEP) * (isGolden ? GOLDEN_FACTOR : 1);
  world.award(settings.scoreIncrement * factor, ['FoodCollected'], { length: state.snake.length });
  return praiseAt(state.streak, STREAK_STEP);
}

function take(world: SnakeWorld, { kind, x, y, spawn }: Item, isShielded: boolean): void {
  const { state, settings, score } = world;
  removeItem(state, kind);
  // A detour for any item keeps the streak alive.
  state.movesAllowed = 0;
  if (isPrizeName(kind)) takePrize(world, kind);
  else hideSpawn(spawn, world.random);
  const praise = isFood(kind) ? eat(world, kind) : 0;
  if (kind === 'speed-up') changeSpeed(world, 'SpeedIncreased', -1, settings.speedUpScale);
  if (kind === 'speed-down') changeSpeed(world, 'SpeedDecreased', 1, settings.speedDownScale);
  if (kind === 'trap' && !isShielded) world.emit('TrapCollected');
  if (kind === 'shield') {
    state.shield = true;
    world.emit('BoosterEarned', { booster: kind });
  }
  world.viewEvents.push({ name: 'take', kind, x, y, points: world.score - score, praise });
}

function move(world: SnakeWorld): void {
  const { state } = world;
  const { snake, shield } = state;
  const direction = state.turns.shift() ?? snake[0]!.heading;
  let head = ahead(state, snake[0]!, direction);
  const danger = dangerAt(state, head);
  if (danger && shield) head = useShield(world, head);
  else if (danger && danger !== 'trap') return crash(world, danger, direction);

  const item = itemAt(state, head);
  state.grew = isFood(item?.kind);
  state.enteredAt[cellIndex(state, head)] = ++state.moves;
  snake.unshift(head);
  if (!state.grew) state.vacated = snake.pop()!;
  if (item) take(world, item, shield);
  else if (state.movesAllowed && --state.movesLeft === 0) state.streak = 0;
  if (danger && !shield) crash(world, danger, direction);
  if (snake.length === state.columns * state.rows) {
    world.reason = 'won';
    world.viewEvents.push({ name: 'won' });
  }
}

/** A snake that is about to run straight into something waits a moment for a turn. */
function awaitsTurn({ state, settings }: SnakeWorld): boolean {
  const head = state.snake[0]!;
  const isInGrace = settings.boosters && !state.turns.length && state.sinceMoveMs < state.stepMs + GRACE_MS;
  return isInGrace && !!dangerAt(state, ahead(state, head, head.heading));
}

function step(world: SnakeWorld): void {
  const { state } = world;
  state.sinceMoveMs += TICK_MS;
  if (state.sinceMoveMs >= state.stepMs - ROUNDING_MS && !awaitsTurn(world)) {
    // Time spent waiting is not carried over, or the next move would come early.
    state.sinceMoveMs = clamp(state.sinceMoveMs - state.stepMs, 0, TICK_MS);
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
  snapshot: ({ state: { columns, rows, snake, stepMs, items, streak, shield }, settings }) => ({
    columns,
    rows,
    snake: snake.map(({ x, y }) => ({ x, y })),
    direction: snake[0]!.heading,
    stepMs,
    items: items.map(({ kind, x, y }) => ({ kind, x, y })),
    ...(settings.boosters && { boosters: { multiplier: multiplierAt(streak, STREAK_STEP), shield } }),
  }),
};
