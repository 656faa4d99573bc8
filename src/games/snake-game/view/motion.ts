/** Turns the rules' jumps from cell to cell into steady motion. */
import { lerp, TICK_MS, wrap } from '../../../core/math.js';
import { approach, progress } from '../../../stage/ease.js';
import { TURN } from '../../../stage/paint.js';
import type { Frame } from '../../../stage/view.js';
import { ahead, isInside, type Direction } from '../rules/grid.js';
import type { SnakeWorld } from '../rules/state.js';
import { spotAt, type Spot, type Track } from './track.js';

export interface Motion {
  crash(direction: Direction): void;
  /** Where the snake lies in this frame. */
  advance(frame: Frame): Track;
}

const CENTRE = 0.5;
/** Even a snake of one cell shows this much tail. */
const MIN_TAIL = 0.4;
const LAG_SECONDS = 0.045;
const RECOIL_SECONDS = 0.5;
/** Facing a wall the head slows to this pace, so that it bumps the wall and does not sink into it. */
const BRAKING = 0.3;

/** The same difference, the short way round. */
export const shortest = (difference: number, size: number): number =>
  wrap(difference + size / 2, size) - size / 2;

/** `recoil` eases the snake back to the centres of its cells once the run is over. */
export function createMotion(world: SnakeWorld, recoil: (share: number) => number): Motion {
  const { state } = world;
  const lag = { x: 0, y: 0, angle: 0 };
  let last: { spot: Spot; exit: Direction; moves: number } | undefined;
  let crashed: Direction | undefined;
  let sinceEnd = world.reason ? RECOIL_SECONDS : 0;

  function shareOfMove({ between }: Frame): number {
    const isRunning = world.tick > 0 && !world.reason;
    const share = progress((state.sinceMoveMs + (isRunning ? between * TICK_MS : 0)) / state.stepMs);
    if (world.reason === 'wall' || world.reason === 'self') return 1;
    return state.moves ? share : lerp(CENTRE, 1, share);
  }

  return {
    crash: (direction) => (crashed = direction),
    advance(frame): Track {
      const { snake, moves, columns, rows } = state;
      const head = snake[0]!;
      const exit = crashed ?? state.turns[0] ?? head.heading;
      if (world.reason) sinceEnd += frame.delta;
      const settled = (share: number): number => lerp(share, CENTRE, recoil(sinceEnd / RECOIL_SECONDS));
      const share = shareOfMove(frame);
      const facesWall = !isInside(state, ahead(state, head, exit));
      const headPlace =
        snake.length + settled(facesWall ? Math.min(share, lerp(CENTRE, share, BRAKING)) : share);
      const track = {
        grid: state,
        cells: [...snake, state.vacated].reverse(),
        exit,
        head: headPlace,
        tail: Math.min(headPlace - MIN_TAIL, 1 + settled(state.grew ? 1 : share)),
        lag,
      };

      for (const part of ['x', 'y', 'angle'] as const)
        lag[part] = approach(lag[part], 0, frame.delta, LAG_SECONDS);
      const wayTaken = moves === last?.moves ? exit : head.heading;
      if (last && moves - last.moves < 2 && wayTaken !== last.exit) {
        const now = spotAt(track, headPlace);
        lag.x += shortest(last.spot.x - now.x, columns);
        lag.y += shortest(last.spot.y - now.y, rows);
        lag.angle += shortest(last.spot.angle - now.angle, TURN);
      }
      last = { spot: spotAt(track, headPlace), exit, moves };
      return track;
    },
  };
}
