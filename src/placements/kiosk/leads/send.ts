/** One try at a queued request, and what its answer means. */
import type { Transport } from '../../../campaign/client/request.js';
import { checkAnswer } from '../../../campaign/elements/form-answer.js';
import { isRetryable, type ErrorResponse } from '../../../protocol/errors.js';
import type { QueuedRequest } from './queue-store.js';

/** A campaign server takes a request twice without harm. A form's handler may store a lead that is given up on. */
const SERVER_TIMEOUT_MS = 10_000;
const FORM_TIMEOUT_MS = 60_000;

export interface Outcome {
  /** `unanswered`: the handler's host is in reach, so the request may have arrived. */
  status: 'sent' | 'refused' | 'later' | 'unanswered';
  /** Unread, for the campaign. */
  response?: Response;
  message?: string;
}

/** Gives nothing where there was no answer in time. */
function fetchWithin(
  transport: Transport,
  timeoutMs: number,
  url: string,
  init: RequestInit,
): Promise<Response | undefined> {
  const timeout = new AbortController();
  // It is left running, since the body may stall after the headers.
  transport.clock.setTimer(() => timeout.abort(), timeoutMs);
  return transport.fetch(url, { ...init, signal: timeout.signal }).catch(() => undefined);
}

async function sendToServer(transport: Transport, { kind, url, init }: QueuedRequest): Promise<Outcome> {
  const response = await fetchWithin(transport, SERVER_TIMEOUT_MS, url, init);
  if (!response || isRetryable(response.status)) return { status: 'later' };
  if (response.status === 204) return { status: 'sent', response };
  // Any other answer came from something in between, such as a Wi-Fi's sign-in page.
  const answer = (await response
    .clone()
    .json()
    .catch(() => undefined)) as Partial<ErrorResponse> | undefined;
  if (answer?.error) return { status: 'refused', response, message: answer.message ?? answer.error };
  return { status: answer && response.ok && kind === 'result' ? 'sent' : 'later' };
}

async function sendToAction(
  transport: Transport,
  { kind, url, init }: QueuedRequest,
  page: Document,
): Promise<Outcome> {
  const response = await fetchWithin(transport, FORM_TIMEOUT_MS, url, init);
  if (!response) {
    // A handler without CORS headers takes every lead and seems to fail, which must not be repeated for good.
    const probe: RequestInit = { method: 'HEAD', mode: 'no-cors', cache: 'no-store' };
    const isInReach = await fetchWithin(transport, SERVER_TIMEOUT_MS, new URL('/', url).href, probe);
    return { status: isInReach ? 'unanswered' : 'later' };
  }
  if (isRetryable(response.status)) return { status: 'later' };
  try {
    if (kind === 'form') await checkAnswer(response.clone(), new URL(url), page);
    return { status: 'sent', response };
  } catch (error) {
    return { status: 'refused', response, message: (error as Error).message };
  }
}

/** It never rejects. */
export const sendRequest = (
  transport: Transport,
  request: QueuedRequest,
  page: Document,
): Promise<Outcome> =>
  request.kind.endsWith('form') ? sendToAction(transport, request, page) : sendToServer(transport, request);
