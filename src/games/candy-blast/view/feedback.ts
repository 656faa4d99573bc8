/** What the shell's coach and praise ask of this game. */
import type { Point } from '../../../core/math.js';
import { findChain } from '../rules/chains.js';
import { linkablePile } from '../rules/pile.js';
import type { BlastWorld } from '../rules/state.js';

/** A drag through a chain. The oldest candies are tried first, and they move least. */
export const hint = ({ state, settings }: BlastWorld): Point[] =>
  findChain(linkablePile(state), settings.minChainLength)?.map(({ x, y }) => ({ x, y })) ?? [];

/** The candies past the shortest chain that each step of praise takes. */
const PRAISE_EXTRAS = [2, 4, 7];

export function praise({ viewEvents, settings }: BlastWorld): number {
  const count = viewEvents.find((event) => event.name === 'blast')?.candies.length ?? 0;
  return PRAISE_EXTRAS.filter((extra) => count >= settings.minChainLength + extra).length;
}
