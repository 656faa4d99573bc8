import { ERROR_STATUSES, type ErrorCode, type ErrorDetails } from '../../protocol/errors.js';

/** A request that is refused. A route answers with its status, and a command prints its message. */
export class RequestError extends Error {
  readonly error: ErrorCode;
  readonly status: (typeof ERROR_STATUSES)[ErrorCode];
  readonly retryAfterMs: number | undefined;
  readonly details: ErrorDetails | undefined;

  constructor(error: ErrorCode, message: string, retryAfterMs?: number, details?: ErrorDetails) {
    super(message);
    this.error = error;
    this.status = ERROR_STATUSES[error];
    this.retryAfterMs = retryAfterMs;
    this.details = details;
  }
}

export const unknownRun = (): RequestError => new RequestError('unknown-run', 'There is no such run.');
