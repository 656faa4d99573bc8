/** Plays rounds away from the page's thread. It is stopped by being terminated. */
import { playRounds, type Round, type Setup } from '../../odds/play.js';

export interface Order {
  setup: Setup;
  from: number;
  to: number;
}

/** Short runs come by the thousand each second, and the page should not draw that often. */
const REPORT_MS = 200;

self.onmessage = ({ data: { setup, from, to } }: MessageEvent<Order>): void => {
  const unsent: Round[] = [];
  let sentAt = -Infinity;
  for (const round of playRounds(setup, from, to)) {
    unsent.push(round);
    if (performance.now() - sentAt < REPORT_MS) continue;
    self.postMessage(unsent.splice(0));
    sentAt = performance.now();
  }
  if (unsent.length) self.postMessage(unsent);
};
