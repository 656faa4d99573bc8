/** One turn: a pair falls and lands, candies settle and clear until none match, and the next pair or level comes. */
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import { losePrize, takePrize } from '../../../core/prizes.js';
import { LEVELS } from './levels.js';
import { findLines, without } from './lines.js';
import { descend, isFree, roomUnder } from './pair.js';
import { createPair, createLevel, type Candy, type FallingWorld, type Phase, type State } from './state.js';

export const LOCK_TICKS = 30;
export const HARD_DROP_GAP = 12;
/** Longer than the gap, so that a doubled hard drop finds no pair and cannot throw down the next one. */
const SETTLE_TICKS = HARD_DROP_GAP + 1;
const SETTLE_TICKS_A_ROW = 2;
const CLEAR_TICKS = 26;
const LEVEL_CLEAR_TICKS = 90;

function begin(state: State, phase: Phase, phaseLength = 0): void {
  Object.assign(state, { phase, phaseLength, phaseTicks: 0 });
}

function settle({ state, settings }: FallingWorld): void {
  let furthest = 0;
  for (const stack of state.stacks) {
    stack.forEach((candy, height) => {
      candy.fromRow = candy.row;
      candy.row = settings.verticalGridSize - 1 - height;
      furthest = Math.max(furthest, candy.row - candy.fromRow);
    });
  }
  begin(state, 'settling', SETTLE_TICKS + SETTLE_TICKS_A_ROW * furthest);
}

/** Drops the pair as far as it goes as one, and lets go of it. */
export function land(world: FallingWorld): boolean {
  const { state } = world;
  const { pair } = state;
  if (!pair) return false;
  const dropped = roomUnder(world, pair);
  for (const candy of [...pair].sort((one, other) => other.row - one.row)) {
    candy.row += dropped;
    state.stacks[candy.column]!.push(candy);
  }
  state.pair = null;
  state.combo = 0;
  settle(world);
  world.emit('PairLanded');
  world.viewEvents.push({ name: 'land', candies: pair, dropped });
  return true;
}

function enter(world: FallingWorld): void {
  const { state, settings, random } = world;
  if (!state.next.every((candy) => isFree(world, candy))) {
    world.reason = 'stack';
    return;
  }
  state.pair = state.next;
  state.next = createPair(state, settings, random);
  state.fallShare = state.restTicks = state.lifts = 0;
  begin(state, 'falling');
  world.viewEvents.push({ name: 'enter' });
}

function clear(world: FallingWorld, candies: Candy[]): void {
  const { state, settings, score } = world;
  const [count, combo] = [candies.length, ++state.combo];
  world.award(count * settings.scoreIncrement * combo, ['CandiesCleared'], { count, combo });
  for (const { prize } of candies) if (prize) takePrize(world, prize);
  for (const candy of candies) candy.prize = null;
  state.matched = candies;
  begin(state, 'clearing', CLEAR_TICKS);
  world.viewEvents.push({ name: 'clear', candies, combo, points: world.score - score });
}

function fall(world: FallingWorld): void {
  const { state } = world;
  if (roomUnder(world, state.pair!) > 0) {
    state.fallShare += LEVELS[state.level - 1]!.speed / TICKS_PER_SECOND;
    if (state.fallShare >= 1) descend(world);
  } else if (++state.restTicks >= LOCK_TICKS) land(world);
}

function afterSettling(world: FallingWorld): void {
  const { state, settings } = world;
  const matched = findLines(state.stacks, settings.matchSize);
  if (matched.length > 0) clear(world, matched);
  else if (world.score < state.goal) enter(world);
  else {
    begin(state, 'level-clear', LEVEL_CLEAR_TICKS);
    world.viewEvents.push({ name: 'level-clear' });
  }
}

function afterClearing(world: FallingWorld): void {
  const { state } = world;
  state.stacks = without(state.stacks, state.matched);
  state.matched = [];
  settle(world);
}

function afterLevelClear(world: FallingWorld): void {
  const { state, settings, random, score } = world;
  for (const stack of state.stacks)
    for (const { prize } of stack.splice(0)) if (prize) losePrize(world, prize);
  if (state.level === settings.lastLevel) return;
  const level = state.level + 1;
  Object.assign(state, createLevel(settings, random, { level, startScore: score, lastId: state.lastId }));
  world.emit('LevelUp', { level });
  world.viewEvents.push({ name: 'level', level });
  enter(world);
}

const AFTER = {
  falling: fall,
  settling: afterSettling,
  clearing: afterClearing,
  'level-clear': afterLevelClear,
};

export function stepPhase(world: FallingWorld): void {
  const { state, settings, tick } = world;
  if (++state.phaseTicks >= state.phaseLength) AFTER[state.phase](world);
  // The clock cannot take away a last goal that was reached in time.
  const isDone =
    (state.phase === 'level-clear' && state.phaseTicks === LEVEL_CLEAR_TICKS) ||
    tick >= secondsToTicks(settings.maxSeconds);
  if (isDone && state.level === settings.lastLevel && world.score >= state.goal) world.reason = 'won';
}
