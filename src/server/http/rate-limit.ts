/**
 * A token bucket for each client, in memory that does not grow with the number of clients.
 * The refill is computed here because it must follow the `now` option, and rate-limit libraries read their own clock.
 */
import QuickLRU from 'quick-lru';
import { RequestError } from '../domain/request-error.js';

const MINUTE_MS = 60_000;
const REMEMBERED_CLIENTS = 25_000;

export interface RateLimiter {
  /** Counts one request or `cost` of them, or throws when the client has none left. A cost may leave a debt. */
  consume(client: string, cost?: number): void;
  /** How many clients are remembered. */
  size(): number;
}

/** A minute's allowance may be spent at once, and refills evenly. */
export function createRateLimiter(perMinute: number, now: () => number): RateLimiter {
  const buckets = new QuickLRU<string, { tokens: number; at: number }>({ maxSize: REMEMBERED_CLIENTS });
  return {
    consume(client, cost = 1): void {
      const at = now();
      const last = buckets.get(client) ?? { tokens: perMinute, at };
      const tokens = Math.min(perMinute, last.tokens + (Math.max(0, at - last.at) * perMinute) / MINUTE_MS);
      buckets.set(client, { tokens: tokens < 1 ? tokens : tokens - cost, at });
      if (tokens >= 1) return;
      const retryAfterMs = ((1 - tokens) * MINUTE_MS) / perMinute;
      throw new RequestError('too-many-requests', 'Too many requests. Try again shortly.', retryAfterMs);
    },
    size: () => [...buckets.keys()].length,
  };
}
