import type { Point } from '../../../core/math.js';
import { dangerAt } from '../rules/boosters.js';
import { ahead, DIRECTIONS, OFFSETS } from '../rules/grid.js';
import { itemOf, type SnakeWorld } from '../rules/state.js';

/** A swipe for a safe turn toward the food. A swipe works anywhere, so it is shown below where the snake starts. */
export function hint({ state }: SnakeWorld): Point[] {
  const head = state.snake[0]!;
  const food = itemOf(state, 'food') ?? head;
  const turn = DIRECTIONS.find((direction) => {
    const { x, y } = OFFSETS[direction];
    const isAcross = !x !== !OFFSETS[head.heading].x;
    const isToward = x * (food.x - head.x) + y * (food.y - head.y) > 0;
    return isAcross && isToward && !dangerAt(state, ahead(state, head, direction));
  });
  if (!turn) return [];
  return [-0.12, 0.12].map((along) => ({
    x: (0.5 + OFFSETS[turn].x * along) * state.columns,
    y: (0.75 + OFFSETS[turn].y * along) * state.rows,
  }));
}
