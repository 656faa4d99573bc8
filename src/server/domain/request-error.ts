/** Every way in which a request is turned down. The browser retries 425, 429 and 5xx, and drops the rest. */

const STATUSES = {
  'bad-json': 400,
  'bad-request': 400,
  'unlisted-origin': 403,
  'wrong-token': 403,
  'not-open': 403,
  closed: 403,
  disqualified: 403,
  'not-found': 404,
  'unknown-run': 404,
  'ticket-used': 409,
  'no-result': 409,
  'ticket-expired': 410,
  'too-large': 413,
  'not-as-issued': 422,
  'bad-replay': 422,
  'bad-nickname': 422,
  'too-soon': 425,
  'too-many-requests': 429,
  internal: 500,
  busy: 503,
  unavailable: 503,
} as const;

export class Refusal extends Error {
  readonly error: keyof typeof STATUSES;
  readonly status: (typeof STATUSES)[keyof typeof STATUSES];
  readonly retryAfterMs: number | undefined;

  constructor(error: keyof typeof STATUSES, message: string, retryAfterMs?: number) {
    super(message);
    this.error = error;
    this.status = STATUSES[error];
    this.retryAfterMs = retryAfterMs;
  }
}
