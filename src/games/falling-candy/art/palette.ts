/** The colours that Falling Candy's view draws with. A variable that the page has set wins over the witch's own. */
import { mix } from '../../../browser/color.js';
import type { Palette } from '../../../stage/palette.js';
import { GOLD, LILAC, WHITE } from './pieces.js';

export const DUST = [GOLD, LILAC];
export const SPARKS = [GOLD, LILAC, WHITE];
export const POINTS = { single: WHITE, combo: GOLD };

export interface Colors {
  ghost: string;
  /** The trail of a hard drop, from its top down. */
  streak: string[];
  danger: string;
}

export function colorsOf({ player, danger = '#ff6f9c' }: Palette): Colors {
  const streak = mix(LILAC, player ?? LILAC);
  return { ghost: player ?? `${WHITE}c`, streak: [`${streak}00`, `${streak}a0`], danger };
}
