/** One turn: a pair falls and lands, candies settle and clear until none match, and the next pair or level comes. */
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import { losePrize, takePrize } from '../../../core/prizes.js';
import { earnedBy, EMPTY_CASE_CANDIES, withBlasts, type Booster } from './boosters.js';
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
const BOOSTER_CLEAR_TICKS = 44;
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
  state.next = createPair(settings, random, state.level);
  state.fallShare = state.restTicks = state.lifts = 0;
  begin(state, 'falling');
  world.viewEvents.push({ name: 'enter' });
}

function earn(world: FallingWorld, candy: Candy, booster: Booster): void {
  candy.booster = booster;
  world.emit('BoosterEarned', { booster });
  world.viewEvents.push({ name: 'booster', candy });
}

/** Clears `first`, and whatever the boosters among them reach. Long `lines` leave new boosters. */
function clear(world: FallingWorld, first: Candy[], lines: Candy[][]): void {
  const { state, settings, score } = world;
  const candies = withBlasts(state.stacks, first);
  const [count, combo] = [candies.length, ++state.combo];
  const earned = earnedBy(settings.boosters ? lines : [], settings.matchSize);
  // The combo multiplies only what was lined up. Otherwise blasts would reward a careless, high pile.
  const worth = count + new Set(first).size * (combo - 1);
  world.award(worth * settings.scoreIncrement, ['CandiesCleared'], { count, combo });
  for (const candy of candies) {
    const { prize, booster } = candy;
    if (prize) takePrize(world, prize);
    candy.prize = null;
    if (booster) {
      state.fired.push({ ...candy, booster });
      world.emit('BoosterUsed', { booster });
    }
  }
  for (const [candy, booster] of earned) earn(world, candy, booster);
  state.matched = candies.filter((candy) => !earned.has(candy));
  begin(state, 'clearing', state.fired.length ? BOOSTER_CLEAR_TICKS : CLEAR_TICKS);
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
  const lines = findLines(state.stacks, settings.matchSize);
  const unused = state.stacks.flat().filter(({ booster }) => booster);
  if (lines.length > 0) clear(world, lines.flat(), lines);
  else if (world.score < state.goal) enter(world);
  // The next level has a new board, so boosters go off now instead of being lost.
  else if (unused.length > 0) clear(world, unused, lines);
  else {
    begin(state, 'level-clear', LEVEL_CLEAR_TICKS);
    world.viewEvents.push({ name: 'level-clear' });
  }
}

function afterClearing(world: FallingWorld): void {
  const { state, settings } = world;
  state.stacks = without(state.stacks, state.matched);
  state.matched = [];
  state.fired = [];
  if (settings.boosters && !state.stacks.flat().length) {
    const points = EMPTY_CASE_CANDIES * settings.scoreIncrement;
    world.award(points, ['BoardCleared']);
    world.viewEvents.push({ name: 'emptied', points });
  }
  settle(world);
}

function afterLevelClear(world: FallingWorld): void {
  const { state, settings, random, score } = world;
  for (const stack of state.stacks)
    for (const { prize } of stack.splice(0)) if (prize) losePrize(world, prize);
  if (state.level === settings.lastLevel) return;
  const level = state.level + 1;
  Object.assign(state, createLevel(settings, random, level, score));
  world.emit('LevelUp', { level });
  world.viewEvents.push({ name: 'level', level });
  // A beginner seldom builds a long line, and would otherwise often never meet a booster.
  if (settings.boosters) earn(world, state.next[0], 'striped-row');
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
