/** A decorative pile. The first levels open on an empty case, which would leave the start screen bare. */
import { range } from '../../../core/math.js';
import type { Piece } from '../../../stage/candy/candy.js';
import { easeIn } from '../../../stage/ease.js';
import { entryColumn } from '../rules/settings.js';
import type { FallingWorld } from '../rules/state.js';
import { centreOf } from './pieces.js';

/** It disappears before the get-ready time ends. */
const SWEEP_SECONDS = 0.45;

/** Returns what is left of the pile in each frame. It shrinks away as soon as time passes. */
export function createPreviewPile({ state, settings, tick }: FallingWorld): (delta: number) => Piece[] {
  const { horizontalGridSize: columns, verticalGridSize: rows, candyKinds } = settings;
  let swept = tick || state.stacks.flat().length ? 1 : 0;
  return (delta) => {
    if ((swept += delta / SWEEP_SECONDS) >= 1) return [];
    return range(columns).flatMap((column) => {
      // A valley under the entry, of kinds that never line up.
      const height = rows * (0.45 + Math.abs(column - entryColumn(settings)) / columns / 2);
      return range(height).map((level) => ({
        ...centreOf({ column, row: rows - 1 - level }),
        kind: ((column + ((level + column) >> 1)) % candyKinds) + 1,
        scale: 1 - easeIn(swept),
      }));
    });
  };
}
