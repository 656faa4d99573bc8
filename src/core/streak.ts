/** Good moves in a row. Each `step` of them earns praise, and with boosters raises the multiplier. */
import type { World } from './game.js';

type StreakWorld = World<{ boosters: boolean }, { streak: number }>;

export const MAX_MULTIPLIER = 4;
const TOP_PRAISE = MAX_MULTIPLIER - 1;

export const multiplierAt = (streak: number, step: number): number =>
  Math.min(MAX_MULTIPLIER, 1 + Math.floor(streak / step));

/** From 0 to 3. The top rating comes again only at every third step, so that it stays rare. */
export function praiseAt(streak: number, step: number): number {
  const rating = Math.min(TOP_PRAISE, streak / step);
  return streak % (rating < TOP_PRAISE ? step : step * TOP_PRAISE) ? 0 : rating;
}

/** For a booster that takes effect as soon as it is earned. */
export function earnAndUse(world: Pick<World, 'emit'>, booster: string): void {
  world.emit('BoosterEarned', { booster });
  world.emit('BoosterUsed', { booster });
}

/** Counts one good move, and returns the factor for its points. */
export function extendStreak(world: StreakWorld, step: number): number {
  const before = multiplierAt(world.state.streak, step);
  const multiplier = multiplierAt(++world.state.streak, step);
  if (!world.settings.boosters) return 1;
  if (multiplier > before) earnAndUse(world, 'multiplier');
  return multiplier;
}
