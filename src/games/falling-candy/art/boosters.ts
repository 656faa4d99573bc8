/** The marks that make a candy a booster. They are open lines, so that its kind still shows. */
import type { Palette } from '../../../stage/palette.js';
import type { Booster } from '../rules/boosters.js';
import { GOLD, NIGHT, WHITE } from './pieces.js';

/** Stripes between two arrowheads, and a star. */
export const BOOSTER_MARKS: Record<Booster, string> = {
  'striped-row': 'M-30-11H30M-30 11H30M-24-20-44 0-24 20M24-20 44 0 24 20',
  'striped-column': 'M-11-30V30M11-30V30M-20-24 0-44 20-24M-20 24 0 44 20 24',
  'color-clear': 'M0-42 12-15 42-12 19 8 26 37 0 22-26 37-19 8-42-12-12-15Z',
};

/** A mark is a line on its edge, and a beam is a core on that line. */
export const boosterColors = (palette: Palette): [edge: string, line: string, core: string] =>
  palette.isPlain
    ? [palette.boardPaper, palette.boardInk, palette.boardPaper]
    : [NIGHT, palette.points ?? GOLD, WHITE];
