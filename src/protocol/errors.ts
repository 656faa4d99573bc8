/** Every way in which the server refuses a request, with its HTTP status. */
export const ERROR_STATUSES = {
  'bad-json': 400,
  'bad-request': 400,
  'bad-identity': 401,
  'unlisted-origin': 403,
  'wrong-token': 403,
  'not-open': 403,
  closed: 403,
  disqualified: 403,
  'no-plays-left': 403,
  'not-found': 404,
  'unknown-run': 404,
  'ticket-used': 409,
  'no-result': 409,
  'too-many-leads': 409,
  'lead-required': 409,
  'ticket-expired': 410,
  'too-large': 413,
  'not-as-issued': 422,
  'bad-replay': 422,
  'bad-nickname': 422,
  'bad-lead': 422,
  'too-soon': 425,
  'too-many-requests': 429,
  internal: 500,
  busy: 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

/** What some refusals add. */
export interface ErrorDetails {
  /** With `no-plays-left`: when the person may play again, in ISO 8601. Null for never. */
  nextPlayAt?: string | null;
  /** With `bad-lead`: the names of the required fields that are empty, and of the email's if it holds no address. */
  fields?: string[];
}

/** The body of every refusal. */
export interface ErrorResponse extends ErrorDetails {
  error: ErrorCode;
  message: string;
}

/** Whether the same request may work later: it timed out, came too early or too often, or the server failed. */
export const isRetryable = (status: number): boolean => status >= 500 || [408, 425, 429].includes(status);
