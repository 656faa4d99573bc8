/** JSON requests that time out, and say whether trying again could help. */
import { isRetryable, type ErrorCode, type ErrorDetails, type ErrorResponse } from '../../protocol/errors.js';
import type { Clock } from './clock.js';

export const TIMEOUT_MS = 10_000;

export interface Transport {
  fetch(url: string | URL, init: RequestInit): Promise<Response>;
  clock: Clock;
}

/** The settings are read at each request, since a page may change them. */
export interface Server extends Transport {
  settings: { endpoint: string; playerToken?: string };
}

export interface RequestError extends Error, ErrorDetails {
  /** The server's `error`, unless it could not be reached. */
  code?: ErrorCode;
  /** Trying again cannot help. */
  isFinal?: boolean;
}

export const refusal = (answer: Partial<ErrorResponse>, isFinal: boolean): RequestError =>
  Object.assign(new Error(), answer, { code: answer.error, isFinal });

/** With a body, the request is a POST. Rejects with a `RequestError`. */
export async function requestJson<Answer>(
  server: Server,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const { endpoint, playerToken } = server.settings;
  const timeout = new AbortController();
  const cancelTimeout = server.clock.setTimer(() => timeout.abort(), timeoutMs);
  let response, answer;
  try {
    response = await server.fetch(endpoint.replace(/\/+$/, '') + path, {
      signal: timeout.signal,
      credentials: 'omit',
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        // A character that no header may hold would throw, and pass for a server that is out of reach.
        ...(playerToken && { authorization: `Bearer ${encodeURI(playerToken)}` }),
      },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (response.status !== 204) answer = await response.json();
  } catch {
    throw new Error(`${endpoint} cannot be reached, or does not allow this origin.`);
  } finally {
    cancelTimeout();
  }
  if (response.ok) return answer;
  // A refusal without `error` came from something in between, such as a proxy.
  throw refusal(answer ?? {}, !!answer?.error && !isRetryable(response.status));
}
