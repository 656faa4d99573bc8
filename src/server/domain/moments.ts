/** When a reward's codes unlock. The same secret always gives the same moments, and without it they cannot be foreseen. */
import { createHmac } from 'node:crypto';
import type { Release } from '../../core/reward.js';
import { calendarOf, DAY_MS, spanAround, timeOnDay, type Span } from './calendar.js';
import type { Campaign } from './campaign-file.js';

export interface Schedule extends Pick<Campaign, 'timeZone' | 'startsAt' | 'endsAt'> {
  secret: string;
  reward: string;
  release: Release;
}

const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** In order, the windows that reach into `from` to `to`. Each unlocks `count` codes. */
function* windowsOf(
  { release: { per, between }, timeZone }: Pick<Schedule, 'release' | 'timeZone'>,
  from: number,
  to: number,
): Generator<Span> {
  // The window of the day before may run past midnight.
  for (let day = addDays(calendarOf(from, timeZone).day, -1); ; day = addDays(day, 1)) {
    const closing = timeOnDay(day, between.to, timeZone);
    if (closing <= from) continue;
    const opening = timeOnDay(day, between.from, timeZone);
    let start = per === 'hour' ? Math.max(opening, spanAround(from, per, timeZone).start) : opening;
    while (start < closing) {
      if (start > to) return;
      const end = per === 'hour' ? Math.min(closing, spanAround(start, per, timeZone).end) : closing;
      yield { start, end };
      start = end;
    }
    if (closing > to) return;
  }
}

/** In order, the moments after `after` and up to `until` that lie within the campaign's dates. */
export function* momentsOf(schedule: Schedule, after: number, until: number): Generator<number> {
  const { secret, reward, release, startsAt, endsAt = Infinity } = schedule;
  const from = Math.max(after + 1, startsAt!);
  const to = Math.min(until, endsAt - 1);
  if (from > to) return;
  for (const { start, end } of windowsOf(schedule, from, to)) {
    const slotStart = (slot: number): number => start + Math.floor(((end - start) * slot) / release.count);
    const firstSlot = Math.max(0, Math.floor(((from - start) * release.count) / (end - start)));
    for (let slot = firstSlot; slot < release.count && slotStart(slot) <= to; slot++) {
      const random = createHmac('sha256', secret)
        .update(`${reward} ${slotStart(slot)}`)
        .digest()
        .readUIntBE(0, 6);
      const moment = slotStart(slot) + (random % (slotStart(slot + 1) - slotStart(slot)));
      if (moment >= from && moment <= to) yield moment;
    }
  }
}

/** About how many codes unlock between `now` and the campaign's end. It gives no moment away. 0 with no end. */
export function countStillToUnlock(schedule: Omit<Schedule, 'secret' | 'reward'>, now: number): number {
  const { release, startsAt, endsAt } = schedule;
  const from = Math.max(now, startsAt!);
  if (!endsAt || from >= endsAt) return 0;
  let windows = 0;
  for (const { start, end } of windowsOf(schedule, from, endsAt - 1))
    windows += (Math.min(end, endsAt) - Math.max(start, from)) / (end - start);
  return Math.round(windows * release.count);
}
