/** Whether the campaign is open, by the page's dates and by the server's last answer. */
import { readDate } from './dates.js';
import type { FlowHost } from './host.js';

export type ClosedReason = 'notOpen' | 'closed';

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Schedule {
  /** Why the server refused the last start, whatever the page's own dates say. */
  serverReason: ClosedReason | undefined;
  readonly #host: FlowHost;
  #cancelTimer: (() => void) | undefined;

  constructor(host: FlowHost) {
    this.#host = host;
  }

  /** Undefined while the campaign is open. */
  get closedReason(): ClosedReason | undefined {
    const [opens, closes] = this.#dates();
    const now = this.#host.clock.now();
    if (now >= closes) return 'closed';
    return now < opens ? 'notOpen' : this.serverReason;
  }

  /** Takes a state or an error code from the server. Returns whether it means that no run can begin. */
  hear(answer: string | undefined): boolean {
    const isClosed = answer === 'closed' || answer === 'not-open';
    if (isClosed) this.serverReason = answer === 'closed' ? 'closed' : 'notOpen';
    return isClosed;
  }

  /** Tells the host when the campaign opens or closes. Call it again when a date changes. */
  watch(): void {
    const host = this.#host;
    const [opens, closes] = this.#dates();
    if (opens >= closes) {
      host.warn({
        message: 'ends-at is not after starts-at, so it never opens.',
        attribute: 'ends-at',
      });
    }
    this.stop();
    const now = host.clock.now();
    const next = [opens, closes].find((time) => time > now && time < Infinity);
    if (next === undefined) return;
    const onTime = (): void => {
      this.watch();
      host.changed();
    };
    this.#cancelTimer = host.clock.setTimer(onTime, Math.min(LONGEST_TIMER_MS, next - now));
  }

  stop(): void {
    this.#cancelTimer?.();
  }

  /** A date that is not given leaves that end open. */
  #dates(): [opens: number, closes: number] {
    const { settings, warn } = this.#host;
    return [
      readDate('starts-at', settings.startsAt, warn) ?? -Infinity,
      readDate('ends-at', settings.endsAt, warn) ?? Infinity,
    ];
  }
}
