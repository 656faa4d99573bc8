/** The two 0-10 scales that say how often a thing appears and how long it stays. */
import { docsOnly } from './docs-only.js';
import { secondsToTicks, TICKS_PER_SECOND } from './math.js';
import type { Random } from './random.js';
import { scale, type NumberSetting } from './settings.js';

export interface Spawn {
  probability: number;
  duration: number;
  visible: boolean;
  /** Ticks until it appears, or until it goes while it is visible. */
  ticksLeft: number;
}

/** Where one kind of thing goes on the board. */
export interface Placement {
  /** Returns false when there is no room yet; it is then tried again in the next tick. */
  place(): boolean;
  remove(): void;
}

const BLINK_TICKS = /* @__PURE__ */ secondsToTicks(1.5);

/* @__NO_SIDE_EFFECTS__ */
export const visibleProbability = (
  defaultValue: number,
  group: 'items' | 'prizes' = 'items',
): NumberSetting =>
  scale({
    default: defaultValue,
    group,
    about: docsOnly('How often it appears: 0 never, 5 after about 12 s, 10 at once.'),
  });

/* @__NO_SIDE_EFFECTS__ */
export const visibleDuration = (defaultValue: number, group: 'items' | 'prizes' = 'items'): NumberSetting =>
  scale({
    default: defaultValue,
    group,
    about: docsOnly('How long it stays: n + 1 seconds, or until taken at 10.'),
  });

export const meanWaitSeconds = (probability: number): number => ((10 - probability) * (10 - probability)) / 2;

/** No wait is shorter. Rounding and the tick in which it starts can take up to two ticks off half the mean. */
export const shortestWaitSeconds = (probability: number): number =>
  probability ? Math.max(0, meanWaitSeconds(probability) / 2 - 2 / TICKS_PER_SECOND) : Infinity;

export const visibleSeconds = (duration: number): number => (duration === 10 ? Infinity : duration + 1);

export function createSpawn(probability: number, duration: number, random: Random): Spawn {
  const spawn = { probability, duration, visible: false, ticksLeft: 0 };
  hideSpawn(spawn, random);
  return spawn;
}

/** Call when the item is taken or expires. It starts the wait for the next one. */
export function hideSpawn(spawn: Spawn, random: Random): void {
  spawn.visible = false;
  spawn.ticksLeft =
    spawn.probability === 0
      ? Infinity
      : secondsToTicks(meanWaitSeconds(spawn.probability) * random.between(0.5, 1.5));
}

/**
 * Counts one tick, and tells whether the thing is due to appear or go. Call it after whatever takes the thing,
 * so that at 10 the next one comes in the same tick.
 */
export const countDown = (spawn: Spawn): boolean => spawn.ticksLeft === 0 || --spawn.ticksLeft === 0;

/** Call when `countDown` says so. */
export function showOrHide(spawn: Spawn, random: Random, placement: Placement): void {
  if (spawn.visible) {
    placement.remove();
    hideSpawn(spawn, random);
  }
  if (spawn.ticksLeft === 0 && placement.place()) {
    spawn.visible = true;
    spawn.ticksLeft = secondsToTicks(visibleSeconds(spawn.duration));
  }
}

/** Opacity of a thing that blinks before it goes, at under three pulses a second. */
export function blinkOpacity({ ticksLeft }: Spawn): number {
  const pulseTicks = 24;
  return ticksLeft > BLINK_TICKS ? 1 : 0.25 + 1.5 * Math.abs((ticksLeft % pulseTicks) / pulseTicks - 0.5);
}
