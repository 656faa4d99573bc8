/** The warnings about settings that all the candy games share. */
import type { Warning } from '../../core/parse.js';
import { kebabCase, type Values } from '../../core/settings.js';
import { CANDY_IMAGES, type candySettings } from './settings.js';

/** Finds the first image that is set for a kind beyond the `kinds` that a run uses. */
export function unusedCandyImage(look: Values<typeof candySettings>, kinds: number): Warning[] {
  const name = CANDY_IMAGES.slice(kinds).find((each) => look[each]);
  if (!name) return [];
  const attribute = kebabCase(name);
  return [{ message: `${attribute} is set but never appears: raise candy-kinds.`, attribute }];
}
