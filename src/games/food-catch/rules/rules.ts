import type { InputRule, Rules } from '../../../core/game.js';
import { clamp, isWhole, secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import type { Random } from '../../../core/random.js';
import { multiplierAt } from '../../../core/streak.js';
import { STREAK_STEP } from './boosters.js';
import { dropMix, dropPrizes, fall, stepBoosters } from './items.js';
import { limitLevels, paceAt, playerUnitsPerSecond } from './levels.js';
import { limits } from './limits.js';
import { dealItem, limitTrash } from './mix.js';
import { ruleSettings, type Settings } from './settings.js';
import {
  MAX_X,
  MIN_X,
  WIDTH,
  type Bag,
  type CatchWorld,
  type ViewEvent,
  type Direction,
  type ItemKind,
  type State,
} from './state.js';

export interface Board {
  lives: number;
  level: number;
  player: { x: number };
  /** Centres on a field of 270 × 480 units, y downward, the lowest first. */
  items: { id: number; kind: ItemKind; x: number; y: number }[];
  /** Only with `boosters`. `magnet` and `shower` are the ticks that each has left. */
  boosters?: { multiplier: number; shield: boolean; magnet: number; shower: number };
}

export type Input = { type: 'steer'; direction: Direction } | { type: 'move-to'; x: number };

/** Rounded first, since 100 × 0.29 falls just short of 29 in binary. */
export const coinsOf = ({ score, settings }: CatchWorld): number =>
  Math.floor(Number((score * settings.coinRate).toPrecision(15)));

function createState(settings: Settings, random: Random): State {
  const bag: Bag = { kinds: [], owed: { food: 0, trash: 0, bonus: 0 } };
  return {
    ...paceAt(settings, 1),
    lives: settings.lives,
    level: 1,
    player: { x: WIDTH / 2, previousX: WIDTH / 2, direction: 0, target: null },
    items: [],
    nextId: 1,
    coming: dealItem(bag, settings, random),
    // The first item falls in the first tick.
    wait: 1 / (settings.spawnInterval * TICKS_PER_SECOND),
    bag,
    streak: 0,
    shield: false,
    magnet: 0,
    shower: 0,
  };
}

const steer: InputRule<CatchWorld> = {
  read: ({ direction }) => (isWhole(direction, -1, 1) ? direction : null),
  apply({ state: { player } }, direction): boolean {
    if (!isWhole(direction, -1, 1) || (direction === player.direction && player.target === null))
      return false;
    player.direction = direction as Direction;
    player.target = null;
    return true;
  },
};

const moveTo: InputRule<CatchWorld> = {
  gap: 3,
  latestWins: true,
  read: ({ x }) => (Number.isFinite(x) ? clamp(Math.round(x as number), MIN_X, MAX_X) : null),
  apply({ state: { player } }, x): boolean {
    if (!isWhole(x, MIN_X, MAX_X) || x === player.target) return false;
    player.direction = 0;
    player.target = x;
    return true;
  },
};

function movePlayer({ state: { player }, settings }: CatchWorld): void {
  const stride = playerUnitsPerSecond(settings) / TICKS_PER_SECOND;
  const goal = player.target ?? clamp(player.x + player.direction * stride, MIN_X, MAX_X);
  player.previousX = player.x;
  player.x = clamp(goal, player.x - stride, player.x + stride);
}

function raiseLevel(world: CatchWorld): void {
  const { state, settings, tick } = world;
  if (state.level === settings.maxLevel || tick < secondsToTicks(state.level * settings.difficultyInterval))
    return;
  const level = ++state.level;
  Object.assign(state, paceAt(settings, level));
  world.emit('LevelUp', { level });
  world.viewEvents.push({ name: 'level', level });
}

function step(world: CatchWorld): void {
  movePlayer(world);
  fall(world);
  if (world.reason) return;
  dropMix(world);
  if (world.settings.boosters) stepBoosters(world);
  dropPrizes(world);
  raiseLevel(world);
}

export const rules: Rules<typeof ruleSettings, State, ViewEvent, Board> & { tag: 'food-catch' } = {
  tag: 'food-catch',
  revision: 1,
  settings: ruleSettings,
  reconcile: (settings) => [...limitTrash(settings), ...limitLevels(settings)],
  limits,
  inputs: { steer, 'move-to': moveTo },
  createState,
  start: dropPrizes,
  step,
  snapshot: ({ state: { lives, level, player, items, streak, shield, magnet, shower }, settings }) => ({
    lives,
    level,
    player: { x: player.x },
    items: items.map(({ id, kind, x, y }) => ({ id, kind, x, y })),
    ...(settings.boosters && {
      boosters: { multiplier: multiplierAt(streak, STREAK_STEP), shield, magnet, shower },
    }),
  }),
  result: (world) => ({ coins: coinsOf(world) }),
};
