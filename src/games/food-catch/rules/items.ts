/** Items are dropped, fall, and are caught or lost. */
import { range, TICKS_PER_SECOND } from '../../../core/math.js';
import { isPrizeName, losePrize, stepPrizes, takePrize } from '../../../core/prizes.js';
import type { Random } from '../../../core/random.js';
import { extendStreak, praiseAt } from '../../../core/streak.js';
import {
  boosterDue,
  isBooster,
  pull,
  SHOWER_GAP_TICKS,
  showerX,
  STREAK_STEP,
  takeBooster,
} from './boosters.js';
import { dealItem } from './mix.js';
import {
  GONE_Y,
  MAX_X,
  MIN_X,
  PLAYER_Y,
  REACH_X,
  REACH_Y,
  START_Y,
  type CatchWorld,
  type Item,
  type ItemKind,
  type State,
} from './state.js';

const PLACES = range(MAX_X - MIN_X + 1).map((offset) => MIN_X + offset);

/** Sixty sixtieths do not add up to exactly 1 in binary. */
const ROUNDING = 1e-9;

/** A hash, so that pictures come in no visible order and use none of the rules' random numbers. */
function variantOf(id: number): number {
  const spread = Math.imul(id, 0x9e3779b1);
  return Math.imul(spread ^ (spread >>> 15), 0x85ebca6b) >>> 16;
}

function drop(state: State, kind: ItemKind, x: number): void {
  const id = state.nextId++;
  state.items.push({ id, kind, x, y: START_Y, previousY: START_Y, variant: variantOf(id) });
}

export function dropMix({ state, settings, random }: CatchWorld): void {
  if (state.shower) return;
  state.wait -= 1 / (state.gap * TICKS_PER_SECOND);
  if (state.wait > ROUNDING) return;
  state.wait++;
  drop(state, state.coming.kind, state.coming.x);
  state.coming = dealItem(state.bag, settings, random);
}

/** A prize or booster keeps clear of its neighbours where there is room, so that taking it need not cost a life. */
function dropClear(state: State, kind: ItemKind, random: Random): void {
  const neighbours = [state.coming, ...state.items.filter(({ y }) => y <= START_Y + 2 * REACH_Y)];
  const clear = PLACES.filter((place) => neighbours.every(({ x }) => Math.abs(x - place) > REACH_X));
  drop(state, kind, random.pick(clear.length ? clear : PLACES)!);
}

export function stepBoosters({ state, tick, random }: CatchWorld): void {
  const due = boosterDue(tick);
  if (due) dropClear(state, due, random);
  if (state.magnet) state.magnet--;
  if (state.shower && state.shower-- % SHOWER_GAP_TICKS === 0) drop(state, 'food', showerX(state));
}

export function dropPrizes(world: CatchWorld): void {
  stepPrizes(world, {
    place({ name }, random): boolean {
      dropClear(world.state, name, random);
      return true;
    },
    // These prizes have no duration to run out.
    remove: () => undefined,
  });
}

function take(world: CatchWorld, item: Item): void {
  const { state, settings, score } = world;
  const { kind } = item;
  let praise = 0;
  if (isPrizeName(kind)) takePrize(world, kind);
  else if (isBooster(kind)) takeBooster(world, kind);
  else if (kind !== 'trash') {
    const multiplier = extendStreak(world, STREAK_STEP);
    if (kind === 'food') world.award(settings.scoreIncrement * multiplier, ['FoodCollected']);
    else world.award(settings.bonusScoreIncrement * multiplier, ['BonusCollected']);
    praise = praiseAt(state.streak, STREAK_STEP);
  } else if (state.shield) {
    state.shield = false;
    world.emit('BoosterUsed', { booster: 'shield' });
    world.viewEvents.push({ name: 'save', item });
    return;
  } else {
    state.streak = 0;
    world.emit('TrashCollected', { lives: --state.lives });
  }
  if (state.lives === 0) world.reason = 'lives';
  world.viewEvents.push({ name: 'catch', item, points: world.score - score, praise });
}

/** The whole of this tick's fall counts, so that no speed can jump the catcher. */
const crosses = ({ x, y, previousY }: Item, playerX: number): boolean =>
  y >= PLAYER_Y - REACH_Y && previousY <= PLAYER_Y + REACH_Y && Math.abs(x - playerX) <= REACH_X;

export function fall(world: CatchWorld): void {
  const { state } = world;
  state.items = state.items.filter((item) => {
    item.previousY = item.y;
    item.y += state.speed / TICKS_PER_SECOND;
    if (state.magnet) pull(state, item);
    if (!world.reason && crosses(item, state.player.x)) take(world, item);
    else if (item.y < GONE_Y) return true;
    else if (isPrizeName(item.kind)) losePrize(world, item.kind);
    // A missed food keeps the multiplier, but the next rise needs a whole new row.
    else if (item.kind === 'food') state.streak -= state.streak % STREAK_STEP;
    return false;
  });
}
