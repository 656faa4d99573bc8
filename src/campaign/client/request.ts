/** JSON requests that time out, and say whether trying again could help. */
import { isRetryable, type ErrorCode } from '../../protocol/errors.js';
import type { Clock } from './clock.js';

export const TIMEOUT_MS = 10_000;

export interface Transport {
  fetch(url: string, init: RequestInit): Promise<Response>;
  clock: Clock;
}

export class RequestError extends Error {
  /** The server's `error`, unless it could not be reached. */
  readonly code: ErrorCode | undefined;
  /** Trying again cannot help. */
  readonly isFinal: boolean;

  constructor(message: string, code?: ErrorCode, isFinal = false) {
    super(message);
    this.code = code;
    this.isFinal = isFinal;
  }
}

export const isFinalError = (error: unknown): boolean => error instanceof RequestError && error.isFinal;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : '');

export interface JsonRequest {
  endpoint: string;
  path: string;
  /** With a body, the request is a POST. */
  body?: object;
  timeoutMs?: number;
}

/** Rejects only with a `RequestError`. */
export async function requestJson<Answer>(
  transport: Transport,
  { endpoint, path, body, timeoutMs = TIMEOUT_MS }: JsonRequest,
): Promise<Answer> {
  const timeout = new AbortController();
  const cancelTimeout = transport.clock.setTimer(() => timeout.abort(), timeoutMs);
  try {
    const response = await transport.fetch(endpoint.replace(/\/+$/, '') + path, {
      signal: timeout.signal,
      credentials: 'omit',
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (response.ok) return answer;
    // A refusal without `error` came from something in between, such as a proxy.
    throw new RequestError(answer.message, answer.error, !!answer.error && !isRetryable(response.status));
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw new RequestError(`${endpoint} cannot be reached, or does not allow this origin.`);
  } finally {
    cancelTimeout();
  }
}
