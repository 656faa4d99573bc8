/** Fits a level's pattern to any grid and any number of kinds. */
import { range, wrap } from '../../../core/math.js';
import type { Random } from '../../../core/random.js';
import { LEVELS } from './levels.js';
import { findLines, type Stacks } from './lines.js';
import { entryColumn, kindsAt, ruleSettings, type Settings } from './settings.js';

/** Heights scale with the room under these rows, which every level leaves free. */
const HEADROOM = 4;
const DRAWN_ROOM = ruleSettings.verticalGridSize.default - HEADROOM;
const DRAWN_ENTRY = 2;
const LETTERS = 'abcd';

/** The pattern stays under the entry, repeats sideways in a wide case, and stretches in a tall one. */
export function layoutStacks(settings: Settings, level: number, random: Random): Stacks<{ kind: number }> {
  const { height, pattern } = LEVELS[level - 1]!;
  const drawing = pattern.trim().split(/\s+/);
  const rows = Math.round((height * (settings.verticalGridSize - HEADROOM)) / DRAWN_ROOM);
  const kinds = random.shuffle(range(kindsAt(settings, level)));
  const stacks: Stacks<{ kind: number }> = range(settings.horizontalGridSize).map(() => []);
  stacks.forEach((stack, column) => {
    for (let depth = rows - 1; depth >= 0; depth--) {
      const line = drawing[Math.floor((depth * height) / rows)]!;
      const drawn = LETTERS.indexOf(line[wrap(column - entryColumn(settings) + DRAWN_ENTRY, line.length)]!);
      // A candy that would complete a line takes the next kind. If every kind would, the column ends.
      const fits = (shift: number): boolean => {
        stack.push({ kind: kinds[(drawn + shift) % kinds.length]! + 1 });
        const makesLine = findLines(stacks, settings.matchSize).length > 0;
        if (makesLine) stack.pop();
        return !makesLine;
      };
      if (drawn < 0 || !range(kinds.length).some(fits)) break;
    }
  });
  return stacks;
}
