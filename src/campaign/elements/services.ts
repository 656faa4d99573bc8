/** The browser's side of what the flow is handed. */
import type { Warning } from '../../core/parse.js';
import { systemClock } from '../client/clock.js';
import type { Transport } from '../client/request.js';
import type { KeyValueStorage } from '../client/store.js';
import type { Warn } from '../flow/host.js';

export const browserTransport: Transport = { clock: systemClock, fetch: (url, init) => fetch(url, init) };

/** `localStorage` is looked up at each use, since even that throws where it is blocked. */
export const browserStorage: KeyValueStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** Says each message once, and none while the page's markup may be incomplete. */
export const warnerFor =
  (context: { isLive: boolean; warnOnce(warning: Warning): void }): Warn =>
  (message, attribute) => {
    if (context.isLive) context.warnOnce({ message, attribute });
  };
