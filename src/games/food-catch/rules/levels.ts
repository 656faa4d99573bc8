/** How fast items fall and how often they come, level by level. */
import type { Warning } from '../../../core/parse.js';
import { kebabCase } from '../../../core/settings.js';
import type { Settings } from './settings.js';

export interface Pace {
  /** Units a second. */
  speed: number;
  /** Seconds between items. */
  gap: number;
}

const SLOWEST = 20;
const FASTEST = 1500;
const SHORTEST_GAP = 0.1;
const LONGEST_GAP = 20;

/** Units from one item down to the next. This is what bounds the items on the field. */
const MIN_SPACING = 10;

export const playerUnitsPerSecond = (settings: Settings): number => 100 + 32 * settings.playerSpeed;

export function paceAt(settings: Settings, level: number): Pace {
  const pace = { speed: 40 + 16 * settings.fallSpeed, gap: settings.spawnInterval };
  for (let reached = 1; reached < level; reached++) {
    pace.speed *= settings.speedMultiplier;
    pace.gap *= settings.spawnMultiplier;
  }
  return pace;
}

function problemAt(settings: Settings, level: number): [name: keyof Settings, effect: string] | undefined {
  const { speed, gap } = paceAt(settings, level);
  if (speed < SLOWEST) return ['speedMultiplier', 'stop'];
  if (speed > FASTEST) return ['speedMultiplier', 'rush'];
  if (gap > LONGEST_GAP) return ['spawnMultiplier', 'stop'];
  if (gap < SHORTEST_GAP) return ['spawnMultiplier', 'flood'];
  if (speed * gap >= MIN_SPACING) return undefined;
  return [settings.speedMultiplier < 1 ? 'speedMultiplier' : 'spawnMultiplier', 'flood'];
}

/** Multipliers compound, so the rise stops at the last level that can be played. Level 1 always can. */
export function limitLevels(settings: Settings): Warning[] {
  const { maxLevel } = settings;
  for (let level = 2; level <= maxLevel; level++) {
    const [name, effect] = problemAt(settings, level) ?? [];
    if (!name) continue;
    const attribute = kebabCase(name);
    const last = (settings.maxLevel = level - 1);
    const message = `${attribute}="${settings[name]}" would ${effect} the game at level ${level}, so max-level="${maxLevel}" is not from 1 to ${last}; using ${last}.`;
    return [{ message, attribute }];
  }
  return [];
}
