/** The magnet, the shield and the shower: when they fall, and what they do. */
import { clamp, secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import { earnAndUse } from '../../../core/streak.js';
import { BOOSTER_KINDS, MAX_X, MIN_X, PLAYER_Y } from './state.js';
import type { BoosterKind, CatchWorld, Item, ItemKind, State } from './state.js';

/** Catches in a row for each rise of the multiplier. */
export const STREAK_STEP = 8;

export const BOOSTER_TICKS = { magnet: secondsToTicks(6), shower: secondsToTicks(3) };
export const SHOWER_GAP_TICKS = 12;

const FIRST_DROP_TICK = secondsToTicks(3);
const DROP_GAP_TICKS = secondsToTicks(13);
const SWEEP_TICKS = secondsToTicks(1);

/** Units above the catcher. An item moves sideways as fast as it falls, so it arrives from anywhere. */
const MAGNET_RANGE = 220;

export const isBooster = (kind: ItemKind): kind is BoosterKind => BOOSTER_KINDS.includes(kind as BoosterKind);

/** They fall in turn and on time, so that luck gives no player more of them. */
export const boosterDue = (tick: number): BoosterKind | undefined =>
  tick % DROP_GAP_TICKS === FIRST_DROP_TICK
    ? BOOSTER_KINDS[Math.floor(tick / DROP_GAP_TICKS) % BOOSTER_KINDS.length]
    : undefined;

/** A shower sweeps across the field and back, slowly enough to follow. */
export const showerX = ({ shower }: State): number =>
  MIN_X + Math.round((MAX_X - MIN_X) * Math.abs(((shower / SWEEP_TICKS) % 2) - 1));

export function takeBooster(world: CatchWorld, booster: BoosterKind): void {
  const { state } = world;
  if (booster === 'shield') {
    state.shield = true;
    return world.emit('BoosterEarned', { booster });
  }
  state[booster] = BOOSTER_TICKS[booster];
  earnAndUse(world, booster);
  if (booster === 'shower') for (const item of state.items) if (item.kind === 'trash') item.kind = 'food';
}

/** One tick of the magnet's pull. */
export function pull(state: State, item: Item): void {
  if (item.kind === 'trash' || item.y < PLAYER_Y - MAGNET_RANGE || item.previousY > PLAYER_Y) return;
  const stride = state.speed / TICKS_PER_SECOND;
  item.x = clamp(state.player.x, item.x - stride, item.x + stride);
}
