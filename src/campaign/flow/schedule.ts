/** Whether a run may begin, by the page's dates and by the server's last answer. */
import type { PlaysNotice, StatusResponse } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import { readDate } from './dates.js';
import type { FlowHost } from './host.js';

/** A key of the language files. With `refused`, the server's own message says why. */
export type ClosedReason = 'notOpen' | 'closed' | 'signIn' | 'noPlays' | 'refused';

const REASONS: Record<string, ClosedReason> = {
  'not-open': 'notOpen',
  closed: 'closed',
  'bad-identity': 'signIn',
  'no-plays-left': 'noPlays',
};

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Schedule {
  /** Why the server refused the last start, whatever the page's own dates say. */
  serverReason?: ClosedReason;
  serverMessage?: string;
  /** As of the server's last answer. */
  allowance: PlaysNotice;
  /** Undefined while a run may begin. */
  closedReason(): ClosedReason | undefined;
  /** Takes a state or an error code from the server. Returns whether it means that no run can begin. */
  hear(answer: string | undefined): unknown;
  /** Of the status's reasons against a run, the last counts. */
  hearStatus(status: StatusResponse): void;
  /** Takes the failure of a request for a ticket. Returns whether it is a refusal, which allows no practice run. */
  hearRefusal(error: RequestError): unknown;
  /** Tells the host when the campaign opens or closes, or the next play is due. Call it again when a date changes. */
  watch(): void;
  stop(): void;
}

export function createSchedule({ settings, clock, warn, viewChanged }: FlowHost): Schedule {
  let cancelTimer: (() => void) | undefined;
  // A date that is not given leaves that end open.
  const opens = (): number => readDate('starts-at', settings.startsAt, warn) ?? -Infinity;
  const closes = (): number => readDate('ends-at', settings.endsAt, warn) ?? Infinity;

  const schedule: Schedule = {
    allowance: {},
    closedReason() {
      if (clock.now() >= closes()) return 'closed';
      return clock.now() < opens() ? 'notOpen' : schedule.serverReason;
    },
    hear: (answer) => REASONS[answer!] && (schedule.serverReason = REASONS[answer!]),
    hearStatus(status) {
      if (status.playsLeft === 0) schedule.serverReason = 'noPlays';
      if (status.signIn) schedule.serverReason = 'signIn';
      schedule.hear(status.state);
    },
    hearRefusal({ code, isFinal, message, nextPlayAt }) {
      if (code === 'no-plays-left') schedule.allowance = { playsLeft: 0, nextPlayAt };
      schedule.serverMessage = message;
      return schedule.hear(code) || (isFinal && (schedule.serverReason = 'refused'));
    },
    watch() {
      if (opens() >= closes()) warn('ends-at is not after starts-at, so it never opens.', 'ends-at');
      cancelTimer?.();
      const times = [opens(), closes(), Date.parse(schedule.allowance.nextPlayAt!)];
      const next = Math.min(...times.filter((time) => time > clock.now()));
      if (next < Infinity)
        cancelTimer = clock.setTimer(schedule.watch, Math.min(LONGEST_TIMER_MS, next - clock.now()));
      viewChanged();
    },
    stop: () => cancelTimer?.(),
  };
  return schedule;
}
