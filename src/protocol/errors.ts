/** Every way in which the server refuses a request, with its HTTP status. */
export const ERROR_STATUSES = {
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
  'too-many-leads': 409,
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

export type ErrorCode = keyof typeof ERROR_STATUSES;

/** The body of every refusal. */
export interface ErrorResponse {
  error: ErrorCode;
  message: string;
}

/** Whether the same request may work later: it timed out, came too early or too often, or the server failed. */
export const isRetryable = (status: number): boolean => status >= 500 || [408, 425, 429].includes(status);
