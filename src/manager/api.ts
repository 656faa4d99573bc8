/** Calls the server's admin API. Whatever goes wrong is thrown with a message that the manager can read. */
import {
  ADMIN_API_PATH,
  ADMIN_ENDPOINTS,
  type AdminEndpoint,
  type AdminRequest,
  type AdminResponse,
} from '../protocol/admin.js';
import type { ErrorResponse } from '../protocol/errors.js';

/** Fired on the window when the server asks for a login. */
export const LOGIN_NEEDED = 'login-needed';

export class LoginNeededError extends Error {}

const NO_ANSWER = 'The server did not answer. Check your connection, and try again.';

function urlOf(name: AdminEndpoint, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given).toString();
  return ADMIN_API_PATH + ADMIN_ENDPOINTS[name].path + (search && `?${search}`);
}

/** A `file` is sent as the body, and the request then goes in the query. */
export async function call<Name extends AdminEndpoint>(
  name: Name,
  request: AdminRequest<Name>,
  file?: Blob,
): Promise<AdminResponse<Name>> {
  const { method } = ADMIN_ENDPOINTS[name];
  const isJson = method !== 'GET' && !file;
  const response = await fetch(urlOf(name, isJson ? {} : request), {
    method,
    headers: { 'content-type': file ? 'application/octet-stream' : 'application/json' },
    body: isJson ? JSON.stringify(request) : file,
  }).catch(() => undefined);
  if (!response) throw new Error(NO_ANSWER);
  if (response.status === 401 && name !== 'logIn') {
    dispatchEvent(new Event(LOGIN_NEEDED));
    throw new LoginNeededError('That was not done, since your session had ended. Try again.');
  }
  // A proxy's error page is not JSON.
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body) return body as AdminResponse<Name>;
  throw new Error((body as ErrorResponse | undefined)?.message ?? NO_ANSWER);
}

/** The browser streams the file to disk. The session is checked first, or a refusal would be saved in its place. */
export async function download<Name extends AdminEndpoint>(
  name: Name,
  request: AdminRequest<Name>,
): Promise<void> {
  await call('campaign', {});
  Object.assign(document.createElement('a'), { href: urlOf(name, request), download: '' }).click();
}
