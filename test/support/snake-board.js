import { ahead, cellIndex } from '../../src/games/snake-game/rules/grid.js';
import { rules } from '../../src/games/snake-game/rules/rules.js';
import { runOpener } from './open-run.js';

const ARROWS = { '^': 'up', v: 'down', '<': 'left', '>': 'right' };
const ITEMS = {
  f: 'food',
  '+': 'speed-up',
  '-': 'speed-down',
  x: 'trap',
  1: 'prize-one',
  g: 'golden-food',
  s: 'shield',
};

const symbolOf = (symbols, meaning) => Object.keys(symbols).find((symbol) => symbols[symbol] === meaning);

/** Rows are separated by space. */
export const rowsOf = (drawing) => drawing.trim().split(/\s+/);

/** A run as it starts, with only the items that `settings` ask for. */
export const openSnake = runOpener(rules, { foodVisibleProbability: 0 });

/** A run from a drawing. `H` is the head, and each arrow is a segment that points to the one in front of it. */
export function snakeFrom(drawing, settings, seed) {
  const rows = rowsOf(drawing);
  const run = openSnake(
    { horizontalGridSize: rows[0].length, verticalGridSize: rows.length, ...settings },
    seed,
  );
  const { state, prizes } = run.world;
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const leadsTo = (cell, { x, y }) => {
    const next = cell.symbol in ARROWS && ahead(state, cell, ARROWS[cell.symbol]);
    return next.x === x && next.y === y;
  };

  state.snake = [];
  state.enteredAt.fill(-cells.length);
  for (let at = cells.find(({ symbol }) => symbol === 'H'); at;) {
    const behind = cells.find((cell) => leadsTo(cell, at));
    state.enteredAt[cellIndex(state, at)] = -state.snake.length;
    state.snake.push({ x: at.x, y: at.y, heading: ARROWS[(behind ?? at).symbol] ?? 'right' });
    at = behind;
  }

  for (const { spawn } of state.items) Object.assign(spawn, { visible: false, ticksLeft: 0 });
  state.items = cells
    .filter(({ symbol }) => symbol in ITEMS)
    .map(({ symbol, x, y }) => {
      const spawn = Object.assign(state.spawns[ITEMS[symbol]] ?? prizes[0], {
        visible: true,
        ticksLeft: Infinity,
      });
      return { kind: ITEMS[symbol], x, y, spawn };
    });
  return run;
}

export function draw({ world: { state } }) {
  const rows = Array.from({ length: state.rows }, () => Array(state.columns).fill('.'));
  for (const { kind, x, y } of state.items) rows[y][x] = symbolOf(ITEMS, kind);
  state.snake.forEach(({ x, y }, index) => {
    rows[y][x] = index ? symbolOf(ARROWS, state.snake[index - 1].heading) : 'H';
  });
  return rows.map((row) => row.join(''));
}

/** Gives the turns at once, then steps until the snake has moved or crashed. Returns the events. */
export function move(run, ...turns) {
  for (const turn of turns) run.act({ type: `move-${turn}` });
  const { world } = run;
  const { moves } = world.state;
  const events = [];
  while (world.state.moves === moves && !world.reason) events.push(...run.step());
  return events;
}
