/** Days, weeks and dates as they are in the campaign's time zone. */

export const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

/** What the zone's clocks show at `time`, as if it were UTC. An unknown zone throws. */
function wallClock(time: number, timeZone: string): Date {
  let format = formats.get(timeZone);
  if (!format) {
    const numeric = { year: 'numeric', month: 'numeric', day: 'numeric' } as const;
    format = new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle: 'h23',
      ...numeric,
      hour: 'numeric',
      minute: 'numeric',
      second: 'numeric',
    });
    formats.set(timeZone, format);
  }
  const parts = Object.fromEntries(
    format.formatToParts(time).map(({ type, value }) => [type, Number(value)]),
  );
  return new Date(Date.UTC(parts.year!, parts.month! - 1, parts.day, parts.hour, parts.minute, parts.second));
}

export function isTimeZone(name: string): boolean {
  try {
    wallClock(0, name);
    return true;
  } catch {
    return false;
  }
}

/** The day of `time` and the Monday of its week, each as 2027-03-01. */
export function calendarOf(time: number, timeZone: string): { day: string; week: string } {
  const wall = wallClock(time, timeZone);
  const monday = new Date(wall.getTime() - ((wall.getUTCDay() + 6) % 7) * DAY_MS);
  return { day: wall.toISOString().slice(0, 10), week: monday.toISOString().slice(0, 10) };
}

/** A time that the clocks show twice is the first of them, and one that they skip falls after the jump. */
function fromWallClock(wall: number, timeZone: string): number {
  const withOffsetAt = (time: number): number => wall - (wallClock(time, timeZone).getTime() - time);
  const candidates = [withOffsetAt(wall - DAY_MS), withOffsetAt(wall + DAY_MS)];
  return candidates.find((time) => wallClock(time, timeZone).getTime() === wall) ?? candidates[0]!;
}

const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)?(Z|[+-]\d\d:\d\d)?)?$/;

/** Milliseconds since 1970, or NaN. A closing date with no time is the end of that day. */
export function readDate(text: string, timeZone: string, edge: 'opening' | 'closing'): number {
  const [, day, time, seconds = ':00', fraction = '', offset] = DATE.exec(text.trim()) ?? [];
  const written = `${day}T${time ?? '00:00'}${seconds}`;
  const wall = Date.parse(`${written}Z`);
  // Date.parse takes the 30th of February for a day in March.
  if (Number.isNaN(wall) || !new Date(wall).toISOString().startsWith(written)) return NaN;
  if (offset) return Date.parse(written + fraction + offset);
  return fromWallClock(wall + (edge === 'closing' && !time ? DAY_MS : 0), timeZone);
}
