/** A tap pops the candy that is seen under it, and the keyboard the one in the cursor's cell. */
import { clamp } from '../../../core/math.js';
import { CURSOR_STEPS } from '../../../stage/candy/cursor.js';
import type { Controls, ControlsHost } from '../../../stage/view.js';
import type { PopWorld } from '../rules/state.js';
import type { PopView } from './view.js';

export function createControls(host: ControlsHost<PopWorld, PopView, unknown>): Controls {
  const { columns, rows } = host.world.state;
  const cursor = { column: Math.floor(columns / 2), row: Math.floor(rows / 2) };
  let showsCursor = false;

  /** The view may be a new one at any moment. */
  function updateCursor(): void {
    host.view.cursor = showsCursor ? cursor : undefined;
  }

  return {
    press(command, repeat): void {
      const way = CURSOR_STEPS[command];
      if (way) {
        cursor.column = clamp(cursor.column + way[0], 0, columns - 1);
        cursor.row = clamp(cursor.row + way[1], 0, rows - 1);
      } else if (!repeat) host.act({ type: 'pop', ...cursor });
      showsCursor = true;
      updateCursor();
    },
    touch(touch): void {
      if (touch.phase !== 'down') return;
      const candy = host.view.candyAt(touch);
      if (candy) host.act({ type: 'pop', column: candy.column, row: candy.row });
      showsCursor = false;
    },
    tick: updateCursor,
  };
}
