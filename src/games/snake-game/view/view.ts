/** Draws one run of Snake. One field unit is one cell. */
import { clamp } from '../../../core/math.js';
import { posed } from '../../../stage/paint.js';
import type { Field, View, ViewHost } from '../../../stage/view.js';
import { paintScenery } from '../art/scenery.js';
import { lawnShape, paintBoard, rimWidth } from '../art/board.js';
import { paintGrid } from '../art/plain.js';
import type { ViewEvent, SnakeWorld } from '../rules/state.js';
import { createFeedback } from './feedback.js';
import { createItemsView } from './pieces.js';
import { createSnakeView } from './snake.js';
import { createStreakView } from './streak.js';

/** In CSS pixels: the cell of a phone's default board, and the least at which a piece can be found. */
const SMALL_CELL = 18;
const SMALLEST_ITEM = 12;
const SMALLEST_HEAD = 9;

export function field({ state: { columns, rows, wraps } }: SnakeWorld): Field {
  const margin = rimWidth(columns, rows, !wraps) * 1.3;
  return { width: columns, height: rows, margin };
}

export function createView(world: SnakeWorld, host: ViewHost<unknown>): View<ViewEvent> {
  const { state } = world;
  const { columns, rows } = state;
  const { surface, palette } = host;
  const cell = surface.scale / surface.pixelRatio;
  // Pieces are larger than small cells, so that they stay visible, and fit inside large ones.
  const pieceSize = clamp(1 + (0.5 * SMALL_CELL) / cell, 1, 1.38);
  const effectSize = clamp(cell, SMALL_CELL * 1.2, SMALL_CELL * 2.5) / cell;
  // The plain look's own pieces just fill their cell.
  const ownSize = palette.isPlain ? Math.min(pieceSize, 1.22) : pieceSize;
  const itemSize = (size: number): number => Math.max(size * 0.92, SMALLEST_ITEM / cell);
  const items = createItemsView(state, host, { own: itemSize(ownSize), picture: itemSize(pieceSize) });
  const snake = createSnakeView(world, host, Math.max(ownSize, SMALLEST_HEAD / cell));
  const lawn = { columns, rows, walled: !state.wraps, translucent: host.hasBrandBackdrop, palette };
  const feedback = createFeedback(world, host, { items, snake }, effectSize);
  const drawStreak = createStreakView(state, host, effectSize);

  return {
    paintBackdrop: (context) => paintScenery(context, surface.bounds),
    paintBoard: (context) =>
      palette.isPlain ? paintGrid(context, host, palette, lawn) : paintBoard(context, lawn),
    boardShape: palette.isPlain ? undefined : lawnShape(lawn),
    onEvent: feedback.onEvent,
    draw(context, frame): void {
      feedback.under.draw(context, frame.delta);
      posed(context, {}, () => {
        feedback.over.applyShake(context);
        if (world.settings.boosters) drawStreak(context);
        items.draw(context, frame);
        snake.draw(context, frame);
      });
      feedback.over.draw(context, frame.delta);
    },
  };
}
