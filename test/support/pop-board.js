/** Candy Pop runs whose board is drawn as text. */
import { rules } from '../../src/games/candy-pop/rules/rules.js';
import { runOpener } from './open-run.js';
import { stepTimes } from './play.js';

export const openPop = runOpener(rules);

const POWERS = {
  '-': { booster: 'rocket', isUpright: false },
  '|': { booster: 'rocket', isUpright: true },
  o: { booster: 'bomb', isUpright: false },
  '@': { booster: 'burst', isUpright: false },
};

/** Each digit is a candy of that kind, and `-`, `|`, `o` and `@` are boosters that 1s left. Ids count from 1 in reading order. */
export function drawnPop(rows, settings, seed) {
  const run = openPop(
    { horizontalGridSize: rows[0].length, verticalGridSize: rows.length, ...settings },
    seed,
  );
  [...rows.join('')].forEach((sign, cell) =>
    Object.assign(
      run.world.state.candies[cell],
      POWERS[sign] ? { kind: 1, power: POWERS[sign] } : { kind: Number(sign) },
    ),
  );
  return run;
}

/** The board as text, with `*` for a candy that has dropped in since the start. */
export const drawingOf = ({ world: { state }, snapshot }) =>
  snapshot().board.map((kinds, row) =>
    kinds
      .map((kind, column) =>
        state.candies[row * state.columns + column].id > state.candies.length ? '*' : kind,
      )
      .join(''),
  );

/** Taps, and returns the events of the next `ticks`. */
export function tap(run, column, row, ticks = 6) {
  run.act({ type: 'pop', column, row });
  return stepTimes(run, ticks);
}
