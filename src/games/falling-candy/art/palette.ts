/** The colours that Falling Candy's view draws with, where the page has set no variable for them. */
import { GOLD, LILAC, WHITE } from './pieces.js';

export const DUST = [GOLD, LILAC];
export const SPARKS = [GOLD, LILAC, WHITE];
export const POINTS = WHITE;
export const COMBO_POINTS = GOLD;
export const GHOST = `${WHITE}c`;
export const DANGER = '#ff6f9c';
/** The trail of a hard drop, from its top down. */
export const STREAK = [`${LILAC}00`, `${LILAC}a0`];
