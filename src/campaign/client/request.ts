/** Requests that give up in time, and say whether trying again could help. */

export const TIMEOUT_MS = 10_000;

export interface Refusal extends Error {
  /** The server's `error`, unless it could not be reached. */
  code?: string;
  /** Trying again cannot help. */
  isFinal?: boolean;
}

/** Timed out, too early and too many. */
const PASSING = [408, 425, 429];

/** With a `body`, a POST. It throws only a `Refusal`. */
export async function callServer<Answer>(
  endpoint: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  let refusal: Refusal;
  try {
    const response = await fetch(endpoint.replace(/\/+$/, '') + path, {
      signal: AbortSignal.timeout(timeoutMs),
      credentials: 'omit',
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    });
    const { status } = response;
    const answer = status === 204 ? undefined : await response.json();
    if (response.ok) return answer;
    const isFinal = !!answer.error && status < 500 && !PASSING.includes(status);
    refusal = Object.assign(new Error(answer.message), { code: answer.error, isFinal });
  } catch {
    refusal = new Error(`${endpoint} cannot be reached, or does not allow this origin.`);
  }
  throw refusal;
}
