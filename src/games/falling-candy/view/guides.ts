/** What helps to aim: the ghost of the pair, the trail of a hard drop, and the line that the pile must stay under. */
import type { Point } from '../../../core/math.js';
import type { Stage } from '../../../stage/candy/stage.js';
import { approach } from '../../../stage/ease.js';
import {
  verticalGradient,
  fill,
  oval,
  posed,
  roundedRect,
  stroke,
  type Context,
} from '../../../stage/paint.js';
import { DANGER, GHOST, STREAK } from '../art/palette.js';
import { CELL } from '../art/pieces.js';
import { landingOf } from '../rules/pair.js';
import { entryColumn } from '../rules/settings.js';
import type { FallingWorld } from '../rules/state.js';
import { centreOf } from './pieces.js';
import type { FallingHost } from './settings.js';

export interface Guides {
  /** Leaves a trail above each place. */
  streak(places: Point[]): void;
  draw(context: Context, delta: number, isInDanger: boolean): void;
}

/** Round the two cells where a pair enters. The run ends when the pile reaches them. */
const DANGER_LINE = 'M-50 4V200H50V4';

export function createGuides(world: FallingWorld, host: FallingHost, stage: Stage): Guides {
  const { palette } = host;
  const { isPlain } = palette;
  const entryX = (entryColumn(world.settings) + 0.5) * CELL;
  /** Otherwise the witch's face is the warning. */
  const hasDangerLine = palette.danger || !host.look.mascot;
  let streaks: Point[] = [];
  let streakOpacity = 0;

  return {
    streak(places): void {
      streaks = places;
      streakOpacity = 1;
    },
    draw(context, delta, isInDanger): void {
      streakOpacity = approach(streakOpacity, 0, delta, 0.12);
      if (streakOpacity > 0.02)
        for (const at of streaks)
          posed(context, { ...at, opacity: streakOpacity }, () => {
            const length = Math.min(at.y, 6 * CELL);
            const streak = roundedRect({ x: -36, y: -length, width: 72, height: length }, 20);
            fill(context, streak, verticalGradient(context, -length, 0, STREAK));
          });
      if (isInDanger ? hasDangerLine : isPlain)
        posed(context, { x: entryX }, () =>
          stroke(context, DANGER_LINE, palette.danger ?? DANGER, isInDanger ? 10 : 2),
        );
      if (world.reason) return;
      for (const ghost of landingOf(world)) {
        const at = centreOf(ghost);
        stage.drawFlat(
          context,
          { ...at, kind: ghost.kind, scale: isPlain ? 0.42 : 0.58 },
          isPlain ? 1 : 0.55,
        );
        context.setLineDash(isPlain ? [0, 12] : [9, 13]);
        stroke(context, oval(at.x, at.y, 42), palette.player ?? GHOST, 4);
        context.setLineDash([]);
      }
    },
  };
}
