/** Days, weeks and dates as they are in the campaign's time zone. */
import { DateTime, FixedOffsetZone, IANAZone } from 'luxon';
import { parseDate } from '../../protocol/dates.js';

export const DAY_MS = 86_400_000;

export const isTimeZone = (name: string): boolean => IANAZone.isValidZone(name);

/** The day of `time` and the Monday of its week, each as 2027-03-01. */
export function calendarOf(time: number, timeZone: string): { day: string; week: string } {
  const date = DateTime.fromMillis(time, { zone: IANAZone.create(timeZone) });
  return { day: date.toISODate()!, week: date.startOf('week').toISODate()! };
}

/**
 * Milliseconds since 1970, or NaN. A closing date with no time is the end of that day.
 * A time that the clocks show twice is the first of them, and one that they skip falls after the jump.
 */
export function readDate(text: string, timeZone: string, edge: 'opening' | 'closing'): number {
  const written = parseDate(text);
  if (!written) return NaN;
  const { hasTime, offsetMinutes, ...parts } = written;
  const zone =
    offsetMinutes === undefined ? IANAZone.create(timeZone) : FixedOffsetZone.instance(offsetMinutes);
  const date = DateTime.fromObject(parts, { zone: 'utc' })
    .plus({ days: edge === 'closing' && !hasTime ? 1 : 0 })
    .setZone(zone, { keepLocalTime: true });
  return Math.min(...date.getPossibleOffsets().map((candidate) => candidate.toMillis()));
}

/** From `start`, and before `end`, in milliseconds since 1970. */
export interface Span {
  start: number;
  end: number;
}

/** The clock's hour, the day or the week from Monday in which `time` lies. */
export function spanAround(time: number, unit: 'hour' | 'day' | 'week', timeZone: string): Span {
  const date = DateTime.fromMillis(time, { zone: IANAZone.create(timeZone) });
  return { start: date.startOf(unit).toMillis(), end: date.endOf(unit).toMillis() + 1 };
}

/** When the clocks show `minutes` after the midnight that begins `day`. It treats a change of clocks as `readDate` does. */
export const timeOnDay = (day: string, minutes: number, timeZone: string): number =>
  readDate(
    DateTime.fromISO(day, { zone: 'utc' }).plus({ minutes }).toISO({ includeOffset: false })!,
    timeZone,
    'opening',
  );

/** As 2027-03-01T09:00:00+01:00. */
export const localTime = (time: number, timeZone: string): string =>
  DateTime.fromMillis(time, { zone: IANAZone.create(timeZone) }).toISO({ precision: 'second' })!;

/** As 2027-03-01T08:00:00.000Z. */
export const isoTime = (time: number): string => new Date(time).toISOString();
