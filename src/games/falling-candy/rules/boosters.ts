/** Which lines earn a booster, and what a booster clears. The bot uses these too, to look ahead. */
import type { Stacks } from './lines.js';

export type Booster = 'striped-row' | 'striped-column' | 'color-clear';

export interface Piece {
  kind: number;
  column: number;
  row: number;
  booster?: Booster;
}

/** An emptied case earns as much as this many candies. */
export const EMPTY_CASE_CANDIES = 20;

/** The candies of `lines` that stay in the case, each with the booster that it becomes. */
export function earnedBy<Each extends Piece>(lines: Each[][], size: number): Map<Each, Booster> {
  const earned = new Map<Each, Booster>();
  for (const line of lines) {
    const crossing = line.find((piece) => lines.some((other) => other !== line && other.includes(piece)));
    const piece = crossing ?? line[1]!;
    if (crossing || line.length > size + 1) earned.set(piece, 'color-clear');
    // The stripes lie across the line, which has just cleared its own way.
    else if (line.length > size)
      earned.set(piece, piece.row === line[0]!.row ? 'striped-column' : 'striped-row');
  }
  return earned;
}

/** What a booster clears has the same value of this as the booster. */
const SHARED = { 'striped-row': 'row', 'striped-column': 'column', 'color-clear': 'kind' } as const;

export const reaches = (piece: Piece, other: Piece): boolean =>
  !!piece.booster && piece[SHARED[piece.booster]] === other[SHARED[piece.booster]];

/** `first`, and all that the boosters among them clear. One booster sets off another. */
export function withBlasts<Each extends Piece>(stacks: Stacks<Each>, first: Each[]): Each[] {
  const cleared = new Set(first);
  // A loop over a set also visits what is added meanwhile.
  for (const piece of cleared)
    if (piece.booster) for (const other of stacks.flat()) if (reaches(piece, other)) cleared.add(other);
  return [...cleared];
}
