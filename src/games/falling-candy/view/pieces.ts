/** Animates the candies: they appear at the wand, move in, rotate, drop, light up and shrink away. */
import { lerp, wrap, type Point } from '../../../core/math.js';
import type { Piece } from '../../../stage/candy/candy.js';
import { approach, easeIn, easeOut, overshoot, progress, pulse } from '../../../stage/ease.js';
import { TURN } from '../../../stage/paint.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { CELL } from '../art/pieces.js';
import { roomUnder } from '../rules/pair.js';
import type { Candy, Cell, FallingWorld } from '../rules/state.js';

export interface CandyPiece extends Required<Omit<Piece, 'decal'>> {
  /** Seconds since it appeared, and since it last hit something. */
  age: number;
  sinceBump: number;
  /** Its size apart from appearing and vanishing. */
  size: number;
  isFalling?: boolean;
  hasPopped?: boolean;
}

export interface CandyPieces {
  of(candy: Candy): CandyPiece;
  /** Moves them all on by a frame. */
  pose(frame: Frame): CandyPiece[];
}

export const centreOf = ({ column, row }: Cell): Point => ({
  x: (column + 0.5) * CELL,
  y: (row + 0.5) * CELL,
});

const PREVIEW_SIZE = 0.74;
const APPEAR_SECONDS = 0.35;
const LONG_AGO = 9;
const AT_REST = { scale: 1, size: 1, squash: 0, turn: 0, glow: 0, sinceBump: LONG_AGO };
/** A candy's vanishing runs from 0 to 1. It lights up until this point, and then shrinks. */
export const POP = 0.5;

/** At the end of a level the candies vanish from the floor upward: this fast, and with this delay at the top. */
const SWEEP_SPEED = 3;
const SWEEP_DELAY = 1.8;

/** How far down the case, from 0 to 1, candies begin to shrink when `share` of a level's end has passed. */
export const sweptTo = (share: number): number => 1 - (SWEEP_SPEED * share - POP) / SWEEP_DELAY;

/** `previewCentre` is the middle of the next pair. `onPop` is told when a candy begins to shrink. */
export function createPieces(
  world: FallingWorld,
  host: ViewHost<unknown>,
  previewCentre: Point,
  onPop: (piece: CandyPiece) => void,
): CandyPieces {
  const { state, settings } = world;
  const { isPlain } = host.palette;
  const appear = isPlain ? easeOut : overshoot;
  const pieces = new WeakMap<Candy, CandyPiece>();
  let isFirstFrame = true;
  /** The way from the pair's pivot to its other half. */
  let swing = -TURN / 4;

  function of(candy: Candy): CandyPiece {
    if (!pieces.has(candy))
      pieces.set(candy, {
        ...centreOf(candy),
        kind: candy.kind,
        age: isFirstFrame ? LONG_AGO : 0,
        ...AT_REST,
      });
    return pieces.get(candy)!;
  }

  function pose({ time, delta, between }: Frame): CandyPiece[] {
    const { pair, next, phase, phaseLength, stacks } = state;
    const ticks = state.phaseTicks + between;
    const motion = host.reducedMotion || isPlain ? 0 : 1;
    const ease = (value: number, target: number, seconds: number): number =>
      approach(value, target, isFirstFrame ? Infinity : delta, seconds);

    function advance(candy: Candy, { x, y }: Point, seconds: number, vanishing = 0): CandyPiece {
      const piece = of(candy);
      piece.age += delta;
      piece.sinceBump += delta;
      if (vanishing > POP && !piece.hasPopped && !isFirstFrame) onPop(piece);
      piece.hasPopped = vanishing > POP;
      piece.size = ease(piece.size, next.includes(candy) ? PREVIEW_SIZE : 1, 0.06);
      const left = 1 + 0.2 * motion * pulse(vanishing) - easeIn((vanishing - POP) / (1 - POP));
      const toX = ease(piece.x, x, seconds);
      // It leans into a move, and rights itself.
      piece.turn = ease(piece.turn + (motion * (toX - piece.x)) / 200, 0, 0.08);
      piece.x = toX;
      piece.y = ease(piece.y, y, seconds);
      piece.scale = piece.size * left * appear(piece.age / APPEAR_SECONDS);
      piece.squash = 0.2 * motion * Math.exp(-9 * piece.sinceBump) * Math.cos(22 * piece.sinceBump);
      piece.glow = Math.max(progress(vanishing * 3), 1 - progress(piece.age / APPEAR_SECONDS));
      return piece;
    }

    function rest(candy: Candy): CandyPiece {
      const { column, row, fromRow } = candy;
      const piece = of(candy);
      const isFalling = phase === 'settling' && row > fromRow;
      const fallen = isFalling ? easeIn(ticks / (6 + 2 * (row - fromRow))) : 1;
      if (piece.isFalling && fallen === 1) piece.sinceBump = 0;
      piece.isFalling = fallen < 1;
      const share = ticks / phaseLength;
      const sweep = SWEEP_SPEED * share - SWEEP_DELAY * (1 - row / settings.verticalGridSize);
      const vanishing = phase === 'level-clear' ? sweep : state.matched.includes(candy) ? share : 0;
      return advance(
        candy,
        centreOf({ column, row: lerp(fromRow, row, fallen) }),
        0.012,
        progress(vanishing),
      );
    }

    function steer([pivot, other]: Candy[]): CandyPiece[] {
      const sunk = roomUnder(world, pair!) > 0 ? state.fallShare : 0;
      const way = Math.atan2(other!.row - pivot!.row, other!.column - pivot!.column);
      // What is left to turn is always clockwise.
      swing = ease(way - wrap(way - swing + 0.01, TURN) + 0.01, way, 0.035);
      const { x, y } = centreOf({ column: pivot!.column, row: pivot!.row + sunk });
      const seconds = ticks < 12 ? 0.06 : 0.03;
      return [
        advance(pivot!, { x, y }, seconds),
        advance(other!, { x: x + CELL * Math.cos(swing), y: y + CELL * Math.sin(swing) }, seconds),
      ];
    }

    if (!pair) swing = -TURN / 4;
    const hover = previewCentre.y + 4 * motion * Math.sin(time * 2);
    const posed = [
      ...stacks.flat().map(rest),
      ...next.map((candy, half) =>
        advance(candy, { x: previewCentre.x, y: hover + (0.5 - half) * PREVIEW_SIZE * CELL }, 1e-4),
      ),
      ...(pair ? steer(pair) : []),
    ];
    isFirstFrame = false;
    return posed.filter(({ scale }) => scale > 0.01);
  }

  return { of, pose };
}
