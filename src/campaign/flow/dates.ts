/** Turns `starts-at` and `ends-at` into instants, in the player's time zone unless they have an offset. */
import { parseDate } from '../../protocol/dates.js';
import type { Warn } from './host.js';

/** Milliseconds since 1970, or undefined for no date. A closing date with no time is the end of that day. */
export function readDate(attribute: 'starts-at' | 'ends-at', text: string, warn: Warn): number | undefined {
  if (!text) return undefined;
  const date = parseDate(text);
  if (!date) {
    warn(`${attribute}="${text}" is not a date like 2027-03-01, and is ignored.`, attribute);
    return undefined;
  }
  const { year, month, day, hour, minute, second, millisecond, hasTime, offsetMinutes } = date;
  if (offsetMinutes !== undefined)
    return Date.UTC(year, month - 1, day, hour, minute - offsetMinutes, second, millisecond);
  const extraDays = attribute === 'ends-at' && !hasTime ? 1 : 0;
  return new Date(year, month - 1, day + extraDays, hour, minute, second).getTime();
}
