/** Simple players for the game that plays itself. They know a game only by its `snapshot()` and `act()`. */
import { range, type Point } from '../../../core/math.js';

/** Looks at the board, and gives inputs. It is asked again once they are used up. */
export interface DemoPlayer<Board = never> {
  /** Between two inputs. */
  gapTicks: number;
  plan(board: Board): object[];
}

type Item = Point & { kind: string };

const best = <Option>(options: Option[], valueOf: (option: Option) => number): Option | undefined =>
  options.sort((one, other) => valueOf(other) - valueOf(one))[0];

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

const neighbours = ({ x, y }: Point): (Point & { way: string })[] =>
  Object.entries(STEPS).map(([way, [across, down]]) => ({ way, x: x + across, y: y + down }));

/** Heads for the food by a free cell that is not a dead end. */
const snakeGame: DemoPlayer<{
  columns: number;
  rows: number;
  snake: Point[];
  items: Item[];
  direction: string;
}> = {
  gapTicks: 2,
  plan({ columns, rows, snake, items, direction }) {
    const taken = [...snake, ...items.filter(({ kind }) => kind === 'trap')];
    const isFree = (cell: Point): boolean =>
      cell.x >= 0 &&
      cell.y >= 0 &&
      cell.x < columns &&
      cell.y < rows &&
      taken.every((each) => distance(each, cell));
    const food = items.find(({ kind }) => kind === 'food') ?? snake[0]!;
    const next = best(
      neighbours(snake[0]!).filter((cell) => isFree(cell) && neighbours(cell).some(isFree)),
      ({ x, y, way }) => (way === direction ? 0.5 : 0) - Math.abs(x - food.x) - Math.abs(y - food.y),
    );
    return next && next.way !== direction ? [{ type: `move-${next.way}` }] : [];
  },
};

/** In Food Catch's field of 270 by 480. */
const CATCH = { width: 270, line: 440, nearY: 280, reach: 44 };

/** Goes for the lowest good item, unless trash is about to land there. */
const foodCatch: DemoPlayer<{ player: { x: number }; items: Item[] }> = {
  gapTicks: 10,
  plan({ player, items }) {
    const falling = items.filter(({ y }) => y < CATCH.line);
    const goal = falling.find(({ kind }) => kind !== 'trash')?.x ?? player.x;
    const isSafe = (x: number): boolean =>
      !falling.some(
        (item) => item.kind === 'trash' && item.y > CATCH.nearY && Math.abs(item.x - x) < CATCH.reach,
      );
    const places = range(9).map((index) => (CATCH.width * (index + 1)) / 10);
    const x = best(
      [goal, ...places].filter(isSafe),
      (place) => -Math.abs(place - (isSafe(goal) ? goal : player.x)),
    );
    return [{ type: 'move-to', x: x ?? goal }];
  },
};

/** Taps the candy with the most neighbours of its kind. */
const candyPop: DemoPlayer<{ board: number[][] }> = {
  gapTicks: 55,
  plan({ board }) {
    const alike = (cell: Point): Point[] =>
      neighbours(cell).filter(({ x, y }) => board[y]?.[x] === board[cell.y]![cell.x]);
    const cells = board.flatMap((kinds, y) => kinds.map((_, x) => ({ x, y })));
    const { x, y } = best(cells, (cell) => alike(cell).flatMap(alike).length)!;
    return [{ type: 'pop', column: x, row: y }];
  },
};

type Jelly = Point & { id: number; kind: number; radius: number };

/** Jellies link while their centres are within this many times their two radii. */
const LINK_REACH = 1.2;

/** Traces the longest chain that it finds without turning back. */
const candyBlast: DemoPlayer<{ candies: Jelly[] }> = {
  gapTicks: 12,
  plan({ candies }) {
    const extend = (chain: Jelly[]): Jelly[] => {
      const last = chain.at(-1)!;
      const next = candies.find(
        (each) =>
          each.kind === last.kind &&
          !chain.includes(each) &&
          distance(each, last) < LINK_REACH * (each.radius + last.radius),
      );
      return next ? extend([...chain, next]) : chain;
    };
    const chain = best(
      candies.map((first) => extend([first])),
      ({ length }) => length,
    );
    return chain?.[2] ? [...chain.map(({ id }) => ({ type: 'link', id })), { type: 'release' }] : [];
  },
};

/** Drops the pair upright, either way up, on its own kind or else where the pile is low. */
const fallingCandy: DemoPlayer<{
  board: (number | null)[][];
  pair: { column: number; kind: number }[] | null;
}> = {
  gapTicks: 14,
  plan({ board, pair }) {
    if (!pair) return [];
    const places = board[0]!.flatMap((_, x) => [0, 1].map((lower) => ({ x, lower })));
    const { x, lower } = best(places, ({ x, lower }) => {
      const y = board.filter((kinds) => !kinds[x]).length - 1;
      const matches = (half: number, y: number): number =>
        neighbours({ x, y }).filter((cell) => board[cell.y]?.[cell.x] === pair[half]!.kind).length;
      return y + 4 * matches(lower, y) + 2 * matches(1 - lower, y - 1);
    })!;
    const across = x - pair[0]!.column;
    return [
      ...range(2 * lower).map(() => 'rotate'),
      ...range(Math.abs(across)).map(() => (across < 0 ? 'move-left' : 'move-right')),
      'hard-drop',
    ].map((type) => ({ type }));
  },
};

export const DEMO_PLAYERS: Record<string, DemoPlayer> = {
  'snake-game': snakeGame,
  'food-catch': foodCatch,
  'candy-pop': candyPop,
  'candy-blast': candyBlast,
  'falling-candy': fallingCandy,
};

/** Returns a function to call at each frame of one run. */
export function startDemoPlayer(
  { gapTicks, plan }: DemoPlayer,
  game: { snapshot(): { tick: number }; act(input: object): void },
): () => void {
  let dueTick = gapTicks;
  let inputs: object[] = [];
  return () => {
    const board = game.snapshot();
    if (board.tick < dueTick) return;
    dueTick = board.tick + gapTicks;
    if (!inputs.length) inputs = plan(board as never);
    if (inputs.length) game.act(inputs.shift()!);
  };
}
