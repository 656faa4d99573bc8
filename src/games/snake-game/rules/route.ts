/** Where a simulated player wants to go next, judged from a snapshot. */
import type { Point } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import {
  ahead,
  cellIndex,
  DIRECTIONS,
  isInside,
  OPPOSITE,
  sameCell,
  type Grid,
  type Segment,
} from './grid.js';
import type { Board } from './rules.js';
import { isFood } from './state.js';

export interface KnownBoard {
  grid: Grid;
  snake: Board['snake'];
  /** Only those that the player has had time to notice. */
  items: Board['items'];
  /** The cells that are already decided, after the head. */
  plan: readonly Segment[];
  /** How many moves ahead the player sees a dead end. */
  lookahead: number;
}

function distance({ columns, rows, wraps }: Grid, from: Point, to: Point): number {
  const along = (gap: number, size: number): number => (wraps ? Math.min(gap, size - gap) : gap);
  return along(Math.abs(from.x - to.x), columns) + along(Math.abs(from.y - to.y), rows);
}

/** Straight on comes first, so that it wins a tie: people turn no more than they must. */
const nextCells = (grid: Grid, from: Segment): Segment[] =>
  [from.heading, ...DIRECTIONS.filter((way) => way !== from.heading && way !== OPPOSITE[from.heading])].map(
    (way) => ahead(grid, from, way),
  );

/** For each cell in the way, the first move after the plan in which it is safe. */
function obstacles({ grid, snake, items, plan }: KnownBoard): Map<number, number> {
  const eats = items.some((item) => isFood(item.kind) && plan.some((cell) => sameCell(cell, item)));
  const safeFrom = new Map<number, number>();
  const length = snake.length + Number(eats);
  snake.forEach((cell, index) => safeFrom.set(cellIndex(grid, cell), length - plan.length - index));
  plan.forEach((cell, index) => safeFrom.set(cellIndex(grid, cell), length - plan.length + 1 + index));
  for (const item of items) if (item.kind === 'trap') safeFrom.set(cellIndex(grid, item), Infinity);
  return safeFrom;
}

/** Moves survived by way of `first`, up to the lookahead. Each cell is tried once, so a narrow escape can be missed. */
function survival({ grid, lookahead }: KnownBoard, safeFrom: Map<number, number>, first: Segment): number {
  const tried = new Set<number>();
  const explore = (cell: Segment, move: number): number => {
    const key = cellIndex(grid, cell);
    if (!isInside(grid, cell) || tried.has(key) || (safeFrom.get(key) ?? 0) > move) return move - 1;
    tried.add(key);
    let furthest = move;
    for (const next of nextCells(grid, cell)) {
      if (furthest < lookahead) furthest = Math.max(furthest, explore(next, move + 1));
    }
    return furthest;
  };
  return explore(first, 1);
}

/** The cell after `from`: toward a prize, a golden food, or the nearer of food and shield, unless that way looks like a dead end. */
export function nextCell(known: KnownBoard, from: Segment): Segment {
  const { grid, plan, snake } = known;
  const items = known.items.filter((item) => !plan.some((cell) => sameCell(cell, item)));
  const [nearest] = items
    .filter(({ kind }) => kind === 'food' || kind === 'shield')
    .sort((one, other) => distance(grid, from, one) - distance(grid, from, other));
  const target =
    items.find(({ kind }) => isPrizeName(kind)) ??
    items.find(({ kind }) => kind === 'golden-food') ??
    nearest;
  const ways = nextCells(grid, from);
  if (target) ways.sort((one, other) => distance(grid, one, target) - distance(grid, other, target));

  // Surviving more moves than its own length means that the snake is clear, and a tiny board has no longer path.
  const near = { ...known, lookahead: Math.min(known.lookahead, snake.length + 1) };
  const safeFrom = obstacles(known);
  let [best, longest] = [ways[0]!, 0];
  for (const way of ways) {
    const moves = survival(near, safeFrom, way);
    if (moves === near.lookahead) return way;
    if (moves > longest) [best, longest] = [way, moves];
  }
  return best;
}
