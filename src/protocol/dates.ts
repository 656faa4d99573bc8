/**
 * How opening and closing dates are written. Only year-first dates are read, since `01/02/2027` means two different days.
 * The caller turns the parts into an instant: a page in the player's time zone, and the server in the campaign's.
 */

export interface WrittenDate {
  year: number;
  /** From 1. */
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  millisecond: number;
  /** A closing date with no time means the end of that day. */
  hasTime: boolean;
  /** Minutes ahead of UTC, where the text says. */
  offsetMinutes?: number;
}

const DATE =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]\s*(\d\d?):(\d\d)(?::(\d\d))?(?:\.(\d+))?\s*(Z|UTC|([+-])(\d\d):?(\d\d)?)?)?$/i;
const QUOTES = /^["'\u2018-\u201d]|["'\u2018-\u201d]$/g;

function daysInMonth(year: number, month: number): number {
  const isLeapYear = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/**
 * The one grammar of the page, the configurator and the campaign file: ISO 8601, and also slashes, single digits and
 * pasted quotes. A fraction of a second counts only before an offset.
 */
export function parseDate(text: string): WrittenDate | undefined {
  const match = DATE.exec(text.trim().replace(QUOTES, ''));
  if (!match) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  if (day < 1 || day > daysInMonth(year, month) || hour > 23 || minute > 59 || second > 59) return undefined;
  const date = { year, month, day, hour, minute, second, millisecond: 0, hasTime: match[4] !== undefined };
  const [fraction = '', zone, sign, hours = 0, minutes = 0] = match.slice(7);
  if (!zone) return date;
  return {
    ...date,
    millisecond: Number(fraction.slice(0, 3).padEnd(3, '0')),
    offsetMinutes: (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -1 : 1),
  };
}
