/** Holds each client to a rate, in memory that does not grow with the number of clients. */
import { isIPv6 } from 'node:net';
import { Refusal } from '../domain/request-error.js';

const MINUTE_MS = 60_000;
const CLIENTS_A_GENERATION = 25_000;

export interface Limiter {
  /** Counts one request, or refuses it. */
  admit(client: string): void;
  /** How many clients are remembered. */
  size(): number;
}

/** A minute's allowance may be spent at once, and comes back evenly. */
export function createLimiter(perMinute: number, now: () => number): Limiter {
  // When `recent` is full, those who have not been seen since it was last full are forgotten.
  let recent = new Map<string, { left: number; at: number }>();
  let older: typeof recent = new Map();
  return {
    admit(client): void {
      const at = now();
      const last = recent.get(client) ?? older.get(client) ?? { left: perMinute, at };
      const left = Math.min(perMinute, last.left + (Math.max(0, at - last.at) * perMinute) / MINUTE_MS);
      if (recent.size >= CLIENTS_A_GENERATION) [older, recent] = [recent, new Map()];
      recent.set(client, { left: left < 1 ? left : left - 1, at });
      if (left < 1)
        throw new Refusal(
          'too-many-requests',
          'Too many requests. Try again shortly.',
          ((1 - left) * MINUTE_MS) / perMinute,
        );
    },
    size: () => recent.size + older.size,
  };
}

/** One subscriber has a whole /64 of IPv6 addresses to choose from. */
function networkOf(address: string): string {
  // Some proxies add the port.
  const plain = address.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, '$1');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Each proxy adds the address that it saw, so anything further left than ours is the client's own word. */
export function clientOf(
  request: Request,
  socketAddress: string | undefined,
  trustedProxies: number,
): string {
  const forwarded = trustedProxies ? request.headers.get('x-forwarded-for')?.split(',') : undefined;
  const address = forwarded?.slice(-trustedProxies)[0]?.trim() || socketAddress;
  return address ? networkOf(address.slice(0, 64)) : 'unknown';
}
