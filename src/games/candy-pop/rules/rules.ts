import type { Detail, Limits, Rules } from '../../../core/game.js';
import { isWhole, range, secondsToTicks, TICKS_PER_SECOND, ticksToMs } from '../../../core/math.js';
import { stepPrizes, takePrize, type PrizeName } from '../../../core/prizes.js';
import { reconcile, ruleSettings, type Settings } from './settings.js';
import {
  BADGES,
  canPop,
  createState,
  groupOf,
  hasMove,
  refill,
  reshuffle,
  type Candy,
  type ViewEvent,
  type PopWorld,
  type State,
} from './state.js';

export type { Badge } from './state.js';

export interface Board {
  timeLeftMs: number;
  /** `board[row][column]` is a kind, from 1. Row 0 is on top. */
  board: number[][];
  boardPrizes: { prize: PrizeName; column: number; row: number }[];
}

export type Input = { type: 'pop'; column: number; row: number };

const MISS_WINDOW_TICKS = secondsToTicks(2);
const POP_GAP = 6;
const HURRY_TICKS = secondsToTicks(10);

/** Until the run ends, by the clock or by `max-seconds`. */
export const ticksLeft = ({ state, settings, tick }: PopWorld): number =>
  Math.max(0, Math.min(state.clockTicks, secondsToTicks(settings.maxSeconds) - tick));

const groupPoints = ({ scoring, scoreIncrement }: Settings, count: number): number =>
  count * scoreIncrement * (scoring === 'flat' || count < 4 ? 1 : count < 7 ? 2 : 3);

/** A pop is recorded as its candy's id, so one that has to wait follows the candy as it falls. */
function read({ column, row }: Detail, { state: { candies, columns, rows } }: PopWorld): number | null {
  return isWhole(column, 0, columns - 1) && isWhole(row, 0, rows - 1)
    ? candies[row * columns + column]!.id
    : null;
}

function miss(world: PopWorld, candy: Candy): void {
  const { state, settings, tick } = world;
  const lostTicks = tick - state.lastMissTick <= MISS_WINDOW_TICKS ? secondsToTicks(settings.missPenalty) : 0;
  state.clockTicks -= lostTicks;
  state.lastMissTick = tick;
  world.emit('MoveRejected');
  world.viewEvents.push({ name: 'miss', candy, lostTicks });
}

function clear(world: PopWorld, candies: Candy[]): void {
  const { state, settings, score, viewEvents } = world;
  const count = candies.length;
  refill(world, candies);
  state.clockTicks += secondsToTicks(settings.timeBonus);
  world.award(groupPoints(settings, count), ['CandiesCleared'], { count, kind: candies[0]!.kind });
  for (const { prize } of candies) if (prize) takePrize(world, prize);
  viewEvents.push({ name: 'pop', candies, points: world.score - score });
  if (hasMove(state, settings)) return;
  reshuffle(state, settings, world.random);
  world.emit('BoardShuffled');
  viewEvents.push({ name: 'shuffle' });
}

function pop(world: PopWorld, id: number): boolean {
  const candy = world.state.candies.find((each) => each.id === id);
  if (!candy) return false;
  const group = groupOf(world.state, candy);
  if (group.length < world.settings.minGroupSize) miss(world, candy);
  else clear(world, group);
  return true;
}

function placePrizes(world: PopWorld): void {
  const { state, settings } = world;
  stepPrizes(world, {
    place({ name }, random): boolean {
      const carrier = random
        .shuffle(state.candies.filter(({ prize }) => !prize))
        .find(canPop(state, settings));
      if (carrier) carrier.prize = name;
      return !!carrier;
    },
    remove({ name }): void {
      for (const candy of state.candies) if (candy.prize === name) candy.prize = null;
    },
  });
}

function awardBadges(world: PopWorld): void {
  const { state, settings } = world;
  for (const badge of BADGES.slice(BADGES.indexOf(state.badge!) + 1)) {
    if (world.score < settings[`${badge}Score`]) return;
    state.badge = badge;
    world.emit('BadgeEarned', { badge });
    world.viewEvents.push({ name: 'badge', badge });
  }
}

function runClock(world: PopWorld): void {
  const { state } = world;
  state.clockTicks--;
  const left = ticksLeft(world);
  const hurry = left < HURRY_TICKS;
  if (left === 0) world.reason = 'time';
  else if (hurry && !state.hurry) world.emit('TimeWarning');
  // Bonuses and penalties move the clock by jumps, so the ticking sound follows the tick count.
  if (hurry && left > 0 && (!state.hurry || world.tick % TICKS_PER_SECOND === 0))
    world.viewEvents.push({ name: 'tick', seconds: Math.ceil(left / TICKS_PER_SECOND) });
  state.hurry = hurry;
}

/** As if every pop cleared the whole board, and came as soon as it may. */
function limits(settings: Settings): Limits {
  const bonus = secondsToTicks(settings.timeBonus);
  // A bonus as long as the gap between pops can hold the clock up for good.
  const clockTicks =
    bonus < POP_GAP ? (secondsToTicks(settings.timeLimit) + bonus) / (1 - bonus / POP_GAP) : Infinity;
  const ticks = Math.min(clockTicks, secondsToTicks(settings.maxSeconds));
  const candies = settings.horizontalGridSize * settings.verticalGridSize;
  return {
    score: Math.ceil(ticks / POP_GAP) * groupPoints(settings, candies),
    seconds: Math.ceil(ticks / TICKS_PER_SECOND),
    scoreSetting: ['score-increment', settings.scoreIncrement],
  };
}

export const rules: Rules<typeof ruleSettings, State, ViewEvent, Board> & { tag: 'candy-pop' } = {
  tag: 'candy-pop',
  revision: 1,
  settings: ruleSettings,
  reconcile,
  limits,
  inputs: { pop: { read, apply: pop, gap: POP_GAP } },
  createState,
  start: placePrizes,
  step(world): void {
    awardBadges(world);
    placePrizes(world);
    runClock(world);
  },
  snapshot(world): Board {
    const { candies, columns, rows } = world.state;
    return {
      timeLeftMs: ticksToMs(ticksLeft(world)),
      board: range(rows).map((row) =>
        candies.slice(row * columns, (row + 1) * columns).map(({ kind }) => kind),
      ),
      boardPrizes: candies.flatMap(({ prize, column, row }) => (prize ? { prize, column, row } : [])),
    };
  },
  result: ({ state: { badge } }) => ({ badge }),
};
