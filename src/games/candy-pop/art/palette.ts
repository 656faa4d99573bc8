/** The colours of what Candy Pop's view draws itself. The effects apply the page's `points` and `particles`. */
import type { Palette } from '../../../stage/palette.js';

export const PLUM = '#2c1260';
export const WHITE = '#fff';
export const GOLD = '#ffe45c';

export const colorsOf = ({ danger, particles }: Palette) =>
  ({
    points: WHITE,
    largePoints: GOLD,
    confetti: WHITE,
    beam: particles?.[0] ?? GOLD,
    sparks: [WHITE, GOLD],
    danger: danger ?? '#ff2440',
    lostTime: danger ?? '#ff8f9c',
    cursor: PLUM,
  }) as const;
