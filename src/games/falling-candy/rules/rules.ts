import type { InputRule, Rules } from '../../../core/game.js';
import { range } from '../../../core/math.js';
import { stepPrizes, type PrizeName } from '../../../core/prizes.js';
import type { Booster } from './boosters.js';
import { limits } from './limits.js';
import { descend, rotate, shift } from './pair.js';
import { HARD_DROP_GAP, land, stepPhase } from './phases.js';
import { reconcile, ruleSettings } from './settings.js';
import {
  candiesInPlay,
  createState,
  type Cell,
  type ViewEvent,
  type FallingWorld,
  type State,
} from './state.js';

export interface Board {
  level: number;
  /** The total score that ends the level. */
  goal: number;
  /** `board[row][column]` is a kind from 1, or null. Row 0 is on top, and the pair is not in it. */
  board: (number | null)[][];
  /** The pivot, then the candy that turns round it. Null while candies settle and clear. */
  pair: (Cell & { kind: number })[] | null;
  /** The next pair's two kinds, in the same order. */
  next: number[];
  boardPrizes: (Cell & { prize: PrizeName })[];
  /** Only with `boosters`. One in the pair is listed too. */
  boardBoosters?: (Cell & { booster: Booster })[];
}

export interface Input {
  type: 'move-left' | 'move-right' | 'rotate' | 'soft-drop' | 'hard-drop';
}

const steering = (
  name: 'move' | 'rotate',
  move: (world: FallingWorld) => boolean,
): InputRule<FallingWorld> => ({
  apply(world): boolean {
    const moved = move(world);
    if (moved) world.viewEvents.push({ name });
    return moved;
  },
});

function placePrizes(world: FallingWorld): void {
  const { stacks, pair } = world.state;
  stepPrizes(world, {
    place({ name }, random): boolean {
      // With no pair in play, the carrier might be about to go.
      const tops = pair ? stacks.flatMap((stack) => stack.slice(-1)).filter(({ prize }) => !prize) : [];
      if (tops.length > 0) random.pick(tops)!.prize = name;
      return tops.length > 0;
    },
    remove({ name }): void {
      for (const candy of stacks.flat()) if (candy.prize === name) candy.prize = null;
    },
  });
}

export const rules: Rules<typeof ruleSettings, State, ViewEvent, Board> & { tag: 'falling-candy' } = {
  tag: 'falling-candy',
  revision: 1,
  settings: ruleSettings,
  reconcile,
  limits,
  inputs: {
    'move-left': steering('move', (world) => shift(world, -1, 0)),
    'move-right': steering('move', (world) => shift(world, 1, 0)),
    rotate: steering('rotate', rotate),
    'soft-drop': { apply: descend },
    'hard-drop': { apply: land, gap: HARD_DROP_GAP },
  },
  createState,
  start: placePrizes,
  step(world): void {
    stepPhase(world);
    placePrizes(world);
  },
  snapshot: ({
    state,
    state: { level, goal, stacks, pair, next },
    settings: { verticalGridSize, boosters },
  }) => ({
    level,
    goal,
    board: range(verticalGridSize).map((row) =>
      stacks.map((stack) => stack[verticalGridSize - 1 - row]?.kind ?? null),
    ),
    pair: pair && pair.map(({ column, row, kind }) => ({ column, row, kind })),
    next: next.map(({ kind }) => kind),
    boardPrizes: stacks.flat().flatMap(({ prize, column, row }) => (prize ? { prize, column, row } : [])),
    ...(boosters && {
      boardBoosters: candiesInPlay(state).flatMap(({ booster, column, row }) =>
        booster ? { booster, column, row } : [],
      ),
    }),
  }),
};
