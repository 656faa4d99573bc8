import type { Detail, Limits, Rules } from '../../../core/game.js';
import { isWhole, range, secondsToTicks, TICKS_PER_SECOND, ticksToMs } from '../../../core/math.js';
import { stepPrizes, takePrize, type PrizeName } from '../../../core/prizes.js';
import { chainOf, MAX_MULTIPLIER, powerLeftBy } from './boosters.js';
import { reconcile, ruleSettings, type Settings } from './settings.js';
import {
  BADGES,
  canPop,
  createState,
  groupOf,
  hasMove,
  kindOf,
  placeBooster,
  refill,
  reshuffle,
  type Booster,
  type Candy,
  type Clearing,
  type ViewEvent,
  type PopWorld,
  type State,
} from './state.js';

export type { Badge, Booster } from './state.js';

export interface Board {
  timeLeftMs: number;
  /** `board[row][column]` is a kind, from 1, or 0 for a booster. Row 0 is on top. */
  board: number[][];
  boardPrizes: { prize: PrizeName; column: number; row: number }[];
  /** Only with `boosters`. */
  boardBoosters?: BoardBooster[];
}

export interface BoardBooster {
  booster: Booster;
  column: number;
  row: number;
  /** `row` or `column` for a rocket, `area` for a bomb, and a kind for a burst. */
  clears: 'row' | 'column' | 'area' | number;
}

export type Input = { type: 'pop'; column: number; row: number };

const MISS_WINDOW_TICKS = secondsToTicks(2);
/** With boosters a miss is remembered for longer, and each further one costs more, or blind tapping would gain. */
const BOOSTED_MISS_WINDOW_TICKS = secondsToTicks(4);
const MAX_PENALTIES = 3;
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
  const isRepeat =
    tick - state.lastMissTick <= (settings.boosters ? BOOSTED_MISS_WINDOW_TICKS : MISS_WINDOW_TICKS);
  state.penalties = isRepeat ? Math.min(state.penalties + 1, settings.boosters ? MAX_PENALTIES : 1) : 0;
  const lostTicks = state.penalties * secondsToTicks(settings.missPenalty);
  state.clockTicks -= lostTicks;
  state.lastMissTick = tick;
  world.emit('MoveRejected');
  world.viewEvents.push({ name: 'miss', candy, lostTicks });
}

function clear(world: PopWorld, clearing: Clearing): void {
  const { state, settings, score, viewEvents } = world;
  const { candies, earned, multiplier } = clearing;
  const count = candies.length;
  refill(world, candies);
  state.clockTicks += secondsToTicks(settings.timeBonus);
  for (const { power } of candies) if (power) world.emit('BoosterUsed', { booster: power.booster });
  world.award(groupPoints(settings, count) * multiplier, ['CandiesCleared'], {
    count,
    kind: kindOf(candies[0]!),
  });
  if (earned) world.emit('BoosterEarned', { booster: earned.power!.booster });
  for (const { prize } of candies) if (prize) takePrize(world, prize);
  viewEvents.push({ name: 'pop', ...clearing, points: world.score - score });
  if (hasMove(state, settings)) return;
  reshuffle(state, settings, world.random);
  world.emit('BoardShuffled');
  viewEvents.push({ name: 'shuffle' });
}

function pop(world: PopWorld, id: number): boolean {
  const { state, settings } = world;
  const candy = state.candies.find((each) => each.id === id);
  if (!candy) return false;
  const group = groupOf(state, candy);
  if (candy.power) clear(world, chainOf(state, group));
  else if (group.length < settings.minGroupSize) miss(world, candy);
  else {
    const power = settings.boosters ? powerLeftBy(group) : undefined;
    clear(world, { candies: group, earned: power && placeBooster(state, candy, power), multiplier: 1 });
  }
  return true;
}

function placePrizes(world: PopWorld): void {
  const { state, settings } = world;
  stepPrizes(world, {
    place({ name }, random): boolean {
      const carrier = random
        .shuffle(state.candies.filter(({ prize, power }) => !prize && !power))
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
    score:
      Math.ceil(ticks / POP_GAP) * groupPoints(settings, candies) * (settings.boosters ? MAX_MULTIPLIER : 1),
    seconds: Math.ceil(ticks / TICKS_PER_SECOND),
    scoreSetting: ['score-increment', settings.scoreIncrement],
  };
}

function boardBoosterOf({ power, kind, column, row }: Candy): BoardBooster | [] {
  if (!power) return [];
  const { booster, isUpright } = power;
  const clears = ({ rocket: isUpright ? 'column' : 'row', bomb: 'area', burst: kind } as const)[booster];
  return { booster, column, row, clears };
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
      board: range(rows).map((row) => candies.slice(row * columns, (row + 1) * columns).map(kindOf)),
      boardPrizes: candies.flatMap(({ prize, column, row }) => (prize ? { prize, column, row } : [])),
      ...(world.settings.boosters && { boardBoosters: candies.flatMap(boardBoosterOf) }),
    };
  },
  result: ({ state: { badge } }) => ({ badge }),
};
