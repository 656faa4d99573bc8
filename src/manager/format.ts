/** Numbers and dates as the page writes them. Times are in the campaign's zone, wherever the manager is. */
const LOCALE = 'en-GB';
const DAY_MS = 86_400_000;

export const formatNumber = (value: number): string =>
  value.toLocaleString(LOCALE, { maximumFractionDigits: 1 });

/** As "1 code" or "1,200 codes". */
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/** A day such as 2027-03-01 is read as midnight in UTC, so it is written in UTC too. */
export const formatDay = (day: string, options: Intl.DateTimeFormatOptions = { weekday: 'short' }): string =>
  new Date(day).toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC', ...options });

export const formatTime = (time: string, timeZone: string): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone });

/** The last minute before an end, since "until 1 May, 00:00" is easily read as including that day. */
export const formatEnd = (time: string, timeZone: string): string =>
  formatTime(new Date(Date.parse(time) - 1).toISOString(), timeZone);

export const formatDate = (time: string, timeZone: string): string =>
  new Date(time).toLocaleDateString(LOCALE, { dateStyle: 'medium', timeZone });

export const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
