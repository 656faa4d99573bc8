/** The requests that wait on the device. The names of their fields are stored, so they never change. */
import { attempt } from '../../../browser/scope.js';
import { isRecord } from '../../../core/math.js';
import type { Lead } from '../../../protocol/messages.js';

export const QUEUE_VERSION = 1;

/** Each request has a key of its own, so that two tabs cannot overwrite each other's. */
const KEY_PREFIX = 'arcade-elements:kiosk:queue:';

export interface QueuedRequest {
  version: number;
  id: string;
  /** A lead or a run's result for a campaign server, or a form for its own `action`. */
  kind: 'lead' | 'result' | 'form' | 'blind-form';
  url: string;
  init: RequestInit & { body?: string };
  /** What the visitor typed, for the staff's export. A result has none. */
  fields?: Lead;
  /** When it was made and last tried, in milliseconds since 1970. */
  at: number;
  triedAt: number;
  /** The tries that got no readable answer from a handler that was in reach. Each may have arrived. */
  unanswered?: number;
  /** Why it is no longer sent. */
  refused?: string;
}

export interface QueueStore {
  /** Reads afresh each time, the oldest first. */
  all(): QueuedRequest[];
  put(request: QueuedRequest): void;
  remove(id: string): void;
  /** Those that storage did not take, and that a reload would lose. */
  unstored(): QueuedRequest[];
}

const isRequest = (value: unknown): value is QueuedRequest =>
  isRecord(value) &&
  // A newer release on the same site owns what it wrote.
  value.version === QUEUE_VERSION &&
  typeof value.url === 'string' &&
  Number.isFinite(value.at) &&
  isRecord(value.init);

/** `getStorage` gives nothing while storage is not allowed, and may throw where it is blocked. */
export function createQueueStore(getStorage: () => Storage | undefined): QueueStore {
  const memory = new Map<string, QueuedRequest>();

  function stored(): QueuedRequest[] {
    const storage = attempt(getStorage);
    return Object.keys(storage ?? {}).flatMap((key) => {
      const value: unknown = key.startsWith(KEY_PREFIX) && attempt(() => JSON.parse(storage!.getItem(key)!));
      return isRequest(value) && key === KEY_PREFIX + value.id && !memory.has(value.id) ? [value] : [];
    });
  }

  return {
    all: () => [...stored(), ...memory.values()].sort((one, other) => one.at - other.at),
    put(request): void {
      try {
        getStorage()!.setItem(KEY_PREFIX + request.id, JSON.stringify(request));
        memory.delete(request.id);
      } catch {
        memory.set(request.id, request);
      }
    },
    remove(id): void {
      memory.delete(id);
      attempt(() => getStorage()?.removeItem(KEY_PREFIX + id));
    },
    unstored: () => [...memory.values()],
  };
}
