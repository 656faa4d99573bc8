/** How the pair moves. Each move returns false, having changed nothing, when it is blocked or there is no pair. */
import type { Cell, FallingWorld } from './state.js';

/** A kick off the floor or a stack gains height, so without a limit turning could go on for ever. */
const MAX_LIFTS = 2;

type BoardState = Pick<FallingWorld, 'state' | 'settings'>;

/** The lowest free row of a column: -1 when it is full or outside the case. */
export const freeRow = ({ state, settings }: BoardState, column: number): number =>
  settings.verticalGridSize - 1 - (state.stacks[column]?.length ?? settings.verticalGridSize);

export const isFree = (world: BoardState, { column, row }: Cell): boolean =>
  row >= 0 && row <= freeRow(world, column);

/** The rows that the pair can fall as one. */
export const roomUnder = (world: BoardState, pair: Cell[]): number =>
  Math.min(...pair.map(({ column, row }) => freeRow(world, column) - row));

/** Where each half would rest if the pair were dropped now, after any split: the ghost. Empty with no pair. */
export const landingOf = (world: BoardState): (Cell & { kind: number })[] =>
  world.state.pair?.map(({ kind, column, row }, _, pair) => ({
    kind,
    column,
    row: freeRow(world, column) - (pair.some((other) => other.row > row) ? 1 : 0),
  })) ?? [];

function moveTo(world: BoardState, cells: Cell[]): boolean {
  const fits = cells.every((cell) => isFree(world, cell));
  if (fits) world.state.pair!.forEach((candy, half) => Object.assign(candy, cells[half]));
  return fits;
}

const shifted = (cells: Cell[], across: number, down: number): Cell[] =>
  cells.map(({ column, row }) => ({ column: column + across, row: row + down }));

export const shift = (world: BoardState, across: number, down: number): boolean =>
  !!world.state.pair && moveTo(world, shifted(world.state.pair, across, down));

export function descend(world: BoardState): boolean {
  const moved = shift(world, 0, 1);
  if (moved) world.state.fallShare = world.state.restTicks = 0;
  return moved;
}

/** A quarter turn clockwise. If something is in the way, the pair is kicked one cell away from it. */
export function rotate(world: BoardState): boolean {
  const { state } = world;
  if (!state.pair) return false;
  const [{ column, row }, other] = state.pair;
  const [across, down] = [row - other.row, other.column - column];
  const turned = [
    { column, row },
    { column: column + across, row: row + down },
  ];
  if (moveTo(world, turned)) return true;
  const lifts = down > 0;
  const kicked = !(lifts && state.lifts === MAX_LIFTS) && moveTo(world, shifted(turned, -across, -down));
  if (kicked && lifts) state.lifts++;
  return kicked;
}
