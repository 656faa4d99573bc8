/** What keeps other sites out of the manager's page. */
import type { MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { ADMIN_PATH } from '../../protocol/admin.js';
import { SESSION_MS } from '../domain/admin/sessions.js';
import type { CampaignContext } from '../domain/context.js';
import { RequestError } from '../domain/request-error.js';
import type { Http } from '../http/env.js';

const [SELF, NONE] = [["'self'"], ["'none'"]];

export const setSecurityHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    connectSrc: SELF,
    imgSrc: [...SELF, 'data:', 'blob:'],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  referrerPolicy: 'same-origin',
  xFrameOptions: 'DENY',
  // It would bind the brand's whole domain, which is not this page's to decide.
  strictTransportSecurity: false,
});

/** Sec-Fetch-Site is right behind a proxy that changes the host, but browsers send it only over TLS or to localhost. */
function isFromOwnPage({ req }: Http): boolean {
  const [site, origin] = [req.header('sec-fetch-site'), req.header('origin')];
  const isRead = req.method === 'GET';
  if (site) return site === 'same-origin' || (isRead && site === 'none');
  if (!origin) return isRead;
  return URL.canParse(origin) && new URL(origin).host === new URL(req.url).host;
}

export function requireOwnOrigin(http: Http): void {
  if (!isFromOwnPage(http))
    throw new RequestError('unlisted-origin', "Only the manager's own page may send this request.");
}

/** Cookies are shared between the ports of a host, where another campaign may run. */
const cookieName = ({ campaign }: CampaignContext): string => `arcade-admin-${campaign.name}`;

/** TLS ends at the proxy, so the page's own origin tells whether there is any. */
const isBehindTls = ({ req }: Http): boolean =>
  [req.url, req.header('origin'), req.header('x-forwarded-proto')].some((text) => text?.startsWith('https'));

export const readSessionCookie = (http: Http, context: CampaignContext): string =>
  getCookie(http, cookieName(context)) ?? '';

export const setSessionCookie = (http: Http, context: CampaignContext, token: string): void =>
  setCookie(http, cookieName(context), token, {
    path: ADMIN_PATH,
    httpOnly: true,
    sameSite: 'Strict',
    secure: isBehindTls(http),
    maxAge: SESSION_MS / 1000,
  });

export const clearSessionCookie = (http: Http, context: CampaignContext): unknown =>
  deleteCookie(http, cookieName(context), { path: ADMIN_PATH });
