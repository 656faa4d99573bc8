/** Blasts, and with `boosters` the bombs that long chains leave and the gauge that starts a fever. */
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import { takePrize } from '../../../core/prizes.js';
import { isWithin } from './physics.js';
import type { Settings } from './settings.js';
import { BOMB, meanRadius, type BlastWorld, type Candy, type State } from './state.js';

const BOMB_CHAIN = 6;
export const FUSE_TICKS = 24;
/** A bomb that another sets off follows this soon. */
const SHORT_FUSE_TICKS = 10;
export const FEVER_FACTOR = 2;
const FEVER_TICKS = secondsToTicks(8);
/** The candies that fill the gauge, and those that drain from it each second. */
const GAUGE_CANDIES = 24;
const DRAIN_RATE = 0.6;

export const earnsBomb = ({ boosters }: Settings, count: number): boolean => boosters && count >= BOMB_CHAIN;

/** From a bomb's centre to a candy's: those that touch it, and the nearest behind them. */
export const bombReach = (settings: Settings): number => 3.7 * meanRadius(settings);

export const pointsFactor = ({ feverTicks }: State): number => (feverTicks ? FEVER_FACTOR : 1);

function fillGauge(world: BlastWorld, count: number): void {
  const { state } = world;
  state.gauge = Math.min(1, state.gauge + count / GAUGE_CANDIES);
  if (state.gauge < 1) return;
  state.feverTicks = FEVER_TICKS;
  world.emit('BoosterEarned', { booster: 'fever' });
  world.emit('BoosterUsed', { booster: 'fever' });
  world.viewEvents.push({ name: 'fever' });
}

/** Removes and scores the candies of a chain, or those round `bomb`. */
export function blast(world: BlastWorld, candies: Candy[], points: number, bomb?: Candy): void {
  const { state, settings, score } = world;
  const count = candies.length;
  state.candies = state.candies.filter((candy) => candy !== bomb && !candies.includes(candy));
  world.award(points * pointsFactor(state), count ? ['CandiesCleared'] : [], {
    count,
    kind: (bomb ?? candies[0]!).kind,
  });
  for (const { prize } of candies) if (prize) takePrize(world, prize);
  world.viewEvents.push({ name: 'blast', candies, points: world.score - score, bomb });
  if (settings.boosters && !state.feverTicks) fillGauge(world, count);
}

/** The bomb takes the place and the id of the chain's last candy. */
export function leaveBomb(world: BlastWorld, chain: Candy[]): void {
  if (!earnsBomb(world.settings, chain.length)) return;
  const bomb = { ...chain.at(-1)!, kind: BOMB, prize: null };
  world.state.candies.push(bomb);
  world.emit('BoosterEarned', { booster: 'bomb' });
  world.viewEvents.push({ name: 'bomb', bomb });
}

/** Returns false if it is lit already. */
export function light(world: BlastWorld, bomb: Candy, ticks = FUSE_TICKS): boolean {
  if (bomb.fuseTicks) return false;
  bomb.fuseTicks = ticks;
  world.viewEvents.push({ name: 'fuse', bomb });
  return true;
}

function explode(world: BlastWorld, bomb: Candy): void {
  const { state, settings } = world;
  const candies: Candy[] = [];
  for (const other of state.candies) {
    // A chain that the player has begun meanwhile is spared.
    if (other === bomb || state.chain.includes(other.id) || !isWithin(bomb, other, bombReach(settings)))
      continue;
    if (other.kind === BOMB) light(world, other, SHORT_FUSE_TICKS);
    else candies.push(other);
  }
  world.emit('BoosterUsed', { booster: 'bomb' });
  blast(world, candies, candies.length * settings.scoreIncrement, bomb);
}

export function stepBoosters(world: BlastWorld): void {
  const { state } = world;
  if (state.feverTicks) {
    state.gauge = --state.feverTicks / FEVER_TICKS;
    if (!state.feverTicks) world.viewEvents.push({ name: 'fever-end' });
  } else state.gauge = Math.max(0, state.gauge - DRAIN_RATE / GAUGE_CANDIES / TICKS_PER_SECOND);
  for (const candy of state.candies) if (candy.fuseTicks && !--candy.fuseTicks) explode(world, candy);
}
