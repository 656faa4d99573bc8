/** Falling Candy runs whose board is drawn as text. */
import { rules } from '../../src/games/falling-candy/rules/rules.js';
import { runOpener } from './open-run.js';

export const openFalling = runOpener(rules);

/** Each digit is a candy of that kind, with the last row on the floor. `pair` is the lower kind, then the upper. */
export function drawnFalling(rows, pair = '45', settings = {}) {
  const run = openFalling(settings);
  const { state } = run.world;
  state.stacks = state.stacks.map((_, column) =>
    rows.toReversed().flatMap((line, height) => {
      const [kind, row] = [Number(line[column]), run.world.settings.verticalGridSize - 1 - height];
      return kind ? { kind, column, row, fromRow: row, prize: null } : [];
    }),
  );
  state.pair.forEach((candy, half) => (candy.kind = Number(pair[half])));
  return run;
}

/** The rows that hold a candy. */
export const drawingOf = (run) =>
  run
    .snapshot()
    .board.map((row) => row.map((kind) => kind ?? '.').join(''))
    .filter((line) => /\d/.test(line));

/** Gives the inputs in one tick. */
export function give(run, ...types) {
  for (const type of types) run.act({ type });
  return run.step();
}

/** Gives the inputs and a hard drop, and returns the events up to the next pair or the end. */
export function drop(run, ...types) {
  const events = give(run, ...types, 'hard-drop');
  while (!run.world.state.pair && !run.world.reason) events.push(...run.step());
  return events;
}
