import type { World } from '../../../core/game.js';
import { range, type Point } from '../../../core/math.js';
import type { PrizeName } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import { createSpawn, type Spawn } from '../../../core/spawn.js';
import { ahead, cellIndex, sameCell, type Direction, type Grid, type Segment } from './grid.js';
import type { Settings } from './settings.js';

export type PlainKind = 'food' | 'speed-up' | 'speed-down' | 'trap' | 'golden-food' | 'shield';
export type ItemKind = PlainKind | PrizeName;

export interface Item extends Point {
  kind: ItemKind;
  spawn: Spawn;
}

export interface State extends Grid {
  /** Head first. */
  snake: Segment[];
  /** The segment that the tail last left; at the start, the cell behind the tail. */
  vacated: Segment;
  /** The last move ate a food, so the tail stayed. */
  grew: boolean;
  moves: number;
  turns: Direction[];
  stepMs: number;
  sinceMoveMs: number;
  items: Item[];
  spawns: Record<PlainKind, Spawn>;
  /** For each cell, the move in which the head last entered it. With this, no rule has to walk a long body. */
  enteredAt: Int32Array;
  /** Foods eaten since the moves allowed last ran out. */
  streak: number;
  /** 0 until there is a food to count toward. */
  movesAllowed: number;
  movesLeft: number;
  shield: boolean;
}

export type ViewEvent =
  /** A turn joined the queue. */
  | { name: 'turn' }
  /** `praise` is from 0 to 3. */
  | { name: 'take'; kind: ItemKind; x: number; y: number; points: number; praise: number }
  /** A golden food's time ran out. */
  | { name: 'flee'; item: Item }
  /** The shield broke. `lost` is what was cut off the body. */
  | { name: 'save'; lost: Segment[] }
  /** After a trap's `take`, the head is on the trap. A wall or the body stops it short. */
  | { name: 'crash'; direction: Direction }
  | { name: 'won' };

export type SnakeWorld = World<Settings, State, ViewEvent>;

export const FASTEST_STEP_MS = 60;

export const firstStepMs = ({ snakeBaseSpeed }: Settings): number => 300 - 18 * snakeBaseSpeed;

export const firstHeadX = ({ horizontalGridSize: columns, snakeStartSize: length }: Settings): number =>
  Math.floor((columns - length) / 2) + length - 1;

export function createState(settings: Settings, random: Random): State {
  const { horizontalGridSize: columns, verticalGridSize: rows, snakeStartSize: length } = settings;
  const grid = { columns, rows, wraps: settings.walls === 'wrap' };
  const headX = firstHeadX(settings);
  const snake = range(length).map((index): Segment => ({
    x: headX - index,
    y: Math.floor(rows / 2),
    heading: 'right',
  }));
  const enteredAt = new Int32Array(columns * rows).fill(-length);
  snake.forEach((segment, index) => (enteredAt[cellIndex(grid, segment)] = -index));
  return {
    // Spreading `grid` here would make V8 keep the state as a slow dictionary.
    columns,
    rows,
    wraps: grid.wraps,
    snake,
    vacated: { ...ahead(grid, snake.at(-1)!, 'left'), heading: 'right' },
    grew: false,
    moves: 0,
    turns: [],
    stepMs: firstStepMs(settings),
    sinceMoveMs: 0,
    items: [],
    spawns: {
      food: createSpawn(settings.foodVisibleProbability, settings.foodVisibleDuration, random),
      'speed-up': createSpawn(settings.speedUpVisibleProbability, settings.speedUpVisibleDuration, random),
      'speed-down': createSpawn(
        settings.speedDownVisibleProbability,
        settings.speedDownVisibleDuration,
        random,
      ),
      trap: createSpawn(settings.trapVisibleProbability, settings.trapVisibleDuration, random),
      // On the 0-10 scales: after about 8 s for 5 s, and after about 12 s for 8 s.
      'golden-food': createSpawn(settings.boosters ? 6 : 0, 4, random),
      shield: createSpawn(settings.boosters ? 5 : 0, 7, random),
    },
    enteredAt,
    streak: 0,
    movesAllowed: 0,
    movesLeft: 0,
    shield: false,
  };
}

export const isFood = (kind?: ItemKind): boolean => kind === 'food' || kind === 'golden-food';

export const itemAt = ({ items }: State, cell: Point): Item | undefined =>
  items.find((item) => sameCell(item, cell));

export const itemOf = ({ items }: State, kind: ItemKind): Item | undefined =>
  items.find((item) => item.kind === kind);

/** Moves until the body has left a cell, if it eats nothing: 1 for the tail, 0 or less for no body at all. */
export const movesUntilClear = (state: State, cell: Point): number =>
  state.enteredAt[cellIndex(state, cell)]! - state.moves + state.snake.length;
