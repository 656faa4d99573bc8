/** A browser keeps saved work apart by port, but shares cookies among ports. So a cookie says where the work is. */
import { isThisComputer } from './model/link.js';

const COOKIE = 'arcade-configurator-port';
const YEAR_SECONDS = 365 * 24 * 3600;

export function rememberPort(): void {
  if (isThisComputer(location.hostname))
    document.cookie = `${COOKIE}=${location.port}; path=${location.pathname}; max-age=${YEAR_SECONDS}; samesite=strict`;
}

/** Says where the work is, if it was last saved on another port of this computer. */
export function otherPortMessage(): string | undefined {
  const port = new RegExp(`${COOKIE}=(\\d+)`).exec(document.cookie)?.[1];
  if (!port || port === location.port) return undefined;
  return `Your earlier work is not lost. This browser keeps it for port ${port}, and this is port ${location.port}. Start the configurator on port ${port} again, and open ${location.protocol}//${location.hostname}:${port}${location.pathname} to go on with it, or to save a project file that you can open here.`;
}
