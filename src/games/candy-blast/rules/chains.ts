import type { Point } from '../../../core/math.js';
import type { Random } from '../../../core/random.js';
import { isWithin } from './physics.js';

/** A candy as a snapshot shows it. `kind` is from 1. */
export interface Piece extends Point {
  id: number;
  kind: number;
  radius: number;
}

export const areAdjacent = (one: Piece, other: Piece): boolean =>
  isWithin(one, other, 1.25 * (one.radius + other.radius));

/** Whether `candy` may be the next link. It takes the state or a snapshot. */
export function canLink({ candies, chain }: { candies: Piece[]; chain: number[] }, candy: Piece): boolean {
  const last = candies.find(({ id }) => id === chain.at(-1));
  return !last || (last.kind === candy.kind && !chain.includes(candy.id) && areAdjacent(last, candy));
}

/** The first chain of `length` among `candies` that carries on from `path`. */
export function findChain<Each extends Piece>(
  candies: Each[],
  length: number,
  anyKind?: boolean,
  path: Each[] = [],
): Each[] | undefined {
  if (path.length === length) return path;
  const last = path.at(-1);
  for (const candy of candies) {
    const fits = !last || ((anyKind || last.kind === candy.kind) && areAdjacent(last, candy));
    const chain = fits && !path.includes(candy) && findChain(candies, length, anyKind, [...path, candy]);
    if (chain) return chain;
  }
  return undefined;
}

/** Makes a chain by giving a few neighbours one colour, and returns them. */
export function recolorChain<Each extends Piece>(candies: Each[], length: number, random: Random): Each[] {
  const chain = findChain(random.shuffle([...candies]), length, true) ?? [];
  for (const candy of chain) candy.kind = chain[0]!.kind;
  return chain;
}
