/** The campaign's figures by day and hour, from the counters, so that it never reads the runs. */
import type { CampaignSummary, Counts, Overview } from '../../../protocol/admin.js';
import { readQuarters, type Counter, type Quarter } from '../../store/counters.js';
import { countFailedDeliveries } from '../../store/outbox.js';
import { calendarOf, isoTime, localTime, readDate, spanAround, type Span } from '../calendar.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';
import { stateOf } from '../status.js';

export function getSummary(context: CampaignContext): CampaignSummary {
  const { name, game, timeZone, startsAt, endsAt, rewards } = context.campaign;
  return {
    name,
    game,
    timeZone,
    today: calendarOf(context.now(), timeZone).day,
    state: stateOf(context),
    startsAt: startsAt === undefined ? null : isoTime(startsAt),
    endsAt: endsAt === undefined ? null : isoTime(endsAt),
    rewards: rewards.map((reward) => reward.name),
  };
}

/** A time on the day that a manager named, or now. */
export function readDay({ campaign, now }: CampaignContext, day: string | undefined): number {
  const time = day === undefined ? now() : readDate(day, campaign.timeZone, 'opening');
  if (Number.isNaN(time)) throw new RequestError('bad-request', 'day: must be a date, such as 2027-03-01.');
  return time;
}

function sumOf(quarters: Quarter[], people: Counter = 'people'): Counts {
  const sum = (counter: Counter): number => quarters.reduce((total, quarter) => total + quarter[counter], 0);
  return {
    starts: sum('starts'),
    finishes: sum('finishes'),
    people: sum(people),
    leads: sum('leads'),
    rewards: sum('rewards'),
  };
}

/** When each hour or day in `span` starts, with its counts. */
function divide(quarters: Quarter[], span: Span, unit: 'hour' | 'day', timeZone: string): [number, Counts][] {
  const parts: [number, Counts][] = [];
  let index = 0;
  for (let time = span.start; time < span.end;) {
    const { start, end } = spanAround(time, unit, timeZone);
    const within: Quarter[] = [];
    for (let quarter; (quarter = quarters[index]) && quarter.starts_at < end; index++)
      if (quarter.starts_at >= start) within.push(quarter);
    parts.push([start, sumOf(within)]);
    time = end;
  }
  return parts;
}

export async function getOverview(context: CampaignContext, day?: string): Promise<Overview> {
  const { name, timeZone, endsAt = Infinity } = context.campaign;
  const chosen = spanAround(readDay(context, day), 'day', timeZone);
  const quarters = await readQuarters(context.store.db, name);
  const lastOpen = Math.min(context.now(), endsAt - 1);
  const whole = {
    start: quarters[0]?.starts_at ?? lastOpen,
    end: Math.max(lastOpen, quarters.at(-1)?.starts_at ?? 0) + 1,
  };
  return {
    totals: sumOf(quarters, 'new_people'),
    days: divide(quarters, whole, 'day', timeZone).map(([start, counts]) => ({
      day: calendarOf(start, timeZone).day,
      ...counts,
    })),
    day: calendarOf(chosen.start, timeZone).day,
    hours: divide(quarters, chosen, 'hour', timeZone).map(([start, counts]) => ({
      hour: localTime(start, timeZone).slice(11, 16),
      startsAt: isoTime(start),
      ...counts,
    })),
    failedDeliveries: await countFailedDeliveries(context.store.db, name),
  };
}
