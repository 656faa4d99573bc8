/** Cells, directions, and where a snake can get to. */
import { wrap, type Point } from '../../../core/math.js';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export interface Grid {
  columns: number;
  rows: number;
  wraps: boolean;
}

export interface Segment extends Point {
  /** The direction in which this cell was entered. */
  heading: Direction;
}

export const cellIndex = ({ columns }: Grid, { x, y }: Point): number => y * columns + x;

export const sameCell = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

export const isInside = ({ columns, rows }: Grid, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < columns && y < rows;

/** The next cell that way. Past a solid wall it is outside the grid. */
export function ahead(grid: Grid, from: Point, heading: Direction): Segment {
  const x = from.x + OFFSETS[heading].x;
  const y = from.y + OFFSETS[heading].y;
  return grid.wraps ? { x: wrap(x, grid.columns), y: wrap(y, grid.rows), heading } : { x, y, heading };
}

/** The cells that `count` moves lead through: first the given turns, then straight on. */
export function course(grid: Grid, head: Segment, turns: readonly Direction[], count: number): Segment[] {
  const cells: Segment[] = [];
  for (let at = head; cells.length < count; cells.push(at))
    at = ahead(grid, at, turns[cells.length] ?? at.heading);
  return cells;
}

/** The cells that can be reached, nearest first. `canEnter` is asked with the number of the move, from 1. */
export function reachable(
  grid: Grid,
  head: Segment,
  maxMoves: number,
  canEnter: (cell: Segment, move: number) => boolean,
): Segment[] {
  const seen = new Uint8Array(grid.columns * grid.rows);
  const cells = [head];
  for (let move = 1, next = 0; move <= maxMoves && next < cells.length; move++) {
    for (const end = cells.length; next < end; next++) {
      const from = cells[next]!;
      for (const direction of DIRECTIONS) {
        if (direction === OPPOSITE[from.heading]) continue;
        const cell = ahead(grid, from, direction);
        if (!isInside(grid, cell) || seen[cellIndex(grid, cell)] || !canEnter(cell, move)) continue;
        seen[cellIndex(grid, cell)] = 1;
        cells.push(cell);
      }
    }
  }
  return cells.slice(1);
}
