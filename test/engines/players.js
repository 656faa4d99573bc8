/**
 * For each game, settings that make scoring quick, and one turn of play by key or mouse.
 * `click` takes shares of the board's width and height, and `wait` moves the game's clock.
 */
import { findChain } from '../../src/games/candy-blast/rules/chains.js';
import * as jar from '../../src/games/candy-blast/rules/physics.js';

export const PLAYERS = {
  'snake-game': {
    attributes: 'snake-base-speed="0" horizontal-grid-size="9" vertical-grid-size="9"',
    async turn({ snake: [head], items: [food], direction }, { press, wait }) {
      const runsAcross = ['left', 'right'].includes(direction);
      if (runsAcross && head.x === food.x) await press(food.y < head.y ? 'ArrowUp' : 'ArrowDown');
      if (!runsAcross && head.y === food.y) await press(food.x < head.x ? 'ArrowLeft' : 'ArrowRight');
      await wait(200);
    },
  },
  'candy-blast': {
    attributes: 'candy-kinds="2" spawn-speed="0"',
    async turn({ candies }, { click, wait }) {
      const chain = findChain(candies, 3);
      // The last candy again blasts the chain.
      for (const { x, y } of [...chain, chain.at(-1)]) await click(x / jar.WIDTH, y / jar.HEIGHT);
      await wait(400);
    },
  },
  'candy-pop': {
    attributes: '',
    async turn({ board }, { click, wait }) {
      const isInGroup = ({ kind, row, column }) =>
        [
          board[row][column - 1],
          board[row][column + 1],
          board[row - 1]?.[column],
          board[row + 1]?.[column],
        ].filter((neighbour) => neighbour === kind).length >= 2;
      const { row, column } = board
        .flatMap((kinds, row) => kinds.map((kind, column) => ({ kind, row, column })))
        .find(isInGroup);
      await click((column + 0.5) / board[row].length, (row + 0.5) / board.length);
      await wait(400);
    },
  },
  'falling-candy': {
    attributes: 'candy-kinds="2"',
    async turn({ pair }, { press, wait }) {
      if (pair) for (const key of ['ArrowUp', ' ']) await press(key);
      await wait(600);
    },
  },
  'food-catch': {
    attributes: 'trash-percent="0" fall-speed="10"',
    async turn({ player, items }, { press, wait }) {
      const gap = (items[0] ?? player).x - player.x;
      if (Math.abs(gap) > 20) await press(gap < 0 ? 'ArrowLeft' : 'ArrowRight', 100);
      await wait(200);
    },
  },
};
