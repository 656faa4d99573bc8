import { ERROR_STATUSES, type ErrorCode } from '../../protocol/errors.js';

/** A request that is refused. A route answers with its status, and a command prints its message. */
export class RequestError extends Error {
  readonly error: ErrorCode;
  readonly status: (typeof ERROR_STATUSES)[ErrorCode];
  readonly retryAfterMs: number | undefined;

  constructor(error: ErrorCode, message: string, retryAfterMs?: number) {
    super(message);
    this.error = error;
    this.status = ERROR_STATUSES[error];
    this.retryAfterMs = retryAfterMs;
  }
}

export const unknownRun = (): RequestError => new RequestError('unknown-run', 'There is no such run.');
