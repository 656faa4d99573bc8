/** Plays rounds off the main thread. The page cancels it by terminating it. */
import { playRounds, type Round, type Setup } from '../../odds/play.js';

export interface WorkerRequest {
  setup: Setup;
  from: number;
  to: number;
}

/** Results are batched, since short runs finish thousands of times a second. */
const REPORT_MS = 200;

self.onmessage = ({ data: { setup, from, to } }: MessageEvent<WorkerRequest>): void => {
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
