/** What requests pass through before their route. */
import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { routePath } from 'hono/route';
import type { Logger } from 'pino';
import { LONGEST_URL } from '../../protocol/limits.js';
import type { CampaignContext } from '../domain/context.js';
import { RequestError, unknownRun } from '../domain/request-error.js';
import { clientOf } from './client-address.js';
import type { Env } from './env.js';
import { createRateLimiter, type RateLimiter } from './rate-limit.js';

const PREFLIGHT_CACHE_SECONDS = 7200;
/** An address may upload this much for each request that it may make. Smaller bodies are not counted. */
const UPLOAD_UNIT_BYTES = 10_000;

/** Only the route's pattern is logged, since a URL may hold a player's id. Floods are left out to spare the disk. */
export const logRequests =
  (log: Logger): MiddlewareHandler =>
  async (http, next) => {
    const startedAt = performance.now();
    await next();
    const { status } = http.res;
    if (status === 429 || (http.req.path === '/health' && status === 200)) return;
    const error = http.error instanceof RequestError ? http.error.error : undefined;
    const ms = Math.round(performance.now() - startedAt);
    log.info({ method: http.req.method, route: routePath(http, -1), status, error, ms }, 'request');
  };

export const setCommonHeaders: MiddlewareHandler = async (http, next) => {
  await next();
  http.res.headers.set('vary', 'Origin');
  http.res.headers.set('cache-control', 'no-store');
  http.res.headers.set('x-content-type-options', 'nosniff');
};

/** CORS alone only hides the response from an unlisted origin, so such a request is refused before it has any effect. */
export function allowOrigins(origins: string[]): MiddlewareHandler {
  const answerPreflight = cors({
    origin: origins,
    allowMethods: ['GET', 'POST'],
    allowHeaders: ['content-type', 'authorization'],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  });
  return async (http, next) => {
    const origin = http.req.header('origin');
    if (origin !== undefined && !origins.includes(origin))
      throw new RequestError(
        'unlisted-origin',
        `${origin.slice(0, 200)} is not among the campaign's origins.`,
      );
    if (http.req.method === 'OPTIONS') return answerPreflight(http, next);
    // Hono's own would set this first, and the answer would then be copied through a stream.
    await next();
    if (origin) http.res.headers.set('access-control-allow-origin', origin);
  };
}

/** Uploads have an allowance of their own, so that using it up does not stop small requests from the same venue. */
export function limitClients({ campaign: { limits }, now }: CampaignContext): MiddlewareHandler<Env> {
  const requests = createRateLimiter(limits.requestsPerMinute, now);
  const uploads = createRateLimiter(limits.requestsPerMinute, now);
  return (http, next) => {
    const client = clientOf(http.req.raw, http.env.address, limits.trustedProxies);
    requests.consume(client);
    if (http.req.url.length > LONGEST_URL)
      throw new RequestError('too-large', `The URL is over ${LONGEST_URL} characters.`);
    http.set('client', client);
    http.set('countUpload', (bytes) => {
      if (bytes > UPLOAD_UNIT_BYTES) uploads.consume(client, bytes / UPLOAD_UNIT_BYTES);
    });
    return next();
  };
}

/** The id is checked first, so that the limiter never stores a long one. */
export const limitRunRequests =
  (limiter: RateLimiter): MiddlewareHandler =>
  (http, next) => {
    const runId = http.req.param('runId')!;
    if (!/^[\w-]{1,64}$/.test(runId)) throw unknownRun();
    limiter.consume(`run ${runId}`);
    return next();
  };
