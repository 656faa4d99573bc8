/** What happens to the pile by itself: candies spawn, prizes attach to them, and it nears the danger line. */
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/math.js';
import { stepPrizes } from '../../../core/prizes.js';
import { findChain, recolorChain } from './chains.js';
import { HEIGHT, isWithin, TOP_SPEED } from './physics.js';
import type { Settings } from './settings.js';
import { BOMB, coverage, createCandy, DANGER_Y, type BlastWorld, type Candy, type State } from './state.js';

/** Candies a second, gained each second. */
const RATE_RISE = 0.026;
/** Candies a second, added while the pile is low or has no chain. */
const POUR_RATE = 8;
const POUR_LIMIT = 0.75;
/** The share of a pile that is candy and not gaps. */
const PACKING = 0.78;
const CHAIN_CHECK_TICKS = 10;

/** Candies a second at the start of a run. */
export const firstRate = (spawnSpeed: number): number => (1 + spawnSpeed) / 4;

/** The most candies that can fall in a run: the rising rate's mean, with pouring all the time. */
export const mostSpawned = ({ spawnSpeed, maxSeconds }: Settings): number =>
  Math.ceil((firstRate(spawnSpeed) + POUR_RATE + (RATE_RISE * (maxSeconds + 1)) / 2) * maxSeconds);

const pileOf = ({ candies }: State): Candy[] => candies.filter((candy) => candy.landed);

export const linkablePile = (state: State): Candy[] => pileOf(state).filter(({ kind }) => kind !== BOMB);

export function spawnCandies({ state, settings, random, tick, viewEvents }: BlastWorld): void {
  const { candies, next, chain } = state;
  const covered = coverage(candies);
  // Counting those still in the air stops the pouring before they land.
  const isHigh = Math.max(state.pileShare, covered / PACKING) >= POUR_LIMIT;
  if (tick % CHAIN_CHECK_TICKS === 0) {
    state.stuck = !findChain(linkablePile(state), settings.minChainLength);
    if (state.stuck && isHigh) {
      const unlinked = linkablePile(state).filter(({ id }) => !chain.includes(id));
      viewEvents.push({ name: 'recolor', candies: recolorChain(unlinked, settings.minChainLength, random) });
    }
  }
  const pours = !isHigh && (state.stuck || covered < settings.startFill / 100);
  const rate =
    firstRate(settings.spawnSpeed) + (RATE_RISE * tick) / TICKS_PER_SECOND + (pours ? POUR_RATE : 0);
  const candy = next[0]!;
  if (state.due < 1) state.due += rate / TICKS_PER_SECOND;
  // Waiting for room also bounds the number of candies, and so the work in a tick.
  if (state.due < 1 || candies.some((other) => isWithin(candy, other, candy.radius + other.radius))) return;
  state.due--;
  // At a high rate candies start faster, to make room for the next.
  candy.vy = Math.min(TOP_SPEED, rate / 3);
  next.push(createCandy(settings, random, next.at(-1)));
  candies.push(next.shift()!);
}

export function placePrizes(world: BlastWorld): void {
  const { state, settings } = world;
  stepPrizes(world, {
    place({ name }, random): boolean {
      const chain = !state.stuck && findChain(random.shuffle(linkablePile(state)), settings.minChainLength);
      const carrier = chain && chain.find((candy) => !candy.prize);
      if (carrier) carrier.prize = name;
      return !!carrier;
    },
    remove({ name }): void {
      for (const candy of state.candies) if (candy.prize === name) candy.prize = null;
    },
  });
}

export function measurePile({ state }: BlastWorld): void {
  const top = Math.min(HEIGHT, ...pileOf(state).map(({ y, radius }) => y - radius));
  state.pileShare = (HEIGHT - top) / (HEIGHT - DANGER_Y);
}

export function stepDanger(world: BlastWorld): void {
  const { state, settings } = world;
  if (state.pileShare > 1) {
    if (!state.dangerTicks++) world.emit('DangerStarted');
    if (state.dangerTicks >= secondsToTicks(settings.dangerTime)) world.reason = 'overflow';
  } else if (state.dangerTicks) {
    state.dangerTicks = 0;
    world.emit('DangerEnded');
  }
}
