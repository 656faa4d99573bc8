/** Candy Pop runs whose board is drawn as text. */
import { rules } from '../../src/games/candy-pop/rules/rules.js';
import { runOpener } from './open-run.js';
import { stepTimes } from './play.js';

export const openPop = runOpener(rules);

/** Each digit is a candy of that kind. Ids count from 1 in reading order. */
export function drawnPop(rows, settings, seed) {
  const run = openPop(
    { horizontalGridSize: rows[0].length, verticalGridSize: rows.length, ...settings },
    seed,
  );
  [...rows.join('')].forEach((kind, cell) => (run.world.state.candies[cell].kind = Number(kind)));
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
