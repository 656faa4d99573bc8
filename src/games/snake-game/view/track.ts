/** The smooth line that the snake lies on. A place on it is a cell's index plus the share of that cell passed. */
import { clamp, type Point } from '../../../core/math.js';
import { posed, type Context, type Painting } from '../../../stage/paint.js';
import { isInside, OFFSETS, type Direction, type Grid, type Segment } from '../rules/grid.js';

export interface Spot extends Point {
  angle: number;
}

export interface Track {
  grid: Grid;
  /** From the cell that the tail last left to the head's. */
  cells: Segment[];
  /** The way the head will leave its cell. */
  exit: Direction;
  /** The places of their centres. */
  head: number;
  tail: number;
  /** How far the head still is from the line, after a late turn moved the line under it. */
  lag: Spot;
}

/** Cells behind the head that are offset by its lag. */
export const NECK = 1.5;

export const angleOf = (direction: Direction): number =>
  Math.atan2(OFFSETS[direction].y, OFFSETS[direction].x);

export const exitOf = ({ cells, exit }: Track, index: number): Direction => cells[index + 1]?.heading ?? exit;

export const indexAt = ({ cells }: Track, place: number): number =>
  clamp(Math.floor(place), 0, cells.length - 1);

/** On the quadratic curve from a cell's entry edge, through its centre, to its exit edge. Measured from the centre. */
export function curve(entry: Direction, exit: Direction, share: number): Spot {
  const [from, to, rest] = [OFFSETS[entry], OFFSETS[exit], 1 - share];
  return {
    x: (to.x * share * share - from.x * rest * rest) / 2,
    y: (to.y * share * share - from.y * rest * rest) / 2,
    angle: Math.atan2(from.y * rest + to.y * share, from.x * rest + to.x * share),
  };
}

/** A place between two cells belongs to both, and at a wrapping edge `index` says which is meant. */
export function spotAt(track: Track, place: number, index = indexAt(track, place)): Spot {
  const { cells, head, lag } = track;
  const cell = cells[index]!;
  const { x, y, angle } = curve(cell.heading, exitOf(track, index), place - index);
  const pull = clamp(1 - (head - place) / NECK, 0, 1) ** 2;
  return {
    x: cell.x + 0.5 + x + lag.x * pull,
    y: cell.y + 0.5 + y + lag.y * pull,
    angle: angle + lag.angle * pull,
  };
}

/** Whether the cell beside this one, `steps` that way, is across a wrapping edge. */
export function crosses(grid: Grid, { x, y }: Point, direction: Direction, steps = 1): boolean {
  const offset = OFFSETS[direction];
  return grid.wraps && !isInside(grid, { x: x + offset.x * steps, y: y + offset.y * steps });
}

/** The spot at a place, and its copy at the far side of each wrapping edge that its cell crosses. */
export function spotsAt(track: Track, place: number): Spot[] {
  const { grid } = track;
  const index = indexAt(track, place);
  const cell = track.cells[index]!;
  const spot = spotAt(track, place, index);
  const spots = [spot];
  function addCopy(direction: Direction, steps: number): void {
    const { x, y } = OFFSETS[direction];
    if (crosses(grid, cell, direction, steps))
      spots.push({ ...spot, x: spot.x - steps * x * grid.columns, y: spot.y - steps * y * grid.rows });
  }
  addCopy(cell.heading, -1);
  addCopy(exitOf(track, index), 1);
  return spots;
}

/**
 * Draws a rigid thing at a place, and again at the far side where the track wraps. It is cut only
 * at the edges that it crosses, so a wide head may still lean over the rim that it runs along.
 */
export function drawAt(context: Context, track: Track, place: number, draw: Painting): void {
  const { grid } = track;
  const spots = spotsAt(track, place);
  const first = spots[0]!;
  if (!spots[1]) return posed(context, first, draw);
  const spareAlong = (axis: 'x' | 'y'): number => (spots.some((spot) => spot[axis] !== first[axis]) ? 0 : 1);
  const [spareX, spareY] = [spareAlong('x'), spareAlong('y')];
  context.save();
  context.beginPath();
  context.rect(-spareX, -spareY, grid.columns + 2 * spareX, grid.rows + 2 * spareY);
  context.clip();
  for (const spot of spots) posed(context, spot, draw);
  context.restore();
}

/** How many straight pieces make a bend look round at `scale` pixels a cell. */
export const piecesPerCell = (scale: number): number => clamp(Math.ceil(Math.sqrt(scale) * 1.2), 3, 20);
