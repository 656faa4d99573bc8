export interface Point {
  x: number;
  y: number;
}

export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export const secondsToTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const ticksToMs = (ticks: number): number => Math.round((ticks * 1000) / TICKS_PER_SECOND);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The remainder that is never negative. */
export const wrap = (value: number, size: number): number => ((value % size) + size) % size;

export function range(length: number): number[] {
  const numbers = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
