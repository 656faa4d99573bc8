/** Opening and closing times. Only year-first dates are read, since `01/02/2027` means two different days. */
import type { Warning } from '../../core/parse.js';
import type { Part } from '../part.js';
import type { campaignSettings } from '../settings.js';

const DATE =
  /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]\s*(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(Z|UTC|([+-]\d\d):?(\d\d)?)?)?$/i;

/** Milliseconds since 1970, or undefined for no date. A closing date with no time is the end of that day. */
export function readDate(
  attribute: 'starts-at' | 'ends-at',
  text: string,
  warn: (warning: Warning) => void,
): number | undefined {
  if (!text) return undefined;
  const match = DATE.exec(text.replace(/^["'\u2018-\u201d]|["'\u2018-\u201d]$/g, '')) ?? [];
  const [year = NaN, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((part) => Number(part ?? 0));
  const [zone, offsetHours = '0', offsetMinutes = '0'] = match.slice(7);
  const asUtc = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  if (asUtc.getUTCMonth() !== month - 1 || hour > 23 || minute > 59 || second > 59) {
    const problem = /^\d\d?[-/.]\d\d?[-/.]/.test(text) ? 'is ambiguous' : 'is not a date';
    warn({
      message: `${attribute}="${text}" ${problem}, and is ignored. Write 2027-03-01 or 2027-03-01T09:00+01:00.`,
      attribute,
    });
    return undefined;
  }
  if (zone)
    return (
      asUtc.getTime() -
      (Number(offsetHours) * 60 + Number(offsetMinutes) * (offsetHours[0] === '-' ? -1 : 1)) * 60_000
    );
  const wholeDay = attribute === 'ends-at' && match[4] === undefined;
  return new Date(year, month - 1, day + Number(wholeDay), hour, minute, second).getTime();
}

/** A date that is not given leaves that end open. */
export const readPeriod = ({
  values,
  warn,
}: Part<typeof campaignSettings>): [opens: number, closes: number] => [
  readDate('starts-at', values.startsAt, warn) ?? -Infinity,
  readDate('ends-at', values.endsAt, warn) ?? Infinity,
];
