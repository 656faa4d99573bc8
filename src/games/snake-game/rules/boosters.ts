/** The streak of quick foods, and the shield. */
import { ahead, DIRECTIONS, isInside, OPPOSITE, type Segment } from './grid.js';
import { itemAt, itemOf, movesUntilClear, type SnakeWorld, type State } from './state.js';

/** Quick foods for each rise of the multiplier. */
export const STREAK_STEP = 3;

/** What a golden food is worth, in foods. */
export const GOLDEN_FACTOR = 3;

/** How late a turn may be, where going straight on would be a crash. */
export const GRACE_MS = 120;

/** For seeing the food and turning toward it. */
const SPARE_MOVES = 4;

/** The allowance follows the distance to the food, so that a far one is not bad luck. */
export function allowMoves(state: State): void {
  const food = !state.movesAllowed && itemOf(state, 'food');
  const head = state.snake[0]!;
  if (food)
    state.movesLeft = state.movesAllowed =
      Math.abs(food.x - head.x) + Math.abs(food.y - head.y) + SPARE_MOVES;
}

export function dangerAt(state: State, cell: Segment): 'wall' | 'self' | 'trap' | undefined {
  if (!isInside(state, cell)) return 'wall';
  if (movesUntilClear(state, cell) > 1) return 'self';
  return itemAt(state, cell)?.kind === 'trap' ? 'trap' : undefined;
}

/**
 * Returns the cell to enter instead of crashing at `cell`. A wall turns the snake aside, and a body that is in
 * the way is cut off there, so even a snake that is boxed in is saved.
 */
export function useShield(world: SnakeWorld, cell: Segment): Segment {
  const { state } = world;
  const { snake } = state;
  const head = snake[0]!;
  if (!isInside(state, cell)) {
    const ways = DIRECTIONS.map((way) => ahead(state, head, way)).filter(
      (way) => way.heading !== OPPOSITE[head.heading] && isInside(state, way),
    );
    cell = ways.find((way) => !dangerAt(state, way)) ?? ways[0]!;
    state.turns = [];
  }
  state.shield = false;
  world.emit('BoosterUsed', { booster: 'shield' });
  world.viewEvents.push({
    name: 'save',
    lost: snake.splice(snake.length + 1 - movesUntilClear(state, cell)),
  });
  return cell;
}
